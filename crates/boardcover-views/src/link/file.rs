//! Drawing a link's figure as a file, as a task.

use boardcover::queens::{Problem, count::Goal};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::{
    figure::{FigureFormat, Progress, Undrawn},
    task::{Slice, Sliced, Task, Worker},
};

#[derive(Serialize, Deserialize, Tsify)]
pub struct Drawing {
    params: Vec<(String, String)>,
    format: FigureFormat,
    #[serde(default)]
    #[tsify(type = "FigureProgress")]
    progress: Progress,
    /// A count that it waits for. Add the answer to the progress.
    #[tsify(optional, type = "[Problem, CountGoal]")]
    count: Option<(Problem, Goal)>,
}

impl Task for Drawing {
    /// The file, or in English why there is none.
    type Answer = Result<String, String>;

    fn run(mut self, worker: &mut Worker) -> Slice<Self> {
        let link = super::read(&self.params, &["en"]);
        self.count = match link.file(self.format, &mut self.progress, worker.out_of_time) {
            Err(Undrawn::Paused) => None,
            Err(Undrawn::NeedsCount(problem, goal)) => Some((problem, goal)),
            file => return Ok(Sliced::Done(file.map_err(|cause| cause.to_string()))),
        };
        Ok(Sliced::Paused { task: self, share: None })
    }
}
