//! The one tiling that Boardcover shows for each board.

use super::{
    Board, Laid, NoTiling,
    divide::SubBoard,
    rectangle::{self, RectanglePart},
    region::Region,
};
use crate::Square;

/// A board's tiling, held as the recipe for it: by divide and conquer on a 2^k board, and from
/// bricks on any other. It takes a few hundred bytes, whatever the size.
///
/// ```
/// use boardcover::{Size, Square, tromino::{Board, Tiling}};
/// let tiling = Tiling::new(Board::new(Size::square(4)?, Some("r2c2".parse()?))?)?;
/// assert_eq!(tiling.piece_at(Square::new(3, 3)).unwrap().number, 5);
/// assert_eq!(tiling.grid()?.rows().nth(1).unwrap(), [2, 0, 1, 3]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tiling {
    board: Board,
    pub(super) recipe: Recipe,
}

/// How to lay the pieces of a tiling.
#[derive(Clone, Debug)]
pub enum Recipe {
    /// By divide and conquer, from this first call.
    Divided(SubBoard),
    /// Part by part.
    Parts(Vec<RectanglePart>),
}

impl Tiling {
    /// Tiles `board`, or says why that cannot be done.
    pub fn new(board: Board) -> Result<Self, NoTiling> {
        Ok(Self { board, recipe: Recipe::of(board)? })
    }

    /// The board that it covers.
    pub fn board(&self) -> Board {
        self.board
    }

    /// Lays every piece, in the order of their numbers.
    pub fn tile(&self, mut lay: &mut dyn FnMut(Laid)) {
        match &self.recipe {
            Recipe::Divided(whole) => whole.tile(&mut lay),
            Recipe::Parts(parts) => {
                parts.iter().for_each(|part| part.tile_within(part.region, lay));
            }
        }
    }

    /// The piece on `square`, found directly. There is none on the hole or off the board.
    pub fn piece_at(&self, square: Square) -> Option<Laid> {
        match &self.recipe {
            Recipe::Divided(whole) => whole.piece_at(square),
            Recipe::Parts(_) => {
                let nearby = self.recipe.pieces_within(Region::square(square, 1));
                nearby.into_iter().find(|laid| laid.piece.squares().contains(&square))
            }
        }
    }
}

impl Recipe {
    /// The recipe for `board`, or why it has none.
    pub fn of(board: Board) -> Result<Self, NoTiling> {
        match (board.obstacle(), SubBoard::whole(board)) {
            (Some(obstacle), _) => Err(obstacle),
            (None, Some(whole)) => Ok(Self::Divided(whole)),
            (None, None) => Ok(Self::Parts(rectangle::parts(board))),
        }
    }

    /// The pieces that reach into `window`, and perhaps a few beside it, in order.
    pub fn pieces_within(&self, window: Region) -> Vec<Laid> {
        let mut pieces = Vec::new();
        match self {
            Recipe::Divided(whole) => descend(*whole, window, &mut pieces),
            Recipe::Parts(parts) => {
                for part in parts {
                    part.tile_within(window, &mut |laid| pieces.push(laid));
                }
            }
        }
        pieces
    }
}

/// The divide and conquer, skipping every call that lies outside `window`.
pub fn descend(call: SubBoard, window: Region, pieces: &mut Vec<Laid>) {
    if call.is_only_hole() || window.overlap(Region::square(call.origin, call.side())).is_none() {
        return;
    }
    let centre = call.centre();
    if window.overlap(Region::square(centre.piece.origin, 2)).is_some() {
        pieces.push(centre);
    }
    for quadrant in call.quadrants() {
        descend(quadrant, window, pieces);
    }
}
