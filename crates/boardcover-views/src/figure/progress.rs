//! The searches that a figure can wait for. Each saves its place, so that drawing can be stopped.

use boardcover::{
    Count, Size, Squares,
    queens::{
        Amount, Problem,
        browse::request::{BrowseCache, BrowseGoal, BrowseRequest},
        count::{Answer, Goal},
        obstacle::obstacle,
    },
    tromino::counting::count_by_hole,
};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Drawing, Undrawn};
use crate::{
    queens::steps::{Bookmark, Search, Target, Walk},
    tromino::play::{FinishingSearch, Outlook, TrominoPosition},
};

/// What earlier attempts at one figure have found.
#[derive(Debug, Default, Serialize, Deserialize, Tsify)]
#[serde(default)]
#[tsify(rename = "FigureProgress", type = "{ counts: CountAnswer[] }")]
pub struct Progress {
    /// In the order that they were asked for.
    counts: Vec<KnownAnswer>,
    browsing: Option<BrowseRequest>,
    bookmark: Option<Bookmark>,
    by_hole: Vec<Count>,
    finishing: FinishingSearch,
}

/// An [`Answer`] that can be read back.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct KnownAnswer {
    queens: Option<u32>,
    pub(crate) count: Count,
    pub(crate) parts: Vec<Count>,
}

impl Progress {
    /// Takes the answer to [`Undrawn::NeedsCount`].
    pub fn record(&mut self, Answer { queens, count, parts, .. }: Answer) {
        self.counts.push(KnownAnswer { queens, count, parts });
    }
}

impl Drawing<'_> {
    /// Every attempt at a figure must ask for the same counts, in the same order.
    pub(crate) fn count(&mut self, problem: &Problem, goal: Goal) -> Result<KnownAnswer, Undrawn> {
        let known = self.progress.counts.get(self.counts_used).cloned();
        self.counts_used += 1;
        known.ok_or_else(|| Undrawn::NeedsCount(problem.clone(), goal))
    }

    /// M as a number. Fixed queens in conflict have no fewest, and stand for it themselves.
    pub(crate) fn queens(&mut self, problem: &Problem, amount: Amount) -> Result<u32, Undrawn> {
        if let Amount::Exactly(queens) = amount {
            return Ok(queens);
        }
        let fewest = self.count(problem, Goal::Count(amount))?.queens;
        Ok(fewest.unwrap_or(problem.fixed().len() as u32))
    }

    pub(crate) fn first_placement(
        &mut self,
        problem: &Problem,
        queens: u32,
    ) -> Result<Option<Squares>, Undrawn> {
        if obstacle(problem, queens).is_some() {
            return Ok(None);
        }
        let first = BrowseGoal::After { from: Squares::default(), count: 1 };
        let saved = self.progress.browsing.take();
        let request = saved.unwrap_or_else(|| BrowseRequest::new(problem, queens, first));
        let slice = request.run(&mut BrowseCache::default(), self.out_of_time);
        let mut slice = slice.expect("the request names no placement");
        self.progress.browsing = slice.rest;
        match self.progress.browsing {
            Some(_) => Err(Undrawn::Paused),
            None => Ok(slice.found.pop().map(|it| it.queens)),
        }
    }

    /// The walk at `step`, or at its last step if that comes first.
    pub(crate) fn walk<'s>(
        &mut self,
        search: &'s Search,
        step: &Count,
    ) -> Result<Walk<'s>, Undrawn> {
        let saved = self.progress.bookmark.as_ref();
        let mut walk = saved.map_or_else(|| Walk::new(search), |it| Walk::resume(search, it));
        let slice = walk.travel(&Target::Step(step.clone()), self.out_of_time);
        self.progress.bookmark = Some(slice.bookmark);
        if slice.arrived || slice.last { Ok(walk) } else { Err(Undrawn::Paused) }
    }

    /// The number of tilings for each hole, on a board that has a heat map.
    pub(crate) fn tilings_by_hole(&mut self, size: Size) -> Result<Vec<Count>, Undrawn> {
        let counts = &mut self.progress.by_hole;
        count_by_hole(size, counts, self.out_of_time).expect("the board has a heat map");
        if (counts.len() as u64) < size.area() { Err(Undrawn::Paused) } else { Ok(counts.clone()) }
    }

    pub(crate) fn outlook(&mut self, position: &TrominoPosition) -> Result<Outlook, Undrawn> {
        self.progress.finishing.run(position, &mut self.out_of_time).ok_or(Undrawn::Paused)
    }
}
