//! Tiling any rectangle, by cutting it into a handful of parts.
//!
//! Two pieces make a 2×3 brick. Strips of bricks are cut from around the hole for as long as the
//! rest can still be tiled, which leaves a patch no larger than 11×11 to search.
//!
//! Links rely on this construction never changing, and tests pin it.

use super::{
    Board, Laid, Piece, Shape, patch,
    region::{Axis, Region},
};
use crate::Square;

/// A rectangle of the board that no piece crosses.
#[derive(Clone, Debug)]
pub struct RectanglePart {
    pub region: Region,
    pub filling: Filling,
    /// The number of its first piece.
    pub number: u64,
}

#[derive(Clone, Debug)]
pub enum Filling {
    /// Bricks in reading order, all with their long side along this axis.
    Bricks(Axis),
    Patch(Vec<Piece>),
}

/// The parts of `board`, which must have a tiling, in the order of their pieces' numbers.
pub(super) fn parts(board: Board) -> Vec<RectanglePart> {
    let mut builder = Builder { hole: board.hole(), parts: Vec::new(), number: 1 };
    builder.fill(Region::whole(board.size()));
    builder.parts
}

struct Builder {
    hole: Option<Square>,
    parts: Vec<RectanglePart>,
    number: u64,
}

impl Builder {
    fn fill(&mut self, region: Region) {
        let hole = self.hole.filter(|&hole| region.locate(hole).is_some());
        let halves = match (hole, brick_axis(region)) {
            (Some(hole), _) => cut_strip(region, hole),
            (None, None) => cut_towards_bricks(region),
            (None, Some(axis)) => return self.push(region, Filling::Bricks(axis)),
        };
        match halves {
            Some(halves) => halves.into_iter().for_each(|half| self.fill(half)),
            None => self.push(region, Filling::Patch(patch::search(region, hole))),
        }
    }

    fn push(&mut self, region: Region, filling: Filling) {
        self.parts.push(RectanglePart { region, filling, number: self.number });
        self.number += u64::from(region.rows * region.cols / 3);
    }
}

/// The way that bricks lie to fill `region` exactly, if they can.
fn brick_axis(region: Region) -> Option<Axis> {
    [Axis::Across, Axis::Down].into_iter().find(|&axis| {
        region.length(axis).is_multiple_of(3) && region.length(axis.other()).is_multiple_of(2)
    })
}

/// Cuts off the thickest strip without the hole that leaves both halves tileable, trying the top,
/// the bottom, the left and the right in turn.
fn cut_strip(region: Region, hole: Square) -> Option<[Region; 2]> {
    let inside = region.locate(hole)?;
    [(Axis::Down, inside.row), (Axis::Across, inside.col)].into_iter().find_map(|(axis, at)| {
        let cuts = (1..=at).rev().chain(at + 1..region.length(axis));
        cuts.map(|cut| region.split(axis, cut))
            .find(|halves| halves.iter().all(|half| half.can_be_tiled(Some(hole))))
    })
}

/// Cuts a region that has no hole, one side divisible by 3 and the other odd. Only 9×5 is left
/// whole: it is the smallest odd rectangle that has a tiling, and bricks have an even area.
fn cut_towards_bricks(region: Region) -> Option<[Region; 2]> {
    let threes = if region.rows.is_multiple_of(3) { Axis::Down } else { Axis::Across };
    let odd = threes.other();
    if region.length(threes).is_multiple_of(2) {
        // A multiple of 6 takes bricks either way: one line lengthwise, and the rest crosswise.
        Some(region.split(odd, 3))
    } else if region.length(threes) > 9 {
        Some(region.split(threes, 9))
    } else {
        (region.length(odd) > 5).then(|| region.split(odd, 5))
    }
}

/// The rows and columns of a brick that lies along `axis`.
pub fn brick_sides(axis: Axis) -> (u32, u32) {
    if axis == Axis::Across { (2, 3) } else { (3, 2) }
}

impl RectanglePart {
    /// Lays, in order, the pieces that reach into `window`, and perhaps a few beside it.
    pub fn tile_within(&self, window: Region, lay: &mut dyn FnMut(Laid)) {
        let Some(window) = self.region.overlap(window) else { return };
        match &self.filling {
            Filling::Bricks(axis) => self.lay_bricks(*axis, window, lay),
            Filling::Patch(pieces) => {
                for (number, &piece) in (self.number..).zip(pieces) {
                    lay(Laid { piece, number, depth: 0 });
                }
            }
        }
    }

    fn lay_bricks(&self, axis: Axis, window: Region, lay: &mut dyn FnMut(Laid)) {
        let (region, (height, width)) = (self.region, brick_sides(axis));
        let top = window.origin.row - region.origin.row;
        let left = window.origin.col - region.origin.col;
        for down in top / height..(top + window.rows).div_ceil(height) {
            for across in left / width..(left + window.cols).div_ceil(width) {
                // Neighbouring bricks are mirror images, so pieces of one shape never touch.
                let shapes = match ((down + across) % 2, axis) {
                    (0, _) => [Shape::BottomRight, Shape::TopLeft],
                    (_, Axis::Across) => [Shape::TopRight, Shape::BottomLeft],
                    (_, Axis::Down) => [Shape::BottomLeft, Shape::TopRight],
                };
                let (row, col) = (down * height, across * width);
                let origins = [region.at(row, col), region.at(row + height - 2, col + width - 2)];
                let first = self.number + 2 * u64::from(down * (region.cols / width) + across);
                for (number, (origin, shape)) in (first..).zip(origins.into_iter().zip(shapes)) {
                    lay(Laid { piece: Piece { origin, shape }, number, depth: 0 });
                }
            }
        }
    }
}
