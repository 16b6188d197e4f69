//! Subtree counts worth keeping between requests.

use std::{collections::HashMap, num::NonZeroUsize};

use lru::LruCache;

use super::{order::Order, sorted::SortedPlacements, walk::MovePath};
use crate::{Count, queens::Problem};

/// A few megabytes' worth.
const MOST_COUNTS: usize = 1 << 15;
/// A page can show several questions at once.
const MOST_QUESTIONS: NonZeroUsize = NonZeroUsize::new(4).unwrap();

/// Makes a request quicker after similar ones. Its size is bounded, and
/// losing it changes no answer.
#[derive(Debug)]
pub struct BrowseCache(LruCache<(Problem, u32), SubtreeCounts>);

#[derive(Debug, Default)]
pub(super) struct SubtreeCounts {
    pub by_path: HashMap<MovePath, Count>,
    /// Only once it is complete.
    pub sorted: Option<SortedPlacements>,
}

impl Default for BrowseCache {
    fn default() -> Self {
        Self(LruCache::new(MOST_QUESTIONS))
    }
}

impl BrowseCache {
    pub(super) fn counts_for(&mut self, order: &Order) -> &mut SubtreeCounts {
        self.0.get_or_insert_mut((order.problem.clone(), order.queens), SubtreeCounts::default)
    }
}

impl SubtreeCounts {
    pub(super) fn insert(&mut self, path: MovePath, count: Count) {
        if self.by_path.len() == MOST_COUNTS {
            // The deeper subtrees are the quicker ones to count again.
            let depths: usize = self.by_path.keys().map(Vec::len).sum();
            self.by_path.retain(|path, _| path.len() < depths / MOST_COUNTS);
        }
        self.by_path.insert(path, count);
    }
}
