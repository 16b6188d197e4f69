//! What is built on the queens counter: browsing, lists, play and the table.

#[path = "../common/queens.rs"]
mod brute_force;
mod obstacles;
mod order;
mod play;
#[path = "../common/queens_questions.rs"]
mod questions;
mod requests;
mod table;

use boardcover::{Size, Squares, queens::Problem};
use proptest::{prelude::ProptestConfig, test_runner::RngSeed};

fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Default::default() }
}

/// The problem for words such as `8x11 attacks unique r1c1-r2c3`.
fn problem(words: &str) -> Problem {
    let mut words = words.split(' ');
    let size = Size::parse(words.next().unwrap(), 32).unwrap();
    words.fold(Problem::new(size).unwrap(), |problem, word| match word {
        "attacks" => problem.allowing_attacks(true),
        "unique" => problem.up_to_symmetry(true).unwrap(),
        fixed => problem.with_queens(Squares::parse(fixed, size).unwrap()).unwrap(),
    })
}
