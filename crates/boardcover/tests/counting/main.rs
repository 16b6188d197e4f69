//! The fast queens counter, against published figures and the textbook search.

mod known;
mod methods;
#[path = "../common/queens_questions.rs"]
mod questions;
mod random;
mod slices;

use boardcover::{
    Count, Size,
    queens::{
        Amount, Problem,
        count::{
            Answer, Goal, Job, Outcome, Tally,
            instructions::{Instructions, limited_to},
        },
    },
};

/// The answer, which must be the same with each set of instructions that this processor has.
fn solve_on_every_path(problem: &Problem, goal: Goal) -> Answer {
    let solve = |instructions| limited_to(Job::new(problem, goal), instructions).solve();
    let [portable, avx2] = Instructions::ALL.map(solve);
    assert_eq!(avx2, portable);
    portable
}

/// The placements that the slices of a plain count have found.
fn counted(tally: Tally) -> Count {
    let job = Job::new(&Problem::new(Size::CHESSBOARD).unwrap(), Goal::Count(Amount::Exactly(1)));
    let Outcome::Done(answer) = job.finish(tally) else { unreachable!("M is given") };
    answer.count
}
