//! The fast queens counter, against published figures and a brute force.

#[path = "../common/queens.rs"]
mod brute_force;
mod known;
#[path = "../common/queens_questions.rs"]
mod questions;
mod random;
