//! Laying pieces by hand, and finding out whether the rest can still be tiled.

mod picture;
mod position;
mod region;
mod search;

pub use picture::Marks;
pub use position::{MAX_PLAY_SIDE, Position};
pub use search::{DeadEnd, Outlook, Search};
