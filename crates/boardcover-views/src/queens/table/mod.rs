//! The triangle of counts: a row for each board, and a column for each number of queens.

mod counts;
mod files;
mod picture;
mod sequences;

use boardcover::{
    internal::text,
    queens::{MAX_SIDE, Problem},
};
use counts::columns;
pub use counts::{CountTable, NextCount, TableLayout, TableRow};
pub use files::JudgeCase;
pub use sequences::{Sequence, SequenceKind};
use serde::Serialize;
use tsify::Tsify;

use super::params::{self, ATTACKS, N, UNIQUE, WITH};
use crate::link::{Param, Purpose::Question, Reader, View};

const UPTO: Param = Param::new("upto", Question).up_to(MAX_SIDE);
/// The largest N in the exercise.
const JUDGE_SIDE: u32 = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct QueensTable {
    pub problem: Problem,
    /// The last row to compute.
    pub upto: u32,
}

impl View for QueensTable {
    fn params() -> Vec<Param> {
        vec![N, WITH, ATTACKS, UNIQUE, UPTO]
    }

    fn read(reader: &mut Reader) -> Self {
        let upto =
            reader.value(UPTO, JUDGE_SIDE, |text| Ok(text::whole_number(text, 1..=MAX_SIDE)?));
        let problem = params::problem(reader);
        let side = problem.size().rows().min(problem.size().cols());
        if side > upto && !reader.has_refused(&[N, UPTO]) {
            reader.on_change_of(N, UPTO, Some(side.to_string()));
        }
        Self { problem, upto }
    }
}
