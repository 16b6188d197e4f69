//! Queens that control every square of a board.
//!
//! A *placement* is a set of queens that occupy or attack every square, with no two attacking each
//! other. State the rules as a [`Problem`], then [`count`] its placements or [`browse`] them.
//! To learn how the search works, start with [`textbook`].

mod bitboard;
pub mod browse;
pub(crate) mod check;
pub mod count;
#[allow(missing_docs, reason = "it is exported only as `internal`")]
mod marks;
#[allow(missing_docs, reason = "it is exported only as `internal`")]
mod obstacle;
mod problem;
mod region;
mod rules;
pub mod textbook;

pub use problem::{Amount, MAX_QUEENS, MAX_SIDE, Problem};
pub use rules::controls;
pub(crate) use rules::{conflicts, open_squares};

pub use crate::symmetry::symmetry_class;

pub(crate) mod internal {
    /// Judging what a program printed.
    pub mod queens_check {
        pub use crate::queens::check::*;
    }

    pub use super::{
        bitboard::bits,
        browse::{
            cache::BrowseCache,
            request::{BrowseGoal, BrowseRequest, BrowseSlice, NotAPlacement, Placement},
        },
        count::{
            estimate::rough_seconds,
            instructions::{Instructions, limited_to},
            task::subtree_task,
        },
        marks::MarkedLines,
        obstacle::{Obstacle, obstacle},
        rules::{Line, conflicts, controllers, open_squares},
    };
}
