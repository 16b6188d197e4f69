//! Two classic chessboard exercises.
//!
//! - [`queens`]: in how many ways can M queens, none attacking another, control every square?
//! - [`tromino`]: cover a board, minus one square, with L-shaped pieces.
//!
//! Rows and columns count from 0 here, and from 1 in text such as `r3c5`. The crate does no
//! I/O and starts no threads.

mod count;
mod error;
pub mod link;
pub mod queens;
pub mod scene;
mod size;
mod square;
pub mod text;
pub mod tromino;

pub use count::Count;
pub use error::InputError;
pub use size::Size;
pub use square::{Square, Squares};

/// Runs the README's example as a doctest.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
