use serde::Serialize;

use super::{Param, reader::Reader};
use crate::{
    Squares,
    queens::{Amount, Problem},
};

/// Placing queens by hand.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct QueensPlay {
    pub problem: Problem,
    pub amount: Amount,
    /// The queens put down so far.
    pub queens: Squares,
}

impl QueensPlay {
    pub(super) fn read(reader: &mut Reader) -> Self {
        let (problem, amount) = (reader.problem(), reader.amount());
        let queens = reader.squares(Param::Queens, problem.size());
        Self { problem, amount, queens }
    }
}
