//! The four arrays of every textbook, as bits: which lines hold a queen.

use super::MAX_SIDE;
pub use super::bitboard::bits;
use crate::{Size, Square};

/// A set of diagonals. Along a row both numbers rise by one a column, so a shift lines them up
/// with that row's squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Diagonals {
    /// From top left to bottom right: bit `MAX_SIDE + col - row`.
    pub down: u64,
    /// From bottom left to top right: bit `row + col`.
    pub up: u64,
}

impl Diagonals {
    /// The columns in which `row` lies on none of the diagonals.
    pub(crate) fn missed(self, row: u32) -> u64 {
        !(self.down >> (MAX_SIDE - row) | self.up >> row)
    }

    /// These, and the diagonals through `columns` in `row`.
    pub(crate) fn with(self, columns: u64, row: u32) -> Self {
        Self { down: self.down | columns << (MAX_SIDE - row), up: self.up | columns << row }
    }
}

/// A set of lines, with a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MarkedLines {
    pub rows: u64,
    pub columns: u64,
    pub diagonals: Diagonals,
}

impl MarkedLines {
    /// The lines of `queens`.
    pub fn of(queens: &[Square]) -> Self {
        queens.iter().fold(Self::default(), |lines, &queen| lines.with(queen))
    }

    /// These lines, and those of a queen on `square`.
    pub fn with(self, square: Square) -> Self {
        self.with_columns(1 << square.col, square.row)
    }

    /// These lines, and those of queens on `columns` in `row`.
    pub(crate) fn with_columns(self, columns: u64, row: u32) -> Self {
        Self {
            rows: self.rows | u64::from(columns != 0) << row,
            columns: self.columns | columns,
            diagonals: self.diagonals.with(columns, row),
        }
    }

    /// The result of `combine` in each of the four directions.
    #[inline(always)]
    pub(crate) fn combined(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        let down = combine(self.diagonals.down, other.diagonals.down);
        let up = combine(self.diagonals.up, other.diagonals.up);
        let (rows, columns) =
            (combine(self.rows, other.rows), combine(self.columns, other.columns));
        Self { rows, columns, diagonals: Diagonals { down, up } }
    }

    /// The squares of `row` that are on no marked line, as a bit for each column.
    pub fn open_in_row(self, size: Size, row: u32) -> u64 {
        let squares = if self.rows >> row & 1 == 1 { 0 } else { (1 << size.cols()) - 1 };
        squares & !self.columns & self.diagonals.missed(row)
    }

    /// Whether every square is on a marked line.
    pub fn control_everything(self, size: Size) -> bool {
        (0..size.rows()).all(|row| self.open_in_row(size, row) == 0)
    }
}
