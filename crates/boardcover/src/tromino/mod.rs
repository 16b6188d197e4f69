//! Covering a board, minus at most one square, with L-shaped pieces.
//!
//! Start from a [`Board`]. Make its [`Tiling`], [count](Board::count_tilings) all that it has, or
//! [`check`] one that another program printed.

pub mod board;
pub mod check;
pub mod counting;
pub mod divide;
mod grid;
pub mod obstacle;
mod patch;
mod piece;
#[allow(missing_docs, reason = "its fields and variants are named for what they are")]
pub mod rectangle;
#[allow(missing_docs, reason = "its fields and variants are named for what they are")]
pub mod region;
pub mod tiling;

pub use board::{Board, Hole, MAX_GRID_SIDE, MAX_POWER};
pub use grid::Grid;
pub use obstacle::NoTiling;
pub use piece::{Laid, Piece, Shape};
pub use tiling::Tiling;
