//! Which rectangles can be tiled, and why the others cannot.

use serde::Serialize;

use super::{Board, MAX_GRID_SIDE};
use crate::{Count, Size, Square};

/// Why a board has no tiling. `Display` is English; the page words it from the data.
///
/// ```
/// use boardcover::{Size, tromino::{Board, NoTiling}};
/// let board = Board::new(Size::new(3, 7)?, None)?;
/// assert_eq!(board.obstacle(), Some(NoTiling::ThreeByOdd));
/// # Ok::<(), boardcover::InputError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
pub enum NoTiling {
    /// The squares to cover are not a multiple of 3.
    #[error("each piece covers 3 squares, and 3 does not divide the {squares} to be covered")]
    Area {
        /// The area, less the hole.
        squares: Count,
    },
    /// The board is a single row or column.
    #[error("a piece needs two rows and two columns, and this board has a side of 1")]
    SideOfOne,
    /// The board is 3 by an odd number, with no hole.
    #[error("a strip 3 wide can only be filled two lines at a time, and its length is odd")]
    ThreeByOdd,
    /// The hole is in the wrong place on a board with a side of 2 or 5.
    #[error("this hole leaves squares that no pieces can cover")]
    BadHole,
}

impl NoTiling {
    /// The theorem of Ash and Golomb, with the holes that fail on sides of 2 and 5.
    pub(super) fn of(rows: u32, cols: u32, hole: Option<Square>) -> Option<Self> {
        if rows > cols {
            return Self::of(cols, rows, hole.map(|hole| Square::new(hole.col, hole.row)));
        }
        let squares = u64::from(rows) * u64::from(cols) - u64::from(hole.is_some());
        if rows == 1 && cols > 1 {
            return Some(Self::SideOfOne);
        }
        if squares % 3 != 0 {
            return Some(Self::Area { squares: squares.into() });
        }
        let Some(Square { row, col }) = hole else {
            return (rows == 3 && cols % 2 == 1).then_some(Self::ThreeByOdd);
        };
        let is_bad = match (rows, cols) {
            (2, _) => col % 3 == 2,
            (5, 5) => row % 2 == 1 || col % 2 == 1,
            (5, _) => row == 2 && (col == 1 || col == cols - 2),
            _ => false,
        };
        is_bad.then_some(Self::BadHole)
    }
}

/// The nearest questions that do have a tiling, for a board that has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Remedies {
    /// Whether the rectangle can be tiled with no hole.
    pub without_hole: bool,
    /// A hole that works, close to the one given.
    pub hole: Option<Square>,
    /// The side 2^k, in case the side given was meant as k.
    pub side_as_power: Option<u32>,
}

impl Board {
    /// Why no tiling exists, or `None` if one does.
    pub fn obstacle(self) -> Option<NoTiling> {
        NoTiling::of(self.size().rows(), self.size().cols(), self.hole())
    }
}

impl Remedies {
    /// What to try instead of `board`, when it has an [`obstacle`](Board::obstacle).
    pub fn of(board: Board) -> Self {
        let size = board.size();
        // Every bad hole has a good one above it, to its left, or both.
        let Square { row, col } = board.hole().unwrap_or(Square::new(0, 0));
        let nearby = [(0, 0), (0, 1), (1, 0), (1, 1)]
            .map(|(up, left)| Square::new(row.saturating_sub(up), col.saturating_sub(left)));
        let could_be_k = size.is_square() && (3..=MAX_GRID_SIDE.ilog2()).contains(&size.rows());
        Self {
            without_hole: can_tile(size, None),
            hole: nearby.into_iter().find(|&hole| can_tile(size, Some(hole))),
            side_as_power: (could_be_k && size.power_of_two().is_none()).then(|| 1 << size.rows()),
        }
    }
}

/// Whether a board of `size` has a tiling around `hole`.
pub fn can_tile(size: Size, hole: Option<Square>) -> bool {
    NoTiling::of(size.rows(), size.cols(), hole).is_none()
}
