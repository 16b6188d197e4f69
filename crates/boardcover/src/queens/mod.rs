//! Queens that control every square of a board.
//!
//! A *placement* is a set of queens that occupy or attack every square, with no two attacking each
//! other. State the rules as a [`Problem`], then [`count`] its placements or [`browse`] them.
//! To learn how the search works, start with [`textbook`].

mod bitboard;
pub mod browse;
pub mod check;
pub mod count;
#[allow(missing_docs, reason = "its fields and variants are named for what they are")]
pub mod marks;
#[allow(missing_docs, reason = "its fields and variants are named for what they are")]
pub mod obstacle;
mod problem;
mod region;
pub mod rules;
pub mod textbook;

pub use problem::{Amount, MAX_QUEENS, MAX_SIDE, Problem};
pub use rules::controls;
pub(crate) use rules::{conflicts, open_squares};

pub use crate::symmetry::symmetry_class;
