//! Covering a board, minus at most one square, with L-shaped pieces.

mod board;
mod piece;

pub use board::{Board, Hole, MAX_GRID_SIDE, MAX_POWER};
pub use piece::{Piece, Shape};
