//! A part of a count as plain data, to be run for a while on any thread.

use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

use super::{
    Goal, Job,
    branch::Branch,
    halves::Halves,
    kernel::Kernel,
    split::{Leaf, Splitter},
    sums::Sums,
};
use crate::{
    Count, Square,
    queens::{Amount, Problem, bitboard::Bitboard},
};

/// In a browser, a look at the clock costs as much as a step.
const STEPS_PER_LOOK: u64 = 8;

/// Sums that add up, entry by entry, over all the slices of a [`Job`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "CountTally"))]
pub struct Tally(pub(super) Vec<Count>);

impl Tally {
    /// The placements counted by the slices of a [`subtree_task`].
    pub(crate) fn placements(&self) -> Count {
        self.0.first().cloned().unwrap_or_default()
    }
}

impl AddAssign<&Tally> for Tally {
    fn add_assign(&mut self, other: &Tally) {
        self.0.resize(self.0.len().max(other.0.len()), Count::ZERO);
        self.0.iter_mut().zip(&other.0).for_each(|(sum, part)| *sum += part);
    }
}

/// What came of running a [`Task`] for a while.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "CountSlice"))]
#[non_exhaustive]
pub struct Slice {
    /// What was counted.
    #[cfg_attr(feature = "typescript", tsify(type = "CountTally"))]
    pub tally: Tally,
    /// An estimate of the share of the job that was done. A job's shares add up to 1.
    pub share: f64,
    /// What is left: at most two tasks. Running the last one first keeps few of them waiting.
    #[cfg_attr(feature = "typescript", tsify(type = "CountTask[]"))]
    pub rest: Vec<Task>,
}

/// A part of a [`Job`].
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(
    feature = "typescript",
    derive(tsify::Tsify),
    tsify(rename = "CountTask", type = "unknown")
)]
pub struct Task {
    job: Job,
    /// A stack, with the largest branches at the bottom.
    branches: Vec<Branch>,
}

impl Task {
    pub(super) fn new(job: Job, branches: Vec<Branch>) -> Self {
        Self { job, branches }
    }

    /// The queens and the candidates of each branch, which also stands for its mirror images.
    pub(crate) fn branches(&self) -> impl Iterator<Item = (Bitboard, Bitboard)> {
        self.branches.iter().map(|branch| (branch.queens, branch.candidates))
    }

    /// The numbers of the parts that the [`grid`](super::grid) method searches for this task.
    pub(crate) fn grid_parts(self) -> Vec<usize> {
        let (splitter, mut branches, mut parts) =
            (Splitter::new(&self.job), self.branches, Vec::new());
        while let Some(branch) = branches.pop() {
            if let Some(Leaf::GridPart(index)) = splitter.split(&branch, &mut branches) {
                parts.push(index);
            }
        }
        parts
    }

    /// Counts until the task is done or `out_of_time` says so, which is asked many times a
    /// second. Even the shortest slice makes progress.
    pub fn run(self, out_of_time: &mut dyn FnMut() -> bool) -> Slice {
        let Self { job, mut branches } = self;
        let levels = Kernel::levels(&job);
        let splitter = Splitter::new(&job);
        let mut kernel = Kernel::new(&job, &splitter.table, &levels);
        let (mut halves, mut sums, mut share) = (Halves::default(), Sums::new(&job), 0.0);
        for step in 0u64.. {
            let Some(branch) = branches.pop() else { break };
            let mut was_long = false;
            if let Some(ways) = halves.count(&job, &branch) {
                sums.add(&branch, job.queens - u32::from(branch.placed), ways);
                (share, was_long) = (share + branch.share, true);
            } else if kernel.try_count(&branch, &mut sums) {
                share += branch.share;
            } else if let Some(leaf) = splitter.split(&branch, &mut branches) {
                sums.add_leaf(&branch, leaf, &splitter);
                (share, was_long) = (share + branch.share, branch.grid_parts.is_some());
            }
            if (was_long || step % STEPS_PER_LOOK == 0) && out_of_time() {
                break;
            }
        }
        let tally = sums.into_tally();
        // The bottom branch goes on its own, so that an idle thread can take it.
        let top = branches.split_off(branches.len().min(1));
        let parts = [branches, top].into_iter().filter(|part| !part.is_empty());
        Slice { tally, share, rest: parts.map(|part| Self::new(job.clone(), part)).collect() }
    }
}

/// Counts the placements of `queens` queens that have one on each of `placed` and no other on
/// `banned`. Symmetric placements all count.
pub fn subtree_task(problem: &Problem, queens: u32, placed: &[Square], banned: &[Square]) -> Task {
    let job = Job::new(problem, Goal::Count(Amount::Exactly(queens)));
    Task { branches: vec![job.root(placed, banned)], job }
}
