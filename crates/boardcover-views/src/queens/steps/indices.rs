//! The four arrays of every textbook, as the page numbers them.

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
    /// Its row.
    pub row: u32,
    /// Its column.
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
