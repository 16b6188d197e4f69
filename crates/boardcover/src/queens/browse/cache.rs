//! Subtree counts worth keeping between requests.

use super::{order::Order, roster::Roster, walk::Path};
use crate::{Count, queens::Problem};

/// A few megabytes' worth.
const MOST_COUNTS: usize = 1 << 15;
/// A page can show several questions at once.
const MOST_QUESTIONS: usize = 4;

/// Makes a [`Request`](super::Request) quicker after similar ones. Its size is bounded, and
/// losing it changes no answer.
#[derive(Debug, Default)]
pub struct Cache {
    /// The one last used comes last.
    questions: Vec<Counts>,
}

#[derive(Debug)]
pub(super) struct Counts {
    problem: Problem,
    queens: u32,
    /// In sorted order.
    by_path: Vec<(Path, Count)>,
    /// Only once it is complete.
    pub roster: Option<Roster>,
}

impl Cache {
    pub(super) fn counts_for(&mut self, order: &Order) -> &mut Counts {
        let Order { problem, queens, .. } = order;
        let is_same = |it: &Counts| it.problem == *problem && it.queens == *queens;
        let counts = match self.questions.iter().position(is_same) {
            Some(at) => self.questions.remove(at),
            None => Counts {
                problem: problem.clone(),
                queens: *queens,
                by_path: Vec::new(),
                roster: None,
            },
        };
        if self.questions.len() == MOST_QUESTIONS {
            self.questions.remove(0);
        }
        self.questions.push(counts);
        self.questions.last_mut().expect("one was just added")
    }
}

impl Counts {
    fn position(&self, path: &Path) -> Result<usize, usize> {
        self.by_path.binary_search_by(|(other, _)| other.cmp(path))
    }

    pub(super) fn get(&self, path: &Path) -> Option<Count> {
        self.position(path).ok().map(|at| self.by_path[at].1.clone())
    }

    pub(super) fn insert(&mut self, path: Path, count: Count) {
        if self.by_path.len() == MOST_COUNTS {
            // The deeper subtrees are the quicker ones to count again.
            let depths: usize = self.by_path.iter().map(|(path, _)| path.len()).sum();
            self.by_path.retain(|(path, _)| path.len() < depths / MOST_COUNTS);
        }
        if let Err(at) = self.position(&path) {
            self.by_path.insert(at, (path, count));
        }
    }
}
