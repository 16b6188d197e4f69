//! Queens that control every square of a board.

mod problem;
mod rules;

pub use problem::{Amount, MAX_QUEENS, MAX_SIDE, Problem};
pub use rules::{Line, conflicts, controllers, controls, open_squares};
