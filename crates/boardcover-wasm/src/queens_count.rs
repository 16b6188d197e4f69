//! Counting queens in slices: make a job, run its task and all that it leaves over, add up the
//! tallies entry by entry, and finish.

use boardcover::queens::{
    Problem,
    count::{Goal, Job, Outcome, Slice, Tally, Task},
};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{
    clock::deadline,
    convert::{Js, from_js, to_js},
};

/// The job that finds `goal`.
#[wasm_bindgen(js_name = countJob)]
pub fn count_job(problem: Ts<Problem>, goal: Ts<Goal>) -> Js<Job> {
    to_js(&Job::new(&from_js(&problem)?, from_js(&goal)?))
}

/// The whole of `job` as one task.
#[wasm_bindgen(js_name = countTask)]
pub fn count_task(job: Ts<Job>) -> Js<Task> {
    to_js(&from_js(&job)?.task())
}

/// Runs `task` for one slice. For workers only.
#[wasm_bindgen(js_name = countSlice)]
pub fn count_slice(task: Ts<Task>) -> Js<Slice> {
    to_js(&from_js(&task)?.run(&mut deadline()))
}

/// The answer that `tally` gives, or the job to run next.
#[wasm_bindgen(js_name = finishCount)]
pub fn finish_count(job: Ts<Job>, tally: Ts<Tally>) -> Js<Outcome> {
    to_js(&from_js(&job)?.finish(from_js(&tally)?))
}
