//! A rectangle of squares within a board.

use super::NoTiling;
use crate::{Size, Square};

/// Which way a length is measured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Down,
    Across,
}

impl Axis {
    pub fn other(self) -> Self {
        if self == Self::Down { Self::Across } else { Self::Down }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    pub origin: Square,
    pub rows: u32,
    pub cols: u32,
}

impl Region {
    pub fn whole(size: Size) -> Self {
        Self { origin: Square::new(0, 0), rows: size.rows(), cols: size.cols() }
    }

    pub fn square(origin: Square, side: u32) -> Self {
        Self { origin, rows: side, cols: side }
    }

    /// With `margin` more squares all round, but none above or left of the board.
    pub fn widened(self, margin: u32) -> Self {
        let (up, left) = (self.origin.row.min(margin), self.origin.col.min(margin));
        let origin = Square::new(self.origin.row - up, self.origin.col - left);
        Self { origin, rows: up + self.rows + margin, cols: left + self.cols + margin }
    }

    pub fn length(self, axis: Axis) -> u32 {
        if axis == Axis::Down { self.rows } else { self.cols }
    }

    /// The first `length` rows or columns, and the rest.
    pub fn split(self, axis: Axis, length: u32) -> [Self; 2] {
        let Self { origin: Square { row, col }, rows, cols } = self;
        match axis {
            Axis::Down => [
                Self { rows: length, ..self },
                Self { origin: Square::new(row + length, col), rows: rows - length, cols },
            ],
            Axis::Across => [
                Self { cols: length, ..self },
                Self { origin: Square::new(row, col + length), rows, cols: cols - length },
            ],
        }
    }

    /// `square` counted from this region's top left, if it is inside.
    pub fn locate(self, square: Square) -> Option<Square> {
        let row = square.row.checked_sub(self.origin.row).filter(|&row| row < self.rows)?;
        let col = square.col.checked_sub(self.origin.col).filter(|&col| col < self.cols)?;
        Some(Square::new(row, col))
    }

    /// The inverse of [`Region::locate`].
    pub fn at(self, row: u32, col: u32) -> Square {
        Square::new(self.origin.row + row, self.origin.col + col)
    }

    /// The squares in both regions, if there are any.
    pub fn overlap(self, other: Self) -> Option<Self> {
        let (end, other_end) = (self.at(self.rows, self.cols), other.at(other.rows, other.cols));
        let row = self.origin.row.max(other.origin.row);
        let col = self.origin.col.max(other.origin.col);
        let rows = end.row.min(other_end.row).saturating_sub(row);
        let cols = end.col.min(other_end.col).saturating_sub(col);
        (rows > 0 && cols > 0).then_some(Self { origin: Square::new(row, col), rows, cols })
    }

    /// Whether it can be tiled by itself, on a board that has `hole`.
    pub fn can_be_tiled(self, hole: Option<Square>) -> bool {
        NoTiling::of(self.rows, self.cols, hole.and_then(|hole| self.locate(hole))).is_none()
    }
}
