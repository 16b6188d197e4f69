//! The work that the page gives its workers, a slice at a time.

use std::cell::RefCell;

use boardcover::{
    Count,
    queens::{
        Problem,
        browse::request::BrowseCache,
        count::{
            Goal as CountGoal, Job as CountJob, Outcome as CountOutcome, Slice as CountSlice,
            Tally as CountTally, Task as CountTask,
        },
    },
};
use boardcover_views::{
    check::Tidying,
    code::tasks::*,
    follow::{Followed, Following},
    link::file::Drawing,
    player::WholeTree,
    queens::{
        advice::Advice,
        check::{Causes, QueensFindings, tasks::*},
        slow::QuickerQuestion,
        steps::{Search, TraceSlice, Tracing},
        tasks::*,
    },
    task::{Task, Worker},
    tromino::{
        check::tasks::*,
        play::{Outlook, tasks::*},
        solve::tasks::*,
    },
};
use macro_rules_attribute::apply;
use wasm_bindgen::prelude::*;
use web_sys::WorkerGlobalScope;

use crate::convert::argument;

/// Short enough that a changed question is taken up at once, long enough to hide the round trip.
const SLICE_MILLISECONDS: f64 = 20.0;

thread_local! {
    static CACHE: RefCell<BrowseCache> = RefCell::default();
}

/// Gives each kind of task a name, and declares its type and its answer's as `Tasks[name]`.
macro_rules! tasks {
    ($($name:ident: $task:ty => $answer:ty,)*) => {
        #[wasm_bindgen(typescript_custom_section)]
        const _: &str = concat!(
            "export interface Tasks {\n",
            $("  ", stringify!($name), ": [", stringify!($task), ", ", stringify!($answer), "];\n",)*
            "}\nexport function slice(name: keyof Tasks, task: unknown): Sliced<unknown, unknown>;"
        );

        #[wasm_bindgen(skip_typescript)]
        pub fn slice(name: &str, task: JsValue) -> Result<JsValue, JsError> {
            match name {
                $(stringify!($name) => run::<$task, $answer>(argument(name, task)?),)*
                _ => Err(JsError::new(&format!("there is no task {name}"))),
            }
        }
    };
}

tasks! {
    draw: Drawing => Result<String, String>,
    tidy: Tidying => String,
    browse: Browsing => Browsed,
    advise: Advising => Advice,
    trace: Tracing => TraceSlice,
    searchTree: Search => Option<WholeTree>,
    estimate: Estimating => Option<QuickerQuestion>,
    checkQueens: CheckingQueens => QueensFindings,
    diagnose: Causes => Causes,
    sampleQueens: SamplingQueens => Option<String>,
    countTilings: CountingTilings => Count,
    countByHole: CountingByHole => Vec<Count>,
    numberRows: NumberingRows => Result<Vec<Vec<u32>>, String>,
    finish: Finishing => Outlook,
    retrace: Retracing => usize,
    checkTiling: CheckingTiling => Checked,
    sampleTiling: SamplingTiling => Option<String>,
    judge: Judging => ProgramVerdict,
    inspect: Inspecting => Option<Inspected>,
    follow: Following => Followed,
}

fn run<T: Task<Answer = Answer>, Answer: serde::Serialize>(task: T) -> Result<JsValue, JsError> {
    let sliced = CACHE
        .with_borrow_mut(|cache| task.run(&mut Worker { cache, out_of_time: &mut deadline() }));
    Ok(serde_wasm_bindgen::to_value(&sliced.map_err(|bug| JsError::new(&bug.to_string()))?)?)
}

/// A callback that turns true when the slice that starts now is over.
fn deadline() -> impl FnMut() -> bool {
    let scope: WorkerGlobalScope = js_sys::global().unchecked_into();
    let clock = scope.performance().expect("every worker has a clock");
    let end = clock.now() + SLICE_MILLISECONDS;
    move || clock.now() >= end
}

#[apply(export!)]
fn count_job(problem: Problem, goal: CountGoal) -> CountJob {
    CountJob::new(&problem, goal)
}

#[apply(export!)]
/// The whole of `job` as one task.
fn count_task(job: CountJob) -> CountTask {
    job.task()
}

#[apply(export!)]
fn count_slice(task: CountTask) -> CountSlice {
    task.run(&mut deadline())
}

#[apply(export!)]
/// The answer that the slices' tallies give, added entry by entry, or else the job to run next.
fn finish_count(job: CountJob, tally: CountTally) -> CountOutcome {
    job.finish(tally)
}
