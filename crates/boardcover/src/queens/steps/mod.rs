//! Three backtracking searches that explain themselves, one step at a time, in both directions.
//!
//! A [`Search`] decides what each call does, and a [`Walk`] moves through the calls. Step numbers
//! are in links, so neither may change its order, and neither borrows from the fast counter.
//!
//! ```
//! use boardcover::{Size, queens::{Problem, steps::{Method, Search, Target, Walk}}};
//! let search = Search::new(Problem::new(Size::square(4)?)?, 4, Method::Textbook).unwrap();
//! let mut walk = Walk::new(&search);
//! walk.travel(&Target::Solution, &mut || false);
//! assert_eq!(walk.queens().to_string(), "r1c2-r2c4-r3c1-r4c3");
//! while walk.forward() {}
//! assert_eq!(walk.counters().solutions, 2);
//! # Ok::<(), boardcover::InputError>(())
//! ```

mod bookmark;
mod call;
mod counters;
mod marks;
mod picture;
mod search;
mod snapshot;
mod travel;
mod tree;
mod walk;

pub use bookmark::Bookmark;
pub use call::{Choice, Finding};
pub use counters::Counters;
pub use marks::Indices;
pub use search::{Method, Search};
pub use snapshot::{Arrays, SearchEvent, Snapshot, StackEntry};
pub use travel::{Leg, Target};
pub use tree::{TreeNode, Visit};
pub use walk::Walk;
