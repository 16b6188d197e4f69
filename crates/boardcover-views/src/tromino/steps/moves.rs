//! Marking a student who takes the part of the algorithm, a piece at a time.

use boardcover::{Count, Square};
use serde::Serialize;
use tsify::Tsify;

use super::{Action, Moment, StepOrder};

/// Why the next piece does not cover the square that was picked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum PieceMiss {
    /// The square is outside the board whose turn it is.
    OtherBoard,
    /// It is not one of that board's four centre squares.
    OffCentre,
    /// It is the centre square of the quadrant that has a square taken already.
    TakenQuadrant,
}

/// The next piece, beside a student's guess at it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct MarkedPiece {
    pub miss: Option<PieceMiss>,
    /// The step that lays it.
    pub step: Count,
    /// The top left square and the side of its board.
    pub board: (Square, u32),
}

impl Moment {
    fn moves(&self) -> impl Iterator<Item = Moment> {
        let later = (self.step + 1..).map_while(|step| self.trace.at(step));
        later.filter(|moment| moment.action == Action::Lay)
    }

    /// How many later steps lay pieces, up to `most`.
    pub fn moves_left(&self, most: u32) -> u32 {
        self.moves().take(most as usize).count() as u32
    }

    /// Marks a guess that the next piece covers `square`, if there is a next piece.
    pub fn mark(&self, square: Square) -> Option<MarkedPiece> {
        let next = self.moves().next()?;
        let board = next.in_hand();
        let (side, origin) = (board.side(), board.origin);
        let is_inside = |at: u32, first: u32| at / side == first / side;
        let is_central = |at: u32| [side / 2 - 1, side / 2].contains(&(at % side));
        let piece = self.trace.whole.piece_at(square);
        let miss = if piece.is_some_and(|it| next.has_laid(it) && !self.has_laid(it)) {
            None
        } else if self.trace.order == StepOrder::DepthFirst
            && !(is_inside(square.row, origin.row) && is_inside(square.col, origin.col))
        {
            Some(PieceMiss::OtherBoard)
        } else if is_central(square.row) && is_central(square.col) {
            Some(PieceMiss::TakenQuadrant)
        } else {
            Some(PieceMiss::OffCentre)
        };
        Some(MarkedPiece { miss, step: next.step.into(), board: (origin, side) })
    }
}
