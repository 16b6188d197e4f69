#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

mod count;
mod error;
mod judge;
mod output;
pub mod queens;
mod size;
mod square;
mod symmetry;
mod text;
pub mod tromino;

pub use count::Count;
pub use error::InputError;
pub use size::Size;
pub use square::{Square, Squares};

/// What Boardcover's other crates need beyond the documented items. It may change in any version.
#[doc(hidden)]
pub mod internal {
    pub use crate::{output::tidy, queens::internal::*, tromino::internal::*};

    /// Planning which inputs a program is run on, and judging it by what it prints.
    pub mod judging {
        pub use crate::judge::*;
    }

    pub mod text {
        pub use crate::text::{is_digits, list_items, plain, whole_number};
    }
}
