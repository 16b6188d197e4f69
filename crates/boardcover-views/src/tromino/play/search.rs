//! Finishing a position, or showing that it cannot be done.
//!
//! Forced pieces and the areas of separate parts settle most dead ends at once. Each part is
//! then tiled by backtracking, always over its first open square. Pieces laid so far reach only
//! the 16 squares after that one, so the square and those 16 bits say all there is to say about
//! what is left. A state that has failed is never tried again, which bounds the whole search.

use boardcover::{
    Square,
    tromino::{Piece, Shape},
};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{MAX_PLAY_SIDE, TrominoPosition, square_set::SquareSet};

/// One bit for each square and profile: 2 MiB.
const MEMO_BYTES: usize = (MAX_PLAY_SIDE * MAX_PLAY_SIDE) as usize * (1 << MAX_PLAY_SIDE) / 8;
const STEPS_BETWEEN_PAUSES: u32 = 1 << 13;

/// Whether a position can be finished.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Outlook {
    /// It can, with these pieces. Forced ones come first, so the first makes a good hint.
    Live { pieces: Vec<Piece> },
    /// It cannot: `squares` show why, once the `forced` pieces are laid.
    Dead { cause: DeadEnd, squares: Vec<Square>, forced: Vec<Piece> },
}

/// Why some open squares cannot be covered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum DeadEnd {
    /// They are cut off from the rest, and their number is not a multiple of 3.
    Area,
    /// No piece fits over the square.
    Unreachable,
    /// Every way to tile them has been tried.
    Exhausted,
}

/// A search that can be paused, saved and resumed.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Tsify)]
#[tsify(type = "unknown")]
pub struct FinishingSearch {
    /// The shapes laid so far, each over what was then the first open square.
    path: Vec<u8>,
    #[serde(with = "serde_bytes")]
    failed: Vec<u8>,
    /// In looking for a way back, how many positions have turned out to be dead.
    dead: usize,
}

struct Paused;

impl FinishingSearch {
    /// Searches on from where it paused, which must have been in the same `position`. Returns
    /// `None` if `is_time_up` turns true first.
    pub fn run(
        &mut self,
        position: &TrominoPosition,
        mut is_time_up: impl FnMut() -> bool,
    ) -> Option<Outlook> {
        let (mut open, mut pieces) = (position.open, Vec::new());
        let obstacle = obstacle(open).or_else(|| {
            while let Some(piece) = forced_piece(open) {
                open.toggle_piece(piece);
                pieces.push(piece);
                if let found @ Some(_) = obstacle(open) {
                    return found;
                }
            }
            None
        });
        let dead = |cause, part: SquareSet, forced| Outlook::Dead {
            cause,
            squares: part.squares().collect(),
            forced,
        };
        if let Some((cause, part)) = obstacle {
            return Some(dead(cause, part, pieces));
        }
        self.failed.resize(MEMO_BYTES, 0);
        let forced = pieces.len();
        for part in open.parts() {
            match self.tile(part, pieces.len() - forced, &mut is_time_up).ok()? {
                Some(tiling) => pieces.extend(tiling),
                None => {
                    pieces.truncate(forced);
                    return Some(dead(DeadEnd::Exhausted, part, pieces));
                }
            }
        }
        Some(Outlook::Live { pieces })
    }

    /// Tiles `open`, whose pieces start at `start` in the path, if it can be tiled.
    fn tile(
        &mut self,
        mut open: SquareSet,
        start: usize,
        is_time_up: &mut dyn FnMut() -> bool,
    ) -> Result<Option<Vec<Piece>>, Paused> {
        let mut laid: Vec<Piece> = Vec::new();
        let (mut untried, mut steps) = (0, 0u32);
        while let Some(square) = open.first_from(laid.last().map_or(0, |piece| piece.origin.row)) {
            let is_replay = start + laid.len() < self.path.len();
            if is_replay {
                untried = usize::from(self.path[start + laid.len()]);
            } else if untried == 0 {
                steps += 1;
                if steps.is_multiple_of(STEPS_BETWEEN_PAUSES) && is_time_up() {
                    return Err(Paused);
                }
            }
            let state = ((square.row * MAX_PLAY_SIDE + square.col) as usize) << MAX_PLAY_SIDE
                | usize::from(open.profile_after(square));
            let (byte, bit) = (&mut self.failed[state / 8], 1 << (state % 8));
            let shapes = Shape::ALL.iter().skip(untried).filter(|_| *byte & bit == 0);
            let mut pieces = shapes.filter_map(|&shape| starting_at(square, shape));
            if let Some(piece) = pieces.find(|&piece| open.holds(piece)) {
                self.path.extend((!is_replay).then_some(piece.shape as u8));
                open.toggle_piece(piece);
                laid.push(piece);
                untried = 0;
            } else {
                *byte |= bit;
                let Some(piece) = laid.pop() else { return Ok(None) };
                self.path.truncate(start + laid.len());
                open.toggle_piece(piece);
                untried = piece.shape as usize + 1;
            }
        }
        Ok(Some(laid))
    }

    /// The moves back to the latest of `earlier` that can be finished, or 0 if none can. They
    /// come latest first. Returns `None` if `is_time_up` turns true first.
    pub fn way_back(
        &mut self,
        earlier: &[TrominoPosition],
        mut is_time_up: impl FnMut() -> bool,
    ) -> Option<usize> {
        while let Some(position) = earlier.get(self.dead) {
            if let Outlook::Live { .. } = self.run(position, &mut is_time_up)? {
                return Some(self.dead + 1);
            }
            *self = Self { dead: self.dead + 1, ..Self::default() };
        }
        Some(0)
    }
}

/// The piece of `shape` whose first square in reading order is `square`.
fn starting_at(square: Square, shape: Shape) -> Option<Piece> {
    let col = square.col.checked_sub(u32::from(shape == Shape::TopLeft))?;
    Some(Piece { origin: Square::new(square.row, col), shape })
}

fn pieces_over(open: SquareSet, square: Square) -> impl Iterator<Item = Piece> {
    Shape::ALL.into_iter().flat_map(move |shape| open.pieces_over(square, shape))
}

/// A piece that is the only way to cover some square.
fn forced_piece(open: SquareSet) -> Option<Piece> {
    open.squares().find_map(|square| {
        let mut pieces = pieces_over(open, square);
        pieces.next().filter(|_| pieces.next().is_none())
    })
}

/// Squares that plainly cannot be covered.
fn obstacle(open: SquareSet) -> Option<(DeadEnd, SquareSet)> {
    let mut stranded = SquareSet::default();
    let unreachable = open.squares().find(|&square| pieces_over(open, square).next().is_none());
    if let Some(square) = unreachable {
        stranded.toggle(square);
        return Some((DeadEnd::Unreachable, stranded));
    }
    let misfit = open.parts().into_iter().find(|part| !part.area().is_multiple_of(3))?;
    Some((DeadEnd::Area, misfit))
}
