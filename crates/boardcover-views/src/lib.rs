//! All that Boardcover shows, apart from most of its words: links, pictures, traces and games.
//!
//! Each puzzle has a folder, with a folder in it for each [`link::View`]. This crate serves
//! Boardcover's own page and command, and may change in any version.

pub mod ask;
pub mod check;
pub mod code;
pub mod english;
pub mod figure;
pub mod follow;
mod learn;
pub mod link;
pub mod picture;
pub mod player;
pub mod queens;
pub mod scene;
pub mod task;
mod text;
pub mod tromino;

/// Every puzzle, the default first.
pub const PUZZLES: &[link::Puzzle] = &[queens::PUZZLE, tromino::PUZZLE];
