//! The searches behind the queens views, as tasks.

use boardcover::{
    Count,
    queens::{
        Problem,
        browse::request::{BrowseRequest, Placement},
    },
};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{
    advice::{Advice, AdviceSearch, Stuck},
    slow::{QuickerQuestion, quicker_question},
};
use crate::task::{Slice, Sliced, Task, Worker};

/// Finding placements by their order.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Browsing {
    pub request: BrowseRequest,
    /// Those found so far.
    pub found: Vec<Placement>,
}

#[derive(Serialize, Tsify)]
pub struct Browsed {
    pub found: Vec<Placement>,
    /// For `nth` and `rank`, how many placements come before the one found.
    pub index: Option<Count>,
}

impl Task for Browsing {
    type Answer = Browsed;

    fn run(self, worker: &mut Worker) -> Slice<Self> {
        let slice = self.request.run(worker.cache, worker.out_of_time)?;
        let found = [self.found, slice.found].concat();
        Ok(match slice.rest {
            Some(request) => {
                Sliced::Paused { task: Self { request, found }, share: Some(slice.progress) }
            }
            None => Sliced::Done(Browsed { found, index: slice.index }),
        })
    }
}

/// Finding the way on from a position, or a question, that has no placement.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Advising {
    stuck: Stuck,
    #[serde(default)]
    search: AdviceSearch,
}

impl Task for Advising {
    type Answer = Advice;

    fn run(mut self, worker: &mut Worker) -> Slice<Self> {
        Ok(Sliced::of(self.search.run(&self.stuck, worker.cache, worker.out_of_time), self, None))
    }
}

/// Finding a question to offer instead, if a count would take days.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Estimating {
    problem: Problem,
    queens: u32,
    cores: u32,
}

impl Task for Estimating {
    type Answer = Option<QuickerQuestion>;

    fn run(self, _: &mut Worker) -> Slice<Self> {
        Ok(Sliced::Done(quicker_question(&self.problem, self.queens, self.cores)))
    }
}
