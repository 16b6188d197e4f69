//! Everything that there is to say about one step.

use boardcover::{
    Count, Square,
    tromino::{Shape, divide::SubBoard},
};
use serde::Serialize;
use tsify::Tsify;

use super::{Action, Moment, StepOrder};

/// A board on the way from the whole board to the one in hand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BoardOnPath {
    /// Its top left square.
    pub origin: Square,
    /// Its side is 2^k.
    pub k: u32,
    pub side: u32,
    /// Its one square that is taken already.
    pub hole: Square,
    /// Which quadrant of its caller it is.
    pub quadrant: Option<Shape>,
    /// How many boards it stands for: one, or level by level all of its size.
    pub boards: Count,
    /// T(k): the pieces that it needs.
    pub pieces: Count,
    /// How many of those have been laid.
    pub laid: Count,
}

/// The state of a tiling just after a step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TrominoSnapshot {
    pub step: Count,
    /// What it did to the last board of `path`.
    pub action: Action,
    /// From the whole board down to the one in hand.
    pub path: Vec<BoardOnPath>,
    /// How many boards of `path` are running calls: entering and leaving are steps of the caller.
    pub depth: u32,
    /// The quadrant of the board in hand that has its hole, unless it is a single square.
    pub hole_in: Option<Shape>,
    /// The pieces on the board.
    pub laid: Count,
    /// T(k − 1): the pieces in each quadrant of the whole board.
    pub quadrant_pieces: Count,
    /// The step after stepping over a call.
    pub over: Count,
    /// The step after stepping out of the running call.
    pub out: Count,
    /// The top left square and the side of what the picture shows, if that is not the whole board.
    pub close_up: Option<(Square, u32)>,
}

impl Moment {
    pub fn snapshot(&self) -> TrominoSnapshot {
        let (whole, board, window) = (self.trace.whole, self.in_hand(), self.window());
        let is_callers_step = matches!(self.action, Action::Enter | Action::Leave);
        TrominoSnapshot {
            step: self.step.into(),
            action: self.action,
            path: self.path.iter().map(|&board| self.part(board)).collect(),
            depth: self.path.len() as u32 - u32::from(is_callers_step),
            hole_in: (!board.is_only_hole()).then(|| board.quadrant_of(board.hole)),
            laid: self.laid().into(),
            quadrant_pieces: (whole.piece_count() / 4).into(),
            over: self.over.into(),
            out: self.out.into(),
            close_up: (window != whole).then(|| (window.origin, window.side())),
        }
    }

    fn part(&self, board: SubBoard) -> BoardOnPath {
        let caller = board.depth.checked_sub(1).map(|depth| self.path[depth as usize]);
        let (boards, laid) = match self.trace.order {
            StepOrder::DepthFirst => (1, self.laid() + 1 - board.number),
            // The boards of one level share equally the pieces that the levels above did not lay.
            StepOrder::ByLevel => {
                let boards = 1 << (2 * board.depth);
                (boards, (self.laid() - (boards - 1) / 3) / boards)
            }
        };
        BoardOnPath {
            origin: board.origin,
            k: board.k,
            side: board.side(),
            hole: board.hole,
            quadrant: caller.map(|caller| caller.quadrant_of(board.origin)),
            boards: boards.into(),
            pieces: board.piece_count().into(),
            laid: laid.into(),
        }
    }
}
