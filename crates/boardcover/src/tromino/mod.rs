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
mod rectangle;
mod region;
mod tiling;

pub use board::{Board, Hole, MAX_GRID_SIDE, MAX_POWER};
pub use grid::Grid;
pub use obstacle::NoTiling;
pub use piece::{Laid, Piece, Shape};
pub use tiling::Tiling;

// For the command and the page.
#[doc(hidden)]
pub use self::{counting::Sweep, obstacle::Remedies};

// For the page.
#[cfg(feature = "unstable")]
#[doc(hidden)]
pub mod figure;
#[cfg(feature = "unstable")]
mod look;
#[cfg(feature = "unstable")]
mod picture;
#[cfg(feature = "unstable")]
#[doc(hidden)]
pub mod play;
#[cfg(feature = "unstable")]
#[doc(hidden)]
pub mod steps;

#[cfg(feature = "unstable")]
#[doc(hidden)]
pub use self::{
    counting::count_by_hole,
    divide::SubBoard,
    look::{Colouring, Look, Numbering},
};
