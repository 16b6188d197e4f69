//! Covering a board, minus at most one square, with L-shaped pieces.

mod board;
pub mod check;
mod counting;
mod divide;
pub mod figure;
mod grid;
mod look;
mod obstacle;
mod patch;
mod picture;
mod piece;
pub mod play;
mod rectangle;
mod region;
pub mod steps;
mod tiling;

pub use board::{Board, Hole, MAX_GRID_SIDE, MAX_POWER};
pub use counting::{Sweep, count_by_hole};
pub use divide::SubBoard;
pub use grid::Grid;
pub use look::{Colouring, Look, Numbering};
pub use obstacle::{NoTiling, Remedies};
pub use piece::{Laid, Piece, Shape};
pub use tiling::Tiling;
