//! Marking a student who takes the part of the search, a move at a time.

use boardcover::{Count, Square};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Bookmark, Method, SearchEvent, Walk};

/// A step that changes where the search is, as a student names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum SearchMove {
    Place { square: Square },
    Skip,
    BackUp,
}

/// The search's next move, beside a student's guess at it.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MarkedSearchMove {
    pub is_right: bool,
    pub made: SearchMove,
    /// The step that makes it.
    pub step: Count,
    /// The attack on the square that was guessed.
    pub attack: Option<SearchEvent>,
    /// The step at which a call looked at the board, if that decided the move.
    pub decided_at: Option<Bookmark>,
}

impl SearchEvent {
    fn as_move(self) -> Option<SearchMove> {
        match self {
            Self::Place { square } => Some(SearchMove::Place { square }),
            Self::Skip { .. } => Some(SearchMove::Skip),
            Self::Lift { .. } | Self::Unskip { .. } => Some(SearchMove::BackUp),
            _ => None,
        }
    }
}

impl Walk<'_> {
    /// The row of the call that makes the next move, if the search goes row by row. It may be one past the last.
    pub fn row_in_hand(&self) -> Option<u32> {
        let has_called =
            matches!(self.event(), SearchEvent::Place { .. } | SearchEvent::Skip { .. });
        let is_running =
            self.search.method != Method::Pruned && self.event() != SearchEvent::Finish;
        is_running.then(|| self.top().node.depth + u32::from(has_called))
    }

    /// The moves that follow this step, up to `most`.
    pub fn moves_left(mut self, most: u32) -> Vec<SearchMove> {
        let events = std::iter::from_fn(|| self.forward().then(|| self.event()));
        events.filter_map(SearchEvent::as_move).take(most as usize).collect()
    }

    /// Marks `guess` against the next move, if there is one.
    pub fn mark(mut self, guess: SearchMove) -> Option<MarkedSearchMove> {
        let picked = if let SearchMove::Place { square } = guess { Some(square) } else { None };
        let attack = picked
            .filter(|it| !self.search.problem.allows_attacks() && !self.queens().contains(it))
            .and_then(|square| self.attack_on(square));
        let mut decided_at = None;
        loop {
            if let SearchEvent::Examine { .. } = self.event() {
                decided_at = Some(self.bookmark());
            }
            self.forward().then_some(())?;
            let event = self.event();
            let Some(made) = event.as_move() else { continue };
            // Picking the queen that is to be lifted is as good as saying so.
            let is_lifted = picked.is_some_and(|square| event == SearchEvent::Lift { square });
            let (is_right, step) = (made == guess || is_lifted, self.counters.step.into());
            return Some(MarkedSearchMove { is_right, made, step, attack, decided_at });
        }
    }
}
