//! What is built on the queens counter: browsing and lists.

mod obstacles;
mod order;
#[path = "../common/queens_questions.rs"]
mod questions;
mod requests;

use questions::{problem, seeded};
