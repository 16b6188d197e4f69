//! Covering a board, minus at most one square, with L-shaped pieces.

mod board;
mod divide;
mod grid;
#[allow(dead_code, reason = "the views that draw with it follow")]
mod picture;
mod piece;
pub mod steps;

pub use board::{Board, Hole, MAX_GRID_SIDE, MAX_POWER};
pub use divide::SubBoard;
pub use grid::Grid;
pub use piece::{Laid, Piece, Shape};
