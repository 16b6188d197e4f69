//! The fast queens counter, against published figures and a brute force.

#[path = "../common/queens.rs"]
mod brute_force;
mod known;
#[path = "../common/queens_questions.rs"]
mod questions;
mod random;
mod slices;

use boardcover::{
    internal::{Instructions, limited_to},
    queens::{
        Problem,
        count::{Answer, Goal, Job},
    },
};

/// The answer, which must be the same with each set of instructions that this processor has.
fn solve_on_every_path(problem: &Problem, goal: Goal) -> Answer {
    let solve = |instructions| limited_to(Job::new(problem, goal), instructions).solve();
    let portable = solve(Instructions::Portable);
    assert_eq!(solve(Instructions::Bits), portable);
    portable
}
