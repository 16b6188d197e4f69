//! Browsing near the fewest queens, where the tree is nearly all dead ends.
//!
//! There the counter's grid method finds every placement sooner than a walk finds one. Sorting them
//! by their paths in the tree gives the same order as the walk.

use serde::{Deserialize, Serialize};

use super::{
    goal::BrowseGoal,
    order::Order,
    walk::{MovePath, OrderWalk},
};
use crate::{
    Count,
    queens::{bitboard::Bitboard, count::grid::Grids},
};

/// The list travels with each slice. Where there are more, a walk finds one soon enough.
const MOST_PLACEMENTS: usize = 10_000;

/// The paths of the placements, in order, as far as they have been found.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct SortedPlacements {
    paths: Vec<MovePath>,
    /// How many of the grid method's parts have been searched.
    searched: usize,
    /// Whether there were more than [`MOST_PLACEMENTS`].
    pub has_given_up: bool,
}

impl SortedPlacements {
    /// Searches until it is complete or `out_of_time`, and returns the share done.
    pub(super) fn fill(&mut self, walk: &OrderWalk, out_of_time: &mut dyn FnMut() -> bool) -> f64 {
        let Order { problem, queens, .. } = &*walk.order;
        let grids = Grids::new(problem, *queens, Default::default());
        while self.searched < grids.len() {
            let placements = grids.placements(self.searched);
            if self.paths.len() + placements.len() > MOST_PLACEMENTS {
                *self = Self { has_given_up: true, ..Self::default() };
                return 1.0;
            }
            for placement in placements {
                let mut walk = OrderWalk::new(walk.order.clone());
                walk.find(&Bitboard::of(problem.size(), &placement));
                self.paths.push(walk.path());
            }
            self.searched += 1;
            if out_of_time() {
                break;
            }
        }
        self.paths.sort_unstable();
        self.searched as f64 / grids.len() as f64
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
