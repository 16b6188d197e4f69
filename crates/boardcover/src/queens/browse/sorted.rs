//! Browsing near the fewest queens, where the tree is nearly all dead ends.
//!
//! There the counter's grid method finds every placement sooner than a walk finds one. Sorting them
//! by their paths in the tree gives the same order as the walk.

use serde::{Deserialize, Serialize};

use super::{
    request::BrowseGoal,
    walk::{MovePath, OrderWalk},
};
use crate::{Count, queens::count::grid};

/// The paths of the placements, in order, as far as they have been found.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct SortedPlacements {
    paths: Vec<MovePath>,
    /// Every set of empty rows below this one, as a number, has been searched.
    next_rows: u32,
}

impl SortedPlacements {
    /// Searches until it is complete or `out_of_time`, and returns the share done.
    pub(super) fn fill(&mut self, walk: &OrderWalk, out_of_time: &mut dyn FnMut() -> bool) -> f64 {
        let (size, queens) = (walk.order.problem.size(), walk.order.queens);
        let end = 1 << size.rows();
        while self.next_rows < end {
            let rows = self.next_rows;
            self.next_rows += 1;
            if rows.count_ones() + queens != size.rows() {
                continue;
            }
            for placement in grid::placements(size, queens, rows.into()) {
                // Up to symmetry, only the first of a class has a leaf.
                let mut walk = OrderWalk::new(walk.order.clone());
                if walk.find(&placement) {
                    self.paths.push(walk.path());
                }
            }
            if out_of_time() {
                break;
            }
        }
        self.paths.sort();
        f64::from(self.next_rows) / f64::from(end)
    }

    /// The paths that `goal` asks for, and their number where it asks for that. `from` is the path
    /// of the placement that it names, if any.
    pub(super) fn answer(
        &self,
        goal: &BrowseGoal,
        from: Option<MovePath>,
    ) -> (Vec<&MovePath>, Option<Count>) {
        let (paths, from) =
            (&self.paths, from.and_then(|path| self.paths.binary_search(&path).ok()));
        let index = match goal {
            BrowseGoal::After { count, .. } => {
                let later = &paths[from.map_or(0, |at| at + 1)..];
                return (later.iter().take(*count as usize).collect(), None);
            }
            BrowseGoal::Before { count, .. } => {
                let earlier = &paths[..from.unwrap_or(paths.len())];
                return (earlier.iter().rev().take(*count as usize).collect(), None);
            }
            BrowseGoal::Nth(index) => index.to_u64().and_then(|index| usize::try_from(index).ok()),
            BrowseGoal::Rank(_) => from,
        };
        match index.filter(|&index| index < paths.len()) {
            Some(index) => (vec![&paths[index]], Some((index as u64).into())),
            None => (Vec::new(), None),
        }
    }
}
