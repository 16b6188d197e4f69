//! The search tree around the current path: every branch of every call on the stack.

use serde::Serialize;
use tsify::Tsify;

use super::{Choice, Counters, Target, Walk, call::SearchCall, walk::Phase};

/// A branch of a call on the stack.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct TreeNode {
    pub choice: Choice,
    pub visit: Visit,
    /// What its subtree came to, once it is finished and that is known.
    pub totals: Option<Counters>,
    /// The way to the step that takes it, if that is known.
    pub target: Option<Target>,
}

/// Where a branch lies, seen from the current step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Visit {
    /// Wholly behind.
    Finished,
    /// On the path to the current step.
    Current,
    /// Still to come.
    Ahead,
}

impl Walk<'_> {
    /// A level for each call that has looked at the board and branched.
    pub(super) fn tree(&self) -> Vec<Vec<TreeNode>> {
        let calls = if self.phase == Phase::Start { &[] } else { self.calls.as_slice() };
        calls.iter().filter(|call| !call.branches.is_empty()).map(|call| self.level(call)).collect()
    }

    fn level(&self, call: &SearchCall) -> Vec<TreeNode> {
        let depth = call.node.depth;
        let is_in_branch = (depth as usize) < self.choosers().len() || self.phase == Phase::Reject;
        // The counters after the branch in hand. Going right to left, each gives them to the next.
        let mut after = Some(self.counters - self.steps_since_branches());
        let mut level = Vec::new();
        for (index, branch) in call.branches.iter().enumerate().rev() {
            let choice = branch.choice;
            if index >= call.started {
                let target = Some(Target::Branch(depth, index as u32));
                level.push(TreeNode { choice, visit: Visit::Ahead, totals: None, target });
                continue;
            }
            let is_current = is_in_branch && index + 1 == call.started;
            let visit = if is_current { Visit::Current } else { Visit::Finished };
            // An attacked square takes one step, and changes no other counter.
            let taken = if choice.recurses() { branch.taken } else { after };
            let totals = after.zip(taken).filter(|_| choice.recurses() && !is_current);
            level.push(TreeNode {
                choice,
                visit,
                totals: totals.map(|(after, taken)| after - taken),
                target: taken.map(|taken| Target::Step(taken.step.into())),
            });
            after = taken.map(|taken| taken - Counters::ONE_STEP);
        }
        level.reverse();
        level
    }

    /// The finish is the one step that comes after a call's branches while it is on the stack.
    fn steps_since_branches(&self) -> Counters {
        if self.phase == Phase::Finish { Counters::ONE_STEP } else { Counters::default() }
    }
}
