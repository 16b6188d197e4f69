//! Between placements and their numbers, by counting the subtrees that are passed over.

use serde::{Deserialize, Serialize};

use super::{
    cache::SubtreeCounts,
    classes::ClassRank,
    order::{Order, OrderNode},
    walk::{Direction, MovePath, OrderWalk},
};
use crate::{Count, queens::count::Task};

/// With so few queens left, visiting a subtree is quicker than handing it to the counter.
const FEW_QUEENS: u32 = 1;

/// Where to stop.
pub(super) enum Destination<'a> {
    Index(&'a Count),
    Leaf(MovePath),
}

/// How far the counting has got.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct NumberingProgress {
    /// The placements that come before the walk's node.
    pub before: Count,
    /// Those found under the node so far, while `tasks` look for the rest.
    under: Count,
    tasks: Vec<Task>,
}

impl NumberingProgress {
    /// Does a little of the work, and says whether `walk` has reached `target`.
    pub(super) fn step(
        &mut self,
        walk: &mut OrderWalk,
        target: &Destination,
        counts: &mut SubtreeCounts,
        out_of_time: &mut dyn FnMut() -> bool,
    ) -> bool {
        let Some(node) = walk.node() else { return false };
        let path = walk.path();
        if node.is_placement() && target.is_under(&path, &self.before, &1.into()) {
            return true;
        }
        let is_on_the_way = matches!(target, Destination::Leaf(leaf) if leaf.starts_with(&path));
        let is_whole_tree = path.is_empty();
        // The counter knows nothing of first members.
        let is_countable = node.rank == ClassRank::First && node.left > FEW_QUEENS;
        if is_countable && !is_on_the_way && !is_whole_tree {
            let known = counts.by_path.get(&path).cloned();
            let Some(count) = known.or_else(|| self.count(&walk.order, node, out_of_time)) else {
                if target.is_under(&path, &self.before, &self.under) {
                    self.enter(walk);
                }
                return false;
            };
            counts.insert(path.clone(), count.clone());
            if !target.is_under(&path, &self.before, &count) {
                *self = Self { before: self.before.clone() + count, ..Self::default() };
                walk.skip(Direction::Forward);
                return false;
            }
        }
        self.enter(walk);
        false
    }

    fn enter(&mut self, walk: &mut OrderWalk) {
        self.under = Count::ZERO;
        self.tasks.clear();
        if walk.step(Direction::Forward).is_some() {
            self.before += &1.into();
        }
    }

    /// SubtreeCounts on under `node`, and returns its placements once all are counted.
    fn count(
        &mut self,
        order: &Order,
        node: &OrderNode,
        out_of_time: &mut dyn FnMut() -> bool,
    ) -> Option<Count> {
        let task = self.tasks.pop().unwrap_or_else(|| order.counting_task(node));
        let slice = task.run(out_of_time);
        self.under += &slice.tally.placements();
        self.tasks.extend(slice.rest);
        self.tasks.is_empty().then(|| self.under.clone())
    }
}

impl Destination<'_> {
    /// Whether it is among `count` placements under `path`, which have `before` before them.
    fn is_under(&self, path: &MovePath, before: &Count, count: &Count) -> bool {
        match self {
            Self::Index(index) => **index < before.clone() + count.clone(),
            Self::Leaf(leaf) => leaf.starts_with(path),
        }
    }
}
