//! Going a long way through a trace, in slices that can be stopped.

use boardcover::Count;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Bookmark, Counters, Finding, Walk, call::CallBranch, walk::Phase};

/// Steps between two looks at the clock: few enough for the slowest, on the largest board.
const STEPS_PER_LOOK: u32 = 256;
/// A replay of this many steps costs less than asking for it.
const SHORT_REPLAY: u64 = 4096;

/// Where to go. Only a step number may lie behind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Target {
    Step(Count),
    /// The next step with at most this [depth](Walk::depth): over a call, or out of one.
    Depth(u32),
    /// The step at which the call of that depth, from 0, takes that branch, from 0.
    Branch(u32, u32),
    Solution,
    End,
}

/// How far one slice of travel got.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct TraceSlice {
    /// Where it stopped.
    pub bookmark: Bookmark,
    /// Whether that is the target.
    pub arrived: bool,
    /// Whether that is the last step.
    pub last: bool,
    /// A rough guess, from 0 to 1, at the share of the trace that lies behind.
    pub share: f64,
}

/// A step at which a call on the stack took a branch.
#[derive(Clone, Copy)]
struct Checkpoint {
    depth: usize,
    branch: usize,
    counters: Counters,
}

impl Walk<'_> {
    /// Walks until `target`, the last step, or `should_stop`. To carry on after a stop, travel to
    /// the same target again.
    ///
    /// Walking back into a finished call leaves the totals of its subtrees unknown. Travelling to
    /// the current step replays it to find them.
    pub fn travel(&mut self, target: &Target, should_stop: &mut dyn FnMut() -> bool) -> TraceSlice {
        let arrived = match *target {
            Target::Step(ref step) => self.seek(step.to_u64().unwrap_or(u64::MAX), should_stop),
            _ => self.run(Self::forward, &|walk| walk.is_at(target), should_stop),
        };
        let last = self.phase == Phase::Finish;
        TraceSlice { bookmark: self.bookmark(), arrived, last, share: self.share() }
    }

    fn is_at(&self, target: &Target) -> bool {
        match *target {
            Target::Step(ref step) => *step == self.counters.step,
            Target::Depth(depth) => self.depth() <= depth as usize,
            Target::Branch(depth, branch) => {
                self.calls.len() == depth as usize + 1 && self.top().started > branch as usize
            }
            Target::Solution => {
                self.phase == Phase::Examine && matches!(self.top().finding, Finding::Solution)
            }
            Target::End => self.phase == Phase::Finish,
        }
    }

    fn seek(&mut self, step: u64, should_stop: &mut dyn FnMut() -> bool) -> bool {
        let is_there = |walk: &Self| walk.counters.step == step;
        let now = self.counters.step;
        if step < now || (step == now && !self.knows_every_total()) {
            let checkpoint = self.checkpoint_before(step);
            let replay = step - checkpoint.map_or(0, |it| it.counters.step);
            if step < now && replay > SHORT_REPLAY.max(now - step) {
                return self.run(Self::back, &is_there, should_stop);
            }
            self.rewind(checkpoint);
        }
        is_there(self) || self.run(Self::forward, &is_there, should_stop)
    }

    /// Takes at least one step, and says whether it arrived.
    fn run(
        &mut self,
        take_step: fn(&mut Self) -> bool,
        has_arrived: &dyn Fn(&Self) -> bool,
        should_stop: &mut dyn FnMut() -> bool,
    ) -> bool {
        loop {
            for _ in 0..STEPS_PER_LOOK {
                let moved = take_step(self);
                if !moved || has_arrived(self) {
                    return has_arrived(self);
                }
            }
            if should_stop() {
                return false;
            }
        }
    }

    /// The checkpoints of the stack, earliest first, with `None` for any that was never seen.
    fn checkpoints(&self) -> impl Iterator<Item = Option<Checkpoint>> {
        self.calls.iter().enumerate().flat_map(|(depth, call)| {
            let branches = call.started_branches().iter().enumerate();
            branches.filter(|(_, it)| it.choice.recurses()).map(move |(branch, it)| {
                it.taken.map(|counters| Checkpoint { depth, branch, counters })
            })
        })
    }

    pub(super) fn knows_every_total(&self) -> bool {
        self.checkpoints().all(|checkpoint| checkpoint.is_some())
    }

    /// The latest checkpoint from which a replay to `step` sees all that the tree shows.
    fn checkpoint_before(&self, step: u64) -> Option<Checkpoint> {
        self.checkpoints().map_while(|it| it.filter(|it| it.counters.step <= step)).last()
    }

    fn rewind(&mut self, checkpoint: Option<Checkpoint>) {
        let Some(Checkpoint { depth, branch, counters }) = checkpoint else {
            return *self = Self::new(self.search);
        };
        self.calls.truncate(depth + 1);
        self.top_mut().started = branch + 1;
        (self.phase, self.counters) = (Phase::Enter, counters);
    }

    /// The share of the tree to the left of the stack, were all siblings of one size.
    fn share(&self) -> f64 {
        self.calls.iter().rev().fold(0.0, |within, call| {
            let recursing = |it: &&CallBranch| it.choice.recurses();
            let all = call.branches.iter().filter(recursing).count().max(1);
            let finished = call.started_branches().iter().filter(recursing).count().max(1) - 1;
            (finished as f64 + within) / all as f64
        })
    }
}
