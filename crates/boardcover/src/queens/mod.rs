//! Queens that control every square of a board.

mod bitboard;
pub mod browse;
pub mod count;
mod obstacle;
mod picture;
pub mod play;
mod problem;
mod rules;
pub mod steps;
mod symmetry;
pub mod table;

pub use obstacle::{Obstacle, obstacle};
pub use picture::{placement_scene, placement_text, thumbnail_scene};
pub use problem::{Amount, MAX_QUEENS, MAX_SIDE, Problem};
pub use rules::{Line, conflicts, controllers, controls, open_squares};
pub(crate) use symmetry::Symmetry;
pub use symmetry::symmetry_class;
