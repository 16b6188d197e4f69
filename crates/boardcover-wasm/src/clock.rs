//! The time allowed for one slice of a job.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::JsCast;
use web_sys::WorkerGlobalScope;

/// Short enough that a changed question is taken up at once, long enough to hide the round trip.
const SLICE_MILLISECONDS: f64 = 20.0;

/// A callback that turns true when the slice that starts now is over.
pub(crate) fn deadline() -> impl FnMut() -> bool {
    deadline_in(SLICE_MILLISECONDS)
}

pub(crate) fn deadline_in(milliseconds: f64) -> impl FnMut() -> bool {
    let scope: WorkerGlobalScope = js_sys::global().unchecked_into();
    let clock = scope.performance().expect("every worker has a clock");
    let end = clock.now() + milliseconds;
    move || clock.now() >= end
}

/// What came of one slice of a search.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Sliced<Answer, Search> {
    Done(Answer),
    /// Pass this to the next slice.
    Paused(Search),
}

impl<Answer, Search> Sliced<Answer, Search> {
    pub(crate) fn of(mut search: Search, run: impl FnOnce(&mut Search) -> Option<Answer>) -> Self {
        run(&mut search).map_or(Self::Paused(search), Self::Done)
    }
}
