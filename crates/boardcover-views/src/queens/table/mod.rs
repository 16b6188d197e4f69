//! The triangle of counts: a row for each board, and a column for each number of queens.

mod counts;
mod files;
mod picture;
mod sequences;

use boardcover::{
    Count,
    queens::{MAX_SIDE, Problem},
    text,
};
use counts::columns;
pub use counts::{CountTable, NextCount, TableLayout, TableRow};
pub use files::JudgeCase;
pub use sequences::{Sequence, SequenceKind};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::params::{self, ATTACKS, N, UNIQUE, WITH};
use crate::{
    figure::{Canvas, Figure, Settling, Undrawn},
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

#[derive(Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct TableMarks {
    /// For each row, its counts so far.
    counts: Vec<Vec<Count>>,
}

impl View for QueensTable {
    type Marks = TableMarks;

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

    fn settle(&self, settling: &mut Settling) -> Result<Self::Marks, Undrawn> {
        let mut table = CountTable::new(&self.problem, self.upto);
        while let Some(next) = table.next_count().filter(|_| settling.setting.reveal) {
            let answer = settling.count(&next.problem, next.goal)?;
            table.extend_row(next.side, answer.count, answer.parts);
        }
        Ok(TableMarks { counts: table.counts })
    }

    fn figure(&self, marks: Self::Marks, canvas: Canvas) -> Figure {
        let (size, is_compact) = (self.problem.size(), canvas.setting.embed);
        let side = size.rows().min(size.cols()).min(self.upto);
        let surface = canvas.room.surface(if is_compact { COMPACT_ASPECT } else { 1.0 });
        self.table(marks, canvas).scene(side, !is_compact && canvas.shows_answer(), surface).into()
    }

    fn text(&self, marks: Self::Marks, canvas: Canvas) -> String {
        self.table(marks, canvas).text()
    }
}

impl QueensTable {
    fn table(&self, marks: TableMarks, canvas: Canvas) -> CountTable {
        let mut table = CountTable::new(&self.problem, self.upto);
        if canvas.shows_answer() {
            table.counts = marks.counts;
        }
        table
    }
}
