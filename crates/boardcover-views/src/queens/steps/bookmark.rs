//! A place in a trace as plain data, which any thread can take up.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Counters, Search, Walk, walk::Phase};

/// Where a [`Walk`] was. It belongs to the search that made it, and to this version of the crate:
/// what lasts is the step number.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Bookmark {
    counters: Counters,
    #[tsify(type = "unknown")]
    phase: Phase,
    /// For each call on the stack and each branch that it has started, when it was taken.
    #[tsify(type = "unknown")]
    taken: Vec<Vec<Option<Counters>>>,
}

impl<'a> Walk<'a> {
    /// This place, to [`resume`](Self::resume) from.
    pub fn bookmark(&self) -> Bookmark {
        let calls = self.calls.iter().map(|call| call.started_branches());
        let taken = calls.map(|branches| branches.iter().map(|it| it.taken).collect()).collect();
        Bookmark { counters: self.counters, phase: self.phase, taken }
    }

    /// The walk at `bookmark`, or else at step 0.
    pub fn at(search: &'a Search, bookmark: Option<&Bookmark>) -> Self {
        bookmark.map_or_else(|| Self::new(search), |it| Self::resume(search, it))
    }

    /// Goes straight to `bookmark`, making only the calls that were on the stack.
    ///
    /// # Panics
    /// It may, if `bookmark` came from another search.
    pub fn resume(search: &'a Search, bookmark: &Bookmark) -> Self {
        let mut walk =
            Self { phase: bookmark.phase, counters: bookmark.counters, ..Self::new(search) };
        for (depth, taken) in bookmark.taken.iter().enumerate() {
            if depth > 0 {
                walk.push_call();
            }
            let call = walk.top_mut();
            call.started = taken.len();
            for (branch, &taken) in call.branches.iter_mut().zip(taken) {
                branch.taken = taken;
            }
        }
        walk
    }
}
