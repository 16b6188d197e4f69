//! The four arrays of every textbook, as bits: which lines hold a queen.

use boardcover::{Size, Square};
use serde::Serialize;
use tsify::Tsify;

/// Where a square's four lines are in the four arrays.
///
/// ```text
/// diagonal      anti-diagonal
///  2 3 4          0 1 2
///  1 2 3          1 2 3
///  0 1 2          2 3 4
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LineIndices {
    pub row: u32,
    pub column: u32,
    /// Column − row, raised so that the bottom left corner has 0.
    pub diagonal: u32,
    /// Row + column.
    pub anti_diagonal: u32,
}

impl LineIndices {
    pub(super) fn of(size: Size, Square { row, col }: Square) -> Self {
        Self { row, column: col, diagonal: col + size.rows() - 1 - row, anti_diagonal: row + col }
    }
}

/// Bit i of each field is entry i of that array.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct MarkedLines {
    pub(super) rows: u64,
    pub(super) columns: u64,
    pub(super) diagonals: u64,
    pub(super) anti_diagonals: u64,
}

impl MarkedLines {
    /// These marks, and those of a queen on `square`.
    pub(super) fn with(self, size: Size, square: Square) -> Self {
        let at = LineIndices::of(size, square);
        Self {
            rows: self.rows | 1 << at.row,
            columns: self.columns | 1 << at.column,
            diagonals: self.diagonals | 1 << at.diagonal,
            anti_diagonals: self.anti_diagonals | 1 << at.anti_diagonal,
        }
    }

    /// The squares of `row` that are on no marked line, as a bit for each column.
    pub(super) fn open_in_row(self, size: Size, row: u32) -> u64 {
        if self.rows >> row & 1 == 1 {
            return 0;
        }
        // Along a row both diagonal indices rise by one a column, so a shift lines them up.
        let first = LineIndices::of(size, Square::new(row, 0));
        let diagonals = self.diagonals >> first.diagonal;
        let anti_diagonals = self.anti_diagonals >> first.anti_diagonal;
        whole_row(size) & !(self.columns | diagonals | anti_diagonals)
    }

    pub(super) fn control_everything(self, size: Size) -> bool {
        (0..size.rows()).all(|row| self.open_in_row(size, row) == 0)
    }
}

pub(super) fn whole_row(size: Size) -> u64 {
    (1 << size.cols()) - 1
}

/// The squares of `row` whose bits are set in `columns`, from the left.
pub(super) fn squares_in_row(row: u32, mut columns: u64) -> impl Iterator<Item = Square> {
    std::iter::from_fn(move || {
        let col = (columns != 0).then(|| columns.trailing_zeros())?;
        columns &= columns - 1;
        Some(Square::new(row, col))
    })
}
