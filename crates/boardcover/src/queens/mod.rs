//! Queens that control every square of a board.
//!
//! A *placement* is a set of queens that occupy or attack every square, with no two attacking each
//! other. State the rules as a [`Problem`], then [`count`] its placements or [`browse`] them.

mod bitboard;
pub mod browse;
pub mod count;
mod obstacle;
mod problem;
mod rules;
mod symmetry;

pub use problem::{Amount, MAX_QUEENS, MAX_SIDE, Problem};
pub use rules::controls;
pub(crate) use rules::{conflicts, open_squares};
pub(crate) use symmetry::Symmetry;
pub use symmetry::symmetry_class;

// For the page.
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
pub mod table;

#[cfg(feature = "unstable")]
#[doc(hidden)]
pub use self::{
    obstacle::{Obstacle, obstacle},
    picture::{placement_scene, placement_text, thumbnail_scene},
    rules::{Line, controllers},
};
