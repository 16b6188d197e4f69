//! What a queen controls. Every search builds its tables from here.

use serde::{Deserialize, Serialize};

use super::MAX_SIDE;
use crate::{Size, Square};

/// One of the four lines through a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Line {
    /// Left to right.
    Row,
    /// Top to bottom.
    Column,
    /// Top left to bottom right.
    Diagonal,
    /// Top right to bottom left.
    AntiDiagonal,
}

impl Line {
    /// The line that joins two squares, if any does.
    pub fn between(a: Square, b: Square) -> Option<Self> {
        let down = i64::from(b.row) - i64::from(a.row);
        let right = i64::from(b.col) - i64::from(a.col);
        match (down, right) {
            (0, _) => Some(Self::Row),
            (_, 0) => Some(Self::Column),
            _ if down == right => Some(Self::Diagonal),
            _ if down == -right => Some(Self::AntiDiagonal),
            _ => None,
        }
    }
}

/// Whether `queen` occupies or attacks `square`. Queens do not block each other's lines.
pub fn controls(queen: Square, square: Square) -> bool {
    Line::between(queen, square).is_some()
}

/// A number for each of the four lines through `square`, on a board of up to 32 × 32: its row
/// first, then its column. Two squares share a number exactly when one [`controls`] the other.
pub(crate) fn lines_through(Square { row, col }: Square) -> [u8; 4] {
    [row, MAX_SIDE + col, 3 * MAX_SIDE + row - col, 4 * MAX_SIDE + row + col].map(|line| line as u8)
}

/// Those of `queens` that control `square`.
pub fn controllers(queens: &[Square], square: Square) -> impl Iterator<Item = Square> {
    let controls_square = move |&queen: &Square| controls(queen, square);
    queens.iter().copied().filter(controls_square)
}

/// The squares that none of `queens` controls.
pub fn open_squares(size: Size, queens: &[Square]) -> impl Iterator<Item = Square> {
    size.squares().filter(|&square| controllers(queens, square).next().is_none())
}

/// The pairs of `queens` that attack each other.
pub fn conflicts(queens: &[Square]) -> impl Iterator<Item = (Square, Square)> {
    queens.iter().enumerate().flat_map(|(index, &queen)| {
        controllers(&queens[index + 1..], queen).map(move |other| (queen, other))
    })
}

#[test]
fn squares_share_a_line_exactly_when_one_controls_the_other() {
    let size = Size::square(MAX_SIDE).unwrap();
    for (a, b) in size.squares().flat_map(|a| size.squares().map(move |b| (a, b))) {
        let shares_line = lines_through(a).iter().any(|line| lines_through(b).contains(line));
        assert_eq!(shares_line, controls(a, b), "{a} and {b}");
    }
}
