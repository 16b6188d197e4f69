//! Runs a job's slices on every thread, with a progress bar.

use std::{
    io,
    sync::Mutex,
    time::{Duration, Instant},
};

use boardcover::queens::count::{Answer, Job, Outcome, Shard, Tally, Task};
use indicatif::{ProgressBar, ProgressStyle};

/// Work is handed to idle threads between slices.
const SLICE: Duration = Duration::from_millis(20);
/// A count shorter than this shows no bar.
const PATIENCE: Duration = Duration::from_millis(300);
const BAR_STEPS: u64 = 1 << 40;

pub(super) fn use_only(threads: u32) -> io::Result<()> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads as usize);
    pool.build_global().map_err(io::Error::other)
}

pub(crate) fn solve(mut job: Job, shard: Option<Shard>) -> Answer {
    loop {
        let task = shard.map_or_else(|| job.task(), |shard| job.shard(shard));
        let run = SharedCount { done: Mutex::default(), bar: progress_bar() };
        rayon::scope(|scope| run.slice(scope, task));
        run.bar.finish_and_clear();
        let (tally, _) = run.done.into_inner().expect("no thread panicked");
        match job.finish(tally) {
            Outcome::Done(answer) => return answer,
            Outcome::Next(next) => job = next,
        }
    }
}

/// indicatif draws it on stderr, and only if that is a terminal.
fn progress_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%  about {eta} left");
    ProgressBar::new(BAR_STEPS).with_style(style.expect("the template is valid"))
}

struct SharedCount {
    /// The tally so far, and its share of the job.
    done: Mutex<(Tally, f64)>,
    bar: ProgressBar,
}

impl SharedCount {
    fn slice<'a>(&'a self, scope: &rayon::Scope<'a>, task: Task) {
        let deadline = Instant::now() + SLICE;
        let slice = task.run(&mut || Instant::now() >= deadline);
        for task in slice.rest {
            scope.spawn(|scope| self.slice(scope, task));
        }
        let (tally, share) = &mut *self.done.lock().expect("no thread panicked");
        *tally += &slice.tally;
        *share += slice.share;
        if self.bar.elapsed() > PATIENCE {
            self.bar.set_position((*share * BAR_STEPS as f64) as u64);
        }
    }
}
