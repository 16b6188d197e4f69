//! Backtracking with its stack held as data, so that it can stop anywhere and run in reverse.
//!
//! These are the steps of one call. Each arrow is one step forward, and back along it is one
//! step back.
//!
//! ```text
//!                ┌──────────────── next branch ────────────────┐
//!                ▼                                             │
//! Examine ──► branch? ─ attacked ─► Reject ────────────────────┤
//!                │ └─── free ─────► Enter ─► (a call) ─► Leave ┘
//!                └ none left ─► the caller's Leave
//! ```

use boardcover::Squares;
use serde::{Deserialize, Serialize};

use super::{Counters, Search, call::SearchCall};

/// The kind of the step just taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Phase {
    /// Step 0: the first call is about to be made.
    Start,
    /// The top call has looked at the board.
    Examine,
    /// It has passed over an attacked square.
    Reject,
    /// It has made a choice, and is about to recurse.
    Enter,
    /// It is back from that call, and has undone the choice.
    Leave,
    /// The first call has returned.
    Finish,
}

/// A place in the trace of a search. Its memory depends on the board, never on the step.
#[derive(Clone, Debug)]
pub struct Walk<'a> {
    pub(super) search: &'a Search,
    /// The stack. The first call stays on it even before the start and after the finish.
    pub(super) calls: Vec<SearchCall>,
    pub(super) phase: Phase,
    pub(super) counters: Counters,
}

impl<'a> Walk<'a> {
    /// Step 0 of `search`.
    pub fn new(search: &'a Search) -> Self {
        let calls = vec![search.first_call()];
        Self { search, calls, phase: Phase::Start, counters: Counters::default() }
    }

    /// Takes one step, unless this is the last.
    pub fn forward(&mut self) -> bool {
        self.phase = match self.phase {
            Phase::Start => Phase::Examine,
            Phase::Enter => {
                self.push_call();
                Phase::Examine
            }
            Phase::Examine | Phase::Reject | Phase::Leave => self.start_next_branch(),
            Phase::Finish => return false,
        };
        self.counters = self.counters + self.last_step();
        if self.phase == Phase::Enter {
            let (counters, call) = (self.counters, self.top_mut());
            call.branches[call.started - 1].taken = Some(counters);
        }
        true
    }

    /// Undoes one step, unless this is step 0.
    pub fn back(&mut self) -> bool {
        let undone = self.last_step();
        self.phase = match self.phase {
            Phase::Start => return false,
            Phase::Examine if self.calls.len() == 1 => Phase::Start,
            Phase::Examine => {
                self.calls.pop();
                Phase::Enter
            }
            Phase::Reject | Phase::Enter => {
                self.top_mut().started -= 1;
                self.end_of_current_branch()
            }
            Phase::Leave => {
                self.push_call();
                let call = self.top_mut();
                call.started = call.branches.len();
                self.end_of_current_branch()
            }
            Phase::Finish => self.end_of_current_branch(),
        };
        self.counters = self.counters - undone;
        true
    }

    /// The totals up to and including this step.
    pub fn counters(&self) -> Counters {
        self.counters
    }

    pub fn queens(&self) -> Squares {
        self.search.queens_placed_by(self.choosers())
    }

    /// How many calls are running.
    pub fn depth(&self) -> usize {
        if matches!(self.phase, Phase::Start | Phase::Finish) { 0 } else { self.calls.len() }
    }

    fn start_next_branch(&mut self) -> Phase {
        let call = self.top_mut();
        if let Some(branch) = call.branches.get(call.started) {
            call.started += 1;
            if branch.choice.recurses() { Phase::Enter } else { Phase::Reject }
        } else if self.calls.len() > 1 {
            self.calls.pop();
            Phase::Leave
        } else {
            Phase::Finish
        }
    }

    fn end_of_current_branch(&self) -> Phase {
        match self.top().current() {
            None => Phase::Examine,
            Some(choice) if choice.recurses() => Phase::Leave,
            Some(_) => Phase::Reject,
        }
    }

    /// Makes the call that the top call's current choice leads to.
    pub(super) fn push_call(&mut self) {
        let caller = self.top();
        let choice = caller.current().expect("only a choice leads to a call");
        let node = caller.node.after(choice);
        self.calls.push(self.search.call(node, &self.calls));
    }

    /// What the step just taken added to the counters.
    fn last_step(&self) -> Counters {
        match self.phase {
            Phase::Examine => Counters::of(self.top().finding),
            _ => Counters::ONE_STEP,
        }
    }

    /// The calls whose current choice is in force on the board.
    pub(super) fn choosers(&self) -> &[SearchCall] {
        &self.calls[..self.calls.len() - usize::from(self.phase != Phase::Enter)]
    }

    pub(super) fn top(&self) -> &SearchCall {
        self.calls.last().expect("the first call stays")
    }

    pub(super) fn top_mut(&mut self) -> &mut SearchCall {
        self.calls.last_mut().expect("the first call stays")
    }
}
