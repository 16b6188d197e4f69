//! Judging a tiling, as a task.

use boardcover::{
    Size,
    tromino::{
        Board,
        check::{
            Question, Reading, Report, Unreadable, Verdict, check,
            marked::{MarkedGrid, marked_bytes},
        },
    },
};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use tsify::Tsify;

use super::{SharedGrid, code_lines, sample, summary};
use crate::{
    check::{CodeLines, Summary},
    task::{Slice, Sliced, Task, Worker},
    tromino::solve::BoardSummary,
};

#[derive(Serialize, Deserialize, Tsify)]
pub struct CheckingTiling {
    text: String,
    #[tsify(type = "CheckQuestion")]
    question: Question,
}

#[derive(Serialize, Tsify)]
pub struct Checked {
    summary: Summary,
    judged: Option<Judged>,
    unreadable: Option<Unreadable>,
}

impl Checked {
    pub(crate) fn new(question: Question, report: Result<Report, Unreadable>) -> Self {
        let (summary, judged) =
            (summary(question, report.as_ref().ok()), report.as_ref().ok().map(Judged::of));
        Self { summary, judged, unreadable: report.err() }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Judged {
    verdict: Verdict,
    #[tsify(type = "AnswerReading")]
    reading: Reading,
    /// The value of `grid` that carries it, unless it is too large.
    shared: Option<String>,
    /// The size of the picture, which a long row makes wider than the verdict's.
    size: Size,
    most_magnification: f64,
    #[tsify(type = "Uint8Array")]
    marked: ByteBuf,
    /// The labels of each row, with spaces between them.
    rows: Vec<String>,
    /// For each of the verdict's mistakes.
    code: Vec<CodeLines>,
}

impl Judged {
    fn of(report: &Report) -> Self {
        let (verdict, marked) = (report.verdict().clone(), marked_bytes(report));
        let grid = MarkedGrid::new(&marked).expect("they were just marked");
        let board = Board::new(grid.size(), None).expect("a checked board is within the limits");
        Self {
            reading: report.reading(),
            shared: SharedGrid::of(report).map(|grid| grid.to_string()),
            size: grid.size(),
            most_magnification: BoardSummary::of(board).most_magnification,
            rows: grid.text().lines().map(str::to_owned).collect(),
            code: verdict.mistakes.iter().copied().map(code_lines).collect(),
            marked: marked.into(),
            verdict,
        }
    }
}

impl Task for CheckingTiling {
    type Answer = Checked;

    fn run(self, _: &mut Worker) -> Slice<Self> {
        Ok(Sliced::Done(Checked::new(self.question, check(&self.text, self.question))))
    }
}

/// Making what a program prints, right or with a mistake.
#[derive(Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SamplingTiling {
    #[tsify(type = "CheckQuestion")]
    question: Question,
    is_right: bool,
}

impl Task for SamplingTiling {
    type Answer = Option<String>;

    fn run(self, _: &mut Worker) -> Slice<Self> {
        Ok(Sliced::Done(sample(self.question, self.is_right)))
    }
}
