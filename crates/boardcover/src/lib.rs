#![doc = include_str!("../README.md")]
#![warn(missing_docs)]
// Some helpers serve only the page. The build that has its modules reports what is really unused.
#![cfg_attr(not(feature = "unstable"), allow(dead_code, unreachable_pub, unused_imports))]

mod count;
mod error;
pub mod queens;
mod size;
mod square;
pub mod tromino;

pub use count::Count;
pub use error::InputError;
pub use size::Size;
pub use square::{Square, Squares};

// For the command and the page.
#[doc(hidden)]
pub mod text;

// For the page.
#[cfg(feature = "unstable")]
#[doc(hidden)]
pub mod link;
#[cfg(feature = "unstable")]
#[doc(hidden)]
pub mod scene;
