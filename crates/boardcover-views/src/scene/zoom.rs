//! Magnifying a board, and moving about on it.

use boardcover::{Size, Square};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Frame, Point, Rect, Surface};

/// The squares along the longer side that the closest view still shows.
const FEWEST_SQUARES: f64 = 4.0;
/// The squares along the longer side when going to a square.
const SQUARES_AROUND_TARGET: f64 = 16.0;

/// The part of a board to show, measured in squares.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Viewport {
    /// The centre's distance from the top edge.
    pub row: f64,
    /// The centre's distance from the left edge.
    pub col: f64,
    /// 1 fits the whole board.
    pub magnification: f64,
}

impl Viewport {
    pub fn whole(size: Size) -> Self {
        let [row, col] = [size.rows(), size.cols()].map(|side| f64::from(side) / 2.0);
        Self { row, col, magnification: 1.0 }
    }

    /// The closest that one may zoom.
    pub fn most_magnification(size: Size) -> f64 {
        (longer_side(size) / FEWEST_SQUARES).max(1.0)
    }

    /// Centred on `square`, and magnified if need be until single squares are plain to see.
    pub fn going_to(self, size: Size, square: Square) -> Self {
        let [row, col] = [square.row, square.col].map(|index| f64::from(index) + 0.5);
        let magnification = self.magnification.max(longer_side(size) / SQUARES_AROUND_TARGET);
        Self { row, col, magnification }
    }

    /// Panned just enough to have `square` in sight.
    pub fn showing(self, size: Size, surface: Surface, square: Square) -> Self {
        let frame = Frame::zoomed(size, surface, self);
        let centre = frame.centre(square);
        self.moved(size, surface, centre, frame.area.inset(frame.cell / 2.0).nearest(centre), 1.0)
    }

    /// Magnified by `factor`, with what lay under `from` now under `to`, as far as the board's
    /// edges allow. Every drag, pinch and turn of the wheel is one such move.
    pub fn moved(self, size: Size, surface: Surface, from: Point, to: Point, factor: f64) -> Self {
        let before = Frame::zoomed(size, surface, self);
        let magnification =
            (self.magnification * factor).min(Self::most_magnification(size)).max(1.0);
        let cell = before.cell * magnification / self.magnification;
        let (x, y) = Frame::room(size, surface).centre();
        let row = (from.1 - before.top) / before.cell + (y - to.1) / cell;
        let col = (from.0 - before.left) / before.cell + (x - to.0) / cell;
        let after = Frame::zoomed(size, surface, Self { row, col, magnification });
        Self { row: (y - after.top) / cell, col: (x - after.left) / cell, magnification }
    }
}

fn longer_side(size: Size) -> f64 {
    size.rows().max(size.cols()).into()
}

impl Frame {
    /// The part of the board that `viewport` shows. It never shows space beyond an edge while some
    /// of the board is hidden on the other side.
    pub fn zoomed(size: Size, surface: Surface, viewport: Viewport) -> Self {
        let fit = Self::fit(size, surface);
        if viewport.magnification <= 1.0 {
            return fit;
        }
        let (room, cell) = (Self::room(size, surface), fit.cell * viewport.magnification);
        // Along one axis: the board's edge, and the two ends of what is visible.
        let place = |low: f64, high: f64, squares: u32, centre: f64| {
            let (length, middle) = (cell * f64::from(squares), (low + high) / 2.0);
            let edge = if length < high - low {
                (middle - length / 2.0).floor().max(low)
            } else {
                (middle - centre * cell).max(high - length).min(low)
            };
            (edge, edge.max(low), (edge + length.max(1.0)).round().min(high))
        };
        let (left, from_x, to_x) = place(room.left, room.right, size.cols(), viewport.col);
        let (top, from_y, to_y) = place(room.top, room.bottom, size.rows(), viewport.row);
        let area = Rect { left: from_x, top: from_y, right: to_x, bottom: to_y };
        Self { area, left, top, cell, ..fit }
    }
}

/// A change of [`Viewport`].
#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum CameraMove {
    /// The point `from` goes to `to`, as the picture grows by `factor`.
    Drag { surface: Surface, from: Point, to: Point, factor: f64 },
    /// Centres on a square, close enough to see it.
    GoTo { square: Square },
    /// Pans just enough to bring a square into sight.
    Show { surface: Surface, square: Square },
}

impl Viewport {
    pub fn after(self, size: Size, made: CameraMove) -> Self {
        match made {
            CameraMove::Drag { surface, from, to, factor } => {
                self.moved(size, surface, from, to, factor)
            }
            CameraMove::GoTo { square } => self.going_to(size, square),
            CameraMove::Show { surface, square } => self.showing(size, surface, square),
        }
    }
}
