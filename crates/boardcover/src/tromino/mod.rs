//! Covering a board, minus at most one square, with L-shaped pieces.
//!
//! Start from a [`Board`]. Make its [`Tiling`], [count](Board::count_tilings) all that it has, or
//! [`check`] one that another program printed.

mod board;
pub mod check;
mod counting;
mod divide;
mod grid;
mod obstacle;
mod patch;
mod piece;
#[allow(missing_docs, reason = "it is exported only as `internal`")]
mod rectangle;
#[allow(missing_docs, reason = "it is exported only as `internal`")]
mod region;
mod tiling;

pub use board::{Board, Hole, MAX_GRID_SIDE, MAX_POWER};
pub use grid::Grid;
pub use obstacle::NoTiling;
pub use piece::{Laid, Piece, Shape};
pub use tiling::Tiling;

pub(crate) mod internal {
    pub use super::{
        board::parse_board_size,
        check::internal::*,
        counting::{MAX_COUNT_WIDTH, Sweep, count_by_hole},
        divide::SubBoard,
        obstacle::{Remedies, can_tile},
        rectangle::{Filling, RectanglePart, brick_sides},
        region::{Axis, Region},
        tiling::{Recipe, descend},
    };
}
