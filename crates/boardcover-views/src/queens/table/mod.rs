//! The triangle of counts: a row for each board, and a column for each number of queens.

mod counts;
mod files;
mod picture;
mod sequences;

use boardcover::{
    queens::{MAX_SIDE, Problem},
    text,
};
use counts::columns;
pub use counts::{CountTable, NextCount, TableLayout, TableRow};
pub use files::JudgeCase;
pub use sequences::{Sequence, SequenceKind};
use serde::Serialize;
use tsify::Tsify;

use super::params::{self, ATTACKS, N, UNIQUE, WITH};
use crate::{
    figure::{Drawing, Figure, Undrawn},
    link::{Param, Purpose::Question, Reader, View},
};

const UPTO: Param = Param::new("upto", Question).up_to(MAX_SIDE);
/// The largest N in the exercise.
const JUDGE_SIDE: u32 = 10;
/// Width over height, of the table without its chart.
const COMPACT_ASPECT: f64 = 1.2;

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

    fn figure(&self, drawing: &mut Drawing) -> Result<Figure, Undrawn> {
        let mut table = CountTable::new(&self.problem, self.upto);
        while let Some(next) = table.next_count().filter(|_| drawing.shows_answer()) {
            let answer = drawing.count(&next.problem, next.goal)?;
            table.extend_row(next.side, answer.count, answer.parts);
        }
        let (size, is_compact) = (self.problem.size(), drawing.setting.embed);
        let side = size.rows().min(size.cols()).min(self.upto);
        let surface = drawing.room.surface(if is_compact { COMPACT_ASPECT } else { 1.0 });
        let scene = table.scene(side, !is_compact && drawing.shows_answer(), surface);
        Ok(Figure { scene, text: table.text() })
    }
}
