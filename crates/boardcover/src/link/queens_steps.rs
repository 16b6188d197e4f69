use serde::Serialize;

use super::{Param, reader::Reader};
use crate::{
    Count,
    queens::{Amount, Problem, steps::Method},
};

/// Watching a search for placements.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct QueensSteps {
    pub problem: Problem,
    pub amount: Amount,
    pub method: Method,
    pub step: Count,
}

impl QueensSteps {
    pub(super) fn read(reader: &mut Reader) -> Self {
        Self {
            problem: reader.problem(),
            amount: reader.amount(),
            method: reader
                .choice(Param::Method, &[Method::Textbook, Method::Exercise, Method::Pruned]),
            step: reader.value(Param::Step, Count::ZERO, str::parse),
        }
    }
}
