//! The one protocol for work that may be long: run a task for a while, and get its answer or the
//! task back. Only the count has another, since it splits to run on every core.

use std::error::Error;

use boardcover::queens::browse::request::BrowseCache;
use serde::{Serialize, de::DeserializeOwned};
use tsify::Tsify;

/// Plain data, so that any thread can take it up.
pub trait Task: Serialize + DeserializeOwned {
    type Answer: Serialize;

    /// Works until it is done or out of time. Even the shortest slice gets further.
    fn run(self, worker: &mut Worker) -> Slice<Self>;
}

/// An error is a bug in whoever made the task: what a reader can get wrong is part of the answer.
pub type Slice<T> = Result<Sliced<<T as Task>::Answer, T>, Box<dyn Error>>;

/// What came of one slice.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Sliced<Answer, Rest> {
    Done(Answer),
    Paused {
        /// What to run next.
        task: Rest,
        /// The share of the work that is done, where that is known.
        share: Option<f64>,
    },
}

impl<Answer, Rest> Sliced<Answer, Rest> {
    pub(crate) fn of(answer: Option<Answer>, task: Rest, share: Option<f64>) -> Self {
        answer.map_or(Self::Paused { task, share }, Self::Done)
    }
}

/// What a thread lends to a slice.
pub struct Worker<'a> {
    /// Losing it changes no answer.
    pub cache: &'a mut BrowseCache,
    pub out_of_time: &'a mut dyn FnMut() -> bool,
}
