//! Counting placements, and browsing them.

use boardcover::{
    Squares,
    queens::{Amount, Problem},
};
use serde::Serialize;
use tsify::Tsify;

use super::params::{self, ATTACKS, M, N, UNIQUE, WITH};
use crate::link::{Param, Purpose::Position, Reader, Refusal, View};

const QUEENS: Param = Param::new("queens", Position(&["n", "m", "with", "attacks", "unique"]));

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct QueensSolve {
    pub problem: Problem,
    pub amount: Amount,
    /// The placement on show; empty for the first one.
    pub shown: Squares,
}

impl View for QueensSolve {
    fn params() -> Vec<Param> {
        vec![N, M, WITH, ATTACKS, UNIQUE, QUEENS]
    }

    fn read(reader: &mut Reader) -> Self {
        let problem = params::problem(reader);
        let amount = params::amount(reader, problem.size());
        let shown = reader.value(QUEENS, Squares::default(), |text| {
            let queens = Squares::parse(text, problem.size())?;
            // Whether they are the fewest takes a search, so the page checks that later.
            let has_m_queens =
                [Amount::Fewest, Amount::Exactly(queens.len() as u32)].contains(&amount);
            let is_counted = queens.is_empty() || has_m_queens && problem.is_placement(&queens);
            is_counted.then_some(queens).ok_or(Refusal::NotAPlacement)
        });
        Self { problem, amount, shown }
    }
}
