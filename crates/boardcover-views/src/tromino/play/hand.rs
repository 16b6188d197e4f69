//! What the reader's hand does to a position.

use boardcover::{
    Square,
    tromino::{Piece, Shape},
};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::TrominoPosition;
use crate::link::Refusal;

/// What the hand holds, and where it is.
#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
pub struct Grip {
    pub shape: Shape,
    #[tsify(optional)]
    pub square: Option<Square>,
    /// A square of the piece that is being dragged.
    #[tsify(optional)]
    pub dragged: Option<Square>,
    #[tsify(optional)]
    pub hint: Option<Piece>,
}

/// What is within a [`Grip`]'s reach.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Reach {
    /// The resting piece under the hand.
    pub under: Option<Piece>,
    /// The piece that a click, or the end of the drag, would lay.
    pub ghost: Option<Piece>,
    /// The squares of the ghost, its corner first.
    pub ghost_squares: Vec<Square>,
    pub hint_squares: Vec<Square>,
    /// The shape to hold after a turn. Shapes that do not fit look alike once turned to fit, so it
    /// goes on from the ghost's.
    pub turned: Shape,
}

/// A change of position.
#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum PieceMove {
    Lay { pieces: Vec<Piece> },
    Lift { square: Square },
    Turn { square: Square },
}

impl TrominoPosition {
    pub fn reach(mut self, Grip { shape, square, dragged, hint }: Grip) -> Reach {
        let lifted = dragged.and_then(|from| Some((self.lift(from)?, from)));
        let ghost = square.and_then(|square| match lifted {
            Some((piece, from)) => self.shifted(piece, from, square),
            // The hint is laid from anywhere on its outline.
            None => hint
                .filter(|it| it.squares().contains(&square))
                .or_else(|| self.fitting(square, shape)),
        });
        let squares = |piece: Option<Piece>| piece.map_or(Vec::new(), |it| it.squares().into());
        Reach {
            under: square.and_then(|square| self.piece_at(square)),
            ghost,
            ghost_squares: squares(ghost),
            hint_squares: squares(hint),
            turned: ghost.map_or(shape, |it| it.shape).turned(),
        }
    }

    pub fn after(mut self, made: PieceMove) -> Result<Self, Refusal> {
        match made {
            PieceMove::Lay { pieces } => {
                pieces.into_iter().try_for_each(|piece| self.lay(piece))?
            }
            PieceMove::Lift { square } => _ = self.lift(square),
            PieceMove::Turn { square } => _ = self.turn(square),
        }
        Ok(self)
    }
}
