//! The way on from a question that has no placement: moves to undo, queens to keep, or another M.

use boardcover::{
    Squares,
    queens::{
        Problem,
        browse::request::{BrowseCache, BrowseGoal, BrowseRequest},
        count::{Goal, Job},
        obstacle::obstacle,
    },
};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::play::QueensPosition;

/// An M that yields no placement in this many slices is passed over: any that works will do.
const SLICES_FOR_EACH_M: u32 = 4;

/// A position from which no placement can be reached.
#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
pub struct Stuck {
    pub problem: Problem,
    pub queens: u32,
    /// The queens put down by hand.
    pub placed: Squares,
    /// The positions before that one, the latest first.
    pub earlier: Vec<Squares>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Advice {
    /// The last position that could be finished was this many moves ago.
    Undo { moves: u32 },
    /// No earlier position can be finished, as after opening a link, but these queens can stay.
    Keep { queens: Squares },
    /// Even the empty board has no placement. The nearest M that has one is `works_with`.
    Impossible { works_with: Option<u32> },
}

/// The searches made so far. Each slice works the advice out from the start, with the answers
/// that it finds here, so that pausing needs no other state.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Tsify)]
#[tsify(type = "unknown")]
pub struct AdviceSearch {
    answers: Vec<bool>,
    /// The search under way, and the slices that it has had.
    paused: Option<(BrowseRequest, u32)>,
}

impl AdviceSearch {
    /// The advice, unless `out_of_time` turns true first. Then call again to carry on.
    pub fn run(
        &mut self,
        stuck: &Stuck,
        cache: &mut BrowseCache,
        out_of_time: &mut dyn FnMut() -> bool,
    ) -> Option<Advice> {
        let mut asked = 0;
        advise(stuck, &mut |problem, queens, most_slices| {
            if asked == self.answers.len() {
                let first = BrowseGoal::After { from: Squares::default(), count: 1 };
                let new = || (BrowseRequest::new(problem, queens, first), 0);
                let (request, slices) = self.paused.take().unwrap_or_else(new);
                let slice = request.run(cache, out_of_time).expect("the goal names no placement");
                if let Some(rest) = slice.rest.filter(|_| slices + 1 < most_slices) {
                    self.paused = Some((rest, slices + 1));
                    return None;
                }
                self.answers.push(!slice.found.is_empty());
            }
            asked += 1;
            Some(self.answers[asked - 1])
        })
    }
}

/// Whether a placement of so many queens turns up within so many slices; `None` to pause.
type HasPlacement<'a> = dyn FnMut(&Problem, u32, u32) -> Option<bool> + 'a;

fn advise(stuck: &Stuck, has_placement: &mut HasPlacement) -> Option<Advice> {
    let Stuck { problem, queens, placed, earlier } = stuck;
    let mut can_finish = |placed: &Squares| match QueensPosition::new(problem, placed) {
        Ok(position) => has_placement(&position.start, *queens, u32::MAX),
        Err(_) => Some(false),
    };
    for (moves, position) in (1..).zip(earlier) {
        if can_finish(position)? {
            return Some(Advice::Undo { moves });
        }
    }
    let mut kept = Squares::default();
    if !placed.is_empty() && can_finish(&kept)? {
        for &queen in placed.iter() {
            let more = kept.iter().copied().chain([queen]).collect();
            if can_finish(&more)? {
                kept = more;
            }
        }
        return Some(Advice::Keep { queens: kept });
    }
    let mut others: Vec<u32> = (1..=Job::new(problem, Goal::Row).queens()).collect();
    others.sort_by_key(|other| other.abs_diff(*queens));
    for other in others.into_iter().filter(|other| other != queens) {
        if obstacle(problem, other).is_none() && has_placement(problem, other, SLICES_FOR_EACH_M)? {
            return Some(Advice::Impossible { works_with: Some(other) });
        }
    }
    Some(Advice::Impossible { works_with: None })
}
