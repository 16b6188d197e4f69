use serde::Serialize;

use super::{Param, reader::Reader};
use crate::{
    InputError, Squares,
    queens::{Amount, Problem},
};

/// Counting and browsing placements.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct QueensSolve {
    pub problem: Problem,
    pub amount: Amount,
    /// The placement on show; empty for the first one.
    pub shown: Squares,
}

impl QueensSolve {
    pub(super) fn read(reader: &mut Reader) -> Self {
        let (problem, amount) = (reader.problem(), reader.amount());
        let shown = reader.value(Param::Queens, Squares::default(), |text| {
            let queens = Squares::parse(text, problem.size())?;
            // Whether they are the fewest takes a search, so the view checks that later.
            let has_m_queens = match amount {
                Amount::Exactly(m) => queens.len() == m as usize,
                Amount::Fewest => true,
            };
            if queens.is_empty() || has_m_queens && problem.is_placement(&queens) {
                Ok(queens)
            } else {
                Err(InputError::NotAPlacement)
            }
        });
        Self { problem, amount, shown }
    }
}
