//! Judging a queens answer, as a task.

use boardcover::queens::check::{Case, Counted, Habit, Question, Step, check};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{QueensFindings, sample};
use crate::task::{Slice, Sliced, Task, Worker};

/// The parts of a search that are tried for a placement that a list lacks, once time is up.
const SPARE_PARTS: u32 = 200;

#[derive(Serialize, Deserialize, Tsify)]
pub struct CheckingQueens {
    text: String,
    #[tsify(type = "AnyQueensQuestion")]
    question: Question,
    known: Vec<Counted>,
    /// The cases that it waits for. Add their counts to those known.
    #[serde(default)]
    wanted: Vec<Case>,
}

impl Task for CheckingQueens {
    type Answer = QueensFindings;

    fn run(self, worker: &mut Worker) -> Slice<Self> {
        let mut spare = 0..SPARE_PARTS;
        let mut out_of_time = || (worker.out_of_time)() && spare.next().is_none();
        let outcome = match check(
            &self.text,
            &self.question,
            &Habit::default(),
            &self.known,
            &mut out_of_time,
        ) {
            Step::Count(wanted) => {
                return Ok(Sliced::Paused { task: Self { wanted, ..self }, share: None });
            }
            Step::Judged(verdict) => Ok(*verdict),
            Step::Unread(cause) => Err(cause),
        };
        Ok(Sliced::Done(QueensFindings::new(&self.question, outcome)))
    }
}

/// Making what a program prints, right or with a mistake.
#[derive(Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SamplingQueens {
    #[tsify(type = "QueensQuestion")]
    question: Question,
    is_right: bool,
}

impl Task for SamplingQueens {
    type Answer = Option<String>;

    fn run(self, _: &mut Worker) -> Slice<Self> {
        Ok(Sliced::Done(sample(&self.question, self.is_right)))
    }
}
