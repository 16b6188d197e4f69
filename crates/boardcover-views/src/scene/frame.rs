//! Where a board's squares fall on a surface.

use std::ops::Range;

use boardcover::{Size, Square};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::Label;

/// x and y, in device pixels.
pub type Point = (f64, f64);

/// A digit's width, as a share of the font size.
pub(crate) const DIGIT_WIDTH: f64 = 0.62;

/// The room to draw in.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Surface {
    /// In device pixels.
    pub width: f64,
    /// In device pixels.
    pub height: f64,
    /// Device pixels to a CSS pixel.
    pub pixel_ratio: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Rect {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Rect {
    pub fn centre(self) -> Point {
        ((self.left + self.right) / 2.0, (self.top + self.bottom) / 2.0)
    }

    pub fn contains(self, point: Point) -> bool {
        self.nearest(point) == point
    }

    /// The point of this rectangle that is nearest to the one given.
    pub fn nearest(self, (x, y): Point) -> Point {
        (x.max(self.left).min(self.right), y.max(self.top).min(self.bottom))
    }

    pub fn inset(self, by: f64) -> Self {
        Self {
            left: self.left + by,
            top: self.top + by,
            right: self.right - by,
            bottom: self.bottom - by,
        }
    }
}

/// A board laid out on a surface, with its grid lines on whole pixels.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Frame {
    pub surface: Surface,
    pub size: Size,
    /// The visible part of the board.
    pub area: Rect,
    /// The board's left edge, which zooming puts far off the surface.
    pub left: f64,
    pub top: f64,
    /// The side of a square.
    pub cell: f64,
}

impl Frame {
    /// The whole board, with room for its edge numbers.
    pub fn fit(size: Size, surface: Surface) -> Self {
        Self::within(size, surface, Self::room(size, surface))
    }

    /// The whole board without edge numbers, for a thumbnail.
    pub fn bare(size: Size, surface: Surface) -> Self {
        Self::within(size, surface, inside_margins(surface, 0.0, 0.0))
    }

    /// What the edge numbers leave for the board.
    pub(super) fn room(size: Size, surface: Surface) -> Rect {
        let font = edge_font_size(surface);
        let row_digits = f64::from(size.rows().max(10).ilog10() + 1);
        let left = (font * (row_digits * DIGIT_WIDTH + 0.6)).round();
        inside_margins(surface, left, (font * 1.7).round())
    }

    fn within(size: Size, surface: Surface, room: Rect) -> Self {
        let (width, height) = (room.right - room.left, room.bottom - room.top);
        let (rows, cols) = (f64::from(size.rows()), f64::from(size.cols()));
        let exact = (width / cols).min(height / rows);
        // Equal squares look best, but rounding small ones down would shrink the board.
        let cell = if exact >= 24.0 { exact.floor() } else { exact };
        let left = room.left + ((width - cell * cols) / 2.0).floor();
        let top = room.top + ((height - cell * rows) / 2.0).floor();
        let area = Rect {
            left,
            top,
            right: left + (cell * cols).round().max(1.0),
            bottom: top + (cell * rows).round().max(1.0),
        };
        Self { surface, size, area, left, top, cell }
    }

    /// The x of the grid line left of `col`.
    pub fn x(&self, col: u32) -> f64 {
        (self.left + self.cell * f64::from(col)).round()
    }

    /// The y of the grid line above `row`.
    pub fn y(&self, row: u32) -> f64 {
        (self.top + self.cell * f64::from(row)).round()
    }

    pub fn rect(&self, square: Square) -> Rect {
        self.block(square, 1, 1)
    }

    /// `rows` × `cols` squares, from `origin` at their top left.
    pub fn block(&self, origin: Square, rows: u32, cols: u32) -> Rect {
        Rect {
            left: self.x(origin.col),
            top: self.y(origin.row),
            right: self.x(origin.col + cols),
            bottom: self.y(origin.row + rows),
        }
    }

    pub fn centre(&self, square: Square) -> Point {
        self.rect(square).centre()
    }

    /// The whole number of device pixels nearest to a width in CSS pixels.
    pub fn line_width(&self, css_pixels: f64) -> f64 {
        (css_pixels * self.surface.pixel_ratio).round().max(1.0)
    }

    /// The side of a square in CSS pixels, for deciding how much detail can be seen.
    pub fn css_cell(&self) -> f64 {
        self.cell / self.surface.pixel_ratio
    }

    pub fn visible_rows(&self) -> Range<u32> {
        self.visible(self.area.top - self.top, self.area.bottom - self.top, self.size.rows())
    }

    pub fn visible_cols(&self) -> Range<u32> {
        self.visible(self.area.left - self.left, self.area.right - self.left, self.size.cols())
    }

    /// The squares that are at least partly visible, in reading order.
    pub fn visible_squares(&self) -> impl Iterator<Item = Square> + use<> {
        let cols = self.visible_cols();
        self.visible_rows().flat_map(move |row| cols.clone().map(move |col| Square { row, col }))
    }

    /// The visible part of `rect`.
    pub fn clip(&self, rect: Rect) -> Rect {
        let (left, top) = self.area.nearest((rect.left, rect.top));
        let (right, bottom) = self.area.nearest((rect.right, rect.bottom));
        Rect { left, top, right, bottom }
    }

    /// Whether all of `rect` is visible.
    pub(crate) fn shows(&self, rect: Rect) -> bool {
        self.clip(rect) == rect
    }

    fn visible(&self, from: f64, to: f64, count: u32) -> Range<u32> {
        (from / self.cell) as u32..((to / self.cell).ceil() as u32).min(count)
    }

    pub(super) fn edge_font_size(&self) -> f64 {
        edge_font_size(self.surface)
    }

    pub(super) fn edge_numbers(&self) -> Vec<Label> {
        let (font, area) = (self.edge_font_size(), self.area);
        let width_of = |number: u32| f64::from(number.max(1).ilog10() + 1) * DIGIT_WIDTH * font;
        let mut labels = Vec::new();
        for number in self.spaced(self.visible_rows(), font * 1.25) {
            let y = self.top + self.cell * (f64::from(number) - 0.5);
            let x = area.left - font * 0.45 - width_of(number) / 2.0;
            if y >= area.top && y <= area.bottom.min(self.surface.height - font / 2.0) {
                labels.push(Label::new((x, y), number));
            }
        }
        let cols = self.visible_cols();
        let widest = width_of(cols.end);
        for number in self.spaced(cols, widest + font * 0.5) {
            let x = self.left + self.cell * (f64::from(number) - 0.5);
            if x >= area.left && x <= area.right.min(self.surface.width - widest / 2.0) {
                labels.push(Label::new((x, area.top - font * 0.8), number));
            }
        }
        labels
    }

    /// Line numbers, from 1, at the least power-of-two stride that keeps them `room` apart.
    fn spaced(&self, lines: Range<u32>, room: f64) -> impl Iterator<Item = u32> {
        let needed = (room / self.cell).ceil() as u32;
        // Once most numbers are dropped, a few read better than a full edge, if a few remain.
        let is_crowded = needed > 2 && needed <= lines.len() as u32 / 4;
        let wanted = if is_crowded { needed * 2 } else { needed };
        let stride = wanted.clamp(1, 1 << 30).next_power_of_two();
        ((lines.start + 1).next_multiple_of(stride)..=lines.end).step_by(stride as usize)
    }
}

fn inside_margins(surface: Surface, left: f64, top: f64) -> Rect {
    let border = surface.pixel_ratio.ceil();
    let (left, top) = (left.max(border), top.max(border));
    let right = (surface.width - border).max(left + 1.0);
    Rect { left, top, right, bottom: (surface.height - border).max(top + 1.0) }
}

fn edge_font_size(surface: Surface) -> f64 {
    let css_side = surface.width.min(surface.height) / surface.pixel_ratio;
    (css_side / 44.0).clamp(10.0, 16.0).round() * surface.pixel_ratio
}
