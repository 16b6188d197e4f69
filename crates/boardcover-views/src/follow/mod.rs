//! Following a student's program through its trace: where its board is, and where it first goes wrong.
//!
//! Nothing here knows a programming language, beyond how a test and an index are written.

mod ending;
pub mod explanation;
pub mod picture;
mod queens;
pub mod replay;
mod sharing;
mod source;
mod tiling;
mod trace;
mod value;

use boardcover::judge::TestCase;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

pub use self::queens::reading::{QueensHolder, SquareInCall};
use self::{
    explanation::Explanation,
    source::Source,
    trace::{Recording, Trace},
};
use crate::task::{Slice, Sliced, Task, Worker};

/// A row and a column from 0. A wrong program's may be off the board.
pub type Spot = (i32, i32);

fn is_on_board((row, col): Spot, side: i32) -> bool {
    (0..side).contains(&row) && (0..side).contains(&col)
}

/// How a run ended, if it did not end well.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Mishap {
    Index,
    Crash,
    Recursion,
    Endless,
}

/// A recorded run, and what it came to.
#[derive(Serialize, Deserialize, Tsify)]
pub struct RecordedRun {
    case: TestCase,
    recording: Recording,
    output: String,
    mishap: Option<Mishap>,
}

/// A way to see the board in a program's variables.
#[derive(Clone, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum BoardReading {
    Queens(queens::reading::QueensInProgram),
    Tiling(tiling::TilingInProgram),
}

#[derive(Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Following {
    source: String,
    run: RecordedRun,
    /// Only a run that has failed is ever accused.
    has_failed: bool,
    /// A run on a case that is large enough for a reading to prove itself, unless `run` is one.
    witness: Option<RecordedRun>,
}

#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Followed {
    /// The likeliest first.
    readings: Vec<BoardReading>,
    /// Whether the first has proved itself.
    is_proved: bool,
    explanation: Option<Explanation>,
    /// Whether it counts just the right placements, whatever it prints.
    searches_well: bool,
}

/// A run, ready to be studied.
struct Study<'a> {
    case: TestCase,
    trace: Trace,
    source: &'a Source,
    output: String,
    /// Whether the trace holds all of a run that ended well.
    is_whole: bool,
}

impl<'a> Study<'a> {
    fn of(run: RecordedRun, source: &'a Source) -> Self {
        let is_whole = run.mishap.is_none() && !run.recording.is_cut;
        Self {
            case: run.case,
            trace: Trace::of(run.recording),
            source,
            output: run.output,
            is_whole,
        }
    }
}

impl Task for Following {
    type Answer = Followed;

    fn run(self, _: &mut Worker) -> Slice<Self> {
        let (source, mishap, is_cut) =
            (Source::new(&self.source), self.run.mishap, self.run.recording.is_cut);
        let study = Study::of(self.run, &source);
        let witness = self.witness.map(|run| Study::of(run, &source));
        if study.trace.steps.is_empty() {
            return Ok(Sliced::Done(Followed::default()));
        }
        let mut followed = match study.case.queens {
            Some(_) => queens::follow(&study, witness.as_ref()),
            None => tiling::follow(&study),
        };
        // A crash beyond the end of the trace cannot be shown.
        let seen =
            mishap.filter(|&it| !is_cut || matches!(it, Mishap::Endless | Mishap::Recursion));
        let explanation = followed.explanation.take().or_else(|| ending::explain(&study, seen?));
        followed.explanation = explanation
            .filter(|_| self.has_failed)
            .map(|it| it.with_cause(|step| sharing::shared_rows(&study, step)));
        Ok(Sliced::Done(followed))
    }
}
