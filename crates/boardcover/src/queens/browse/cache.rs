//! Subtree counts worth keeping between requests.

use std::collections::HashMap;

use super::{order::Order, sorted::SortedPlacements, walk::MovePath};
use crate::{Count, queens::Problem};

/// A few megabytes' worth.
const MOST_COUNTS: usize = 1 << 15;
/// A page can show several questions at once.
const MOST_QUESTIONS: usize = 4;

/// Makes a request quicker after similar ones. Its size is bounded, and
/// losing it changes no answer.
#[derive(Debug, Default)]
pub struct BrowseCache {
    /// The one last used comes last.
    questions: Vec<SubtreeCounts>,
}

#[derive(Debug)]
pub(super) struct SubtreeCounts {
    problem: Problem,
    queens: u32,
    pub by_path: HashMap<MovePath, Count>,
    /// Only once it is complete.
    pub sorted: Option<SortedPlacements>,
}

impl BrowseCache {
    pub(super) fn counts_for(&mut self, order: &Order) -> &mut SubtreeCounts {
        let Order { problem, queens, .. } = order;
        let is_same = |it: &SubtreeCounts| it.problem == *problem && it.queens == *queens;
        let counts = match self.questions.iter().position(is_same) {
            Some(at) => self.questions.remove(at),
            None => SubtreeCounts {
                problem: problem.clone(),
                queens: *queens,
                by_path: HashMap::new(),
                sorted: None,
            },
        };
        if self.questions.len() == MOST_QUESTIONS {
            self.questions.remove(0);
        }
        self.questions.push(counts);
        self.questions.last_mut().expect("one was just added")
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
