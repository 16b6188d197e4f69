//! Play, the way on from a dead end, and the table.

mod advice;
mod play;
#[path = "../../../boardcover/tests/common/queens_questions.rs"]
mod questions;
mod slow;
mod table;

use questions::{problem, seeded};
