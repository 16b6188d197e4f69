//! The searches behind Steps, as tasks.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{
    bookmark::Bookmark,
    search::Search,
    travel::{Target, TraceSlice},
    walk::Walk,
};
use crate::{
    player::WholeTree,
    task::{Slice, Sliced, Task, Worker},
};

/// Walking a search to a step.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Tracing {
    pub search: Search,
    /// Step 0, if there is none.
    #[tsify(optional)]
    pub from: Option<Bookmark>,
    pub target: Target,
}

impl Task for Tracing {
    /// At the target, or at the last step if that comes first.
    type Answer = TraceSlice;

    fn run(self, worker: &mut Worker) -> Slice<Self> {
        let slice =
            Walk::at(&self.search, self.from.as_ref()).travel(&self.target, worker.out_of_time);
        Ok(match slice.arrived || slice.last {
            true => Sliced::Done(slice),
            false => Sliced::Paused {
                task: Self { from: Some(slice.bookmark), ..self },
                share: Some(slice.share),
            },
        })
    }
}

/// Laying out every call of a search, unless it has too many.
impl Task for Search {
    type Answer = Option<WholeTree>;

    fn run(self, _: &mut Worker) -> Slice<Self> {
        Ok(Sliced::Done(self.whole_tree()))
    }
}
