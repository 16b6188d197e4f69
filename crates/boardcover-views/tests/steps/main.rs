//! The traces, against plain recursions, the fast counter and pinned step numbers.

mod queens_pinned;
mod queens_reference;
mod queens_walks;
mod questions;
mod tromino;
mod whole_tree;
