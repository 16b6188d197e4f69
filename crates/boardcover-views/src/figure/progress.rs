//! The searches that a figure waits for. Each saves its place, so that drawing can be stopped.

use boardcover::{
    Count,
    queens::{
        Amount, Problem,
        browse::request::BrowseCache,
        count::{Answer, Goal},
    },
};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::Undrawn;
use crate::{
    link::setting::Setting,
    task::{Sliced, Task, Worker},
};

/// What earlier attempts at one figure have found.
#[derive(Debug, Default, Serialize, Deserialize, Tsify)]
#[serde(default)]
#[tsify(rename = "FigureProgress", type = "{ counts: CountAnswer[] }")]
pub struct Progress {
    /// In the order that they were asked for.
    counts: Vec<KnownAnswer>,
    /// The task that ran out of time, as JSON, since each view has its own kind.
    paused: Option<String>,
}

/// An [`Answer`] that can be read back.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct KnownAnswer {
    queens: Option<u32>,
    pub(crate) count: Count,
    pub(crate) parts: Vec<Count>,
}

impl Progress {
    /// Takes the answer to [`Undrawn::NeedsCount`].
    pub fn record(&mut self, Answer { queens, count, parts, .. }: Answer) {
        self.counts.push(KnownAnswer { queens, count, parts });
    }
}

/// One attempt at finding what a fresh load of a link shows.
pub struct Settling<'a> {
    pub setting: &'a Setting,
    progress: &'a mut Progress,
    out_of_time: &'a mut dyn FnMut() -> bool,
    counts_used: usize,
}

impl<'a> Settling<'a> {
    pub(crate) fn new(
        setting: &'a Setting,
        progress: &'a mut Progress,
        out_of_time: &'a mut dyn FnMut() -> bool,
    ) -> Self {
        Self { setting, progress, out_of_time, counts_used: 0 }
    }

    /// Every attempt at a figure must ask for the same counts, in the same order.
    pub(crate) fn count(&mut self, problem: &Problem, goal: Goal) -> Result<KnownAnswer, Undrawn> {
        let known = self.progress.counts.get(self.counts_used).cloned();
        self.counts_used += 1;
        known.ok_or_else(|| Undrawn::NeedsCount(problem.clone(), goal))
    }

    /// M as a number. Fixed queens in conflict have no fewest, and stand for it themselves.
    pub(crate) fn queens(&mut self, problem: &Problem, amount: Amount) -> Result<u32, Undrawn> {
        if let Amount::Exactly(queens) = amount {
            return Ok(queens);
        }
        let fewest = self.count(problem, Goal::Count(amount))?.queens;
        Ok(fewest.unwrap_or(problem.fixed().len() as u32))
    }

    /// The answer to a figure's one task, which comes after its counts.
    pub(crate) fn finish<T: Task>(&mut self, fresh: T) -> Result<T::Answer, Undrawn> {
        let resumed =
            |paused: String| serde_json::from_str(&paused).expect("this figure paused it");
        let task = self.progress.paused.take().map_or(fresh, resumed);
        let worker =
            &mut Worker { cache: &mut BrowseCache::default(), out_of_time: self.out_of_time };
        match task.run(worker).expect("the link was checked as it was read") {
            Sliced::Done(answer) => Ok(answer),
            Sliced::Paused { task, .. } => {
                self.progress.paused =
                    Some(serde_json::to_string(&task).expect("it is plain data"));
                Err(Undrawn::Paused)
            }
        }
    }
}
