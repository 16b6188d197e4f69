#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

mod count;
mod error;
pub mod judge;
mod output;
pub mod queens;
mod size;
mod square;
mod symmetry;
pub mod text;
pub mod tromino;

pub use count::Count;
pub use error::InputError;
pub use size::Size;
pub use square::{Square, Squares};
