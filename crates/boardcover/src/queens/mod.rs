//! Queens that control every square of a board.
//!
//! A *placement* is a set of queens that occupy or attack every square, with no two attacking each
//! other. State the rules as a [`Problem`], then [`count`] its placements or [`browse`] them.

mod bitboard;
pub mod browse;
pub mod count;
#[allow(missing_docs, reason = "it is exported only as `internal`")]
mod obstacle;
mod problem;
mod rules;

pub use problem::{Amount, MAX_QUEENS, MAX_SIDE, Problem};
pub use rules::controls;
pub(crate) use rules::{conflicts, open_squares};

pub use crate::symmetry::symmetry_class;

pub(crate) mod internal {
    pub use super::{
        browse::{
            cache::Cache as BrowseCache,
            request::{
                Goal as BrowseGoal, NotAPlacement, Placement, Request as BrowseRequest,
                Slice as BrowseSlice,
            },
        },
        count::instructions::{Instructions, limited_to},
        obstacle::{Obstacle, obstacle},
        rules::{Line, conflicts, controllers, open_squares},
    };
}
