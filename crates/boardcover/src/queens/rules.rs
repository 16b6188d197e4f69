//! What a queen controls. Every search builds its tables from [`controls`].

use serde::{Deserialize, Serialize};

use crate::{Size, Square};

/// One of the four lines through a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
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
