//! A board with some pieces on it.

use std::fmt;

use boardcover::{
    InputError, Square, text,
    tromino::{Board, Piece, Shape},
};
use serde::Serialize;
use tsify::Tsify;

use super::square_set::SquareSet;
use crate::link::Refusal;

/// The longest side of a board to play on.
pub const MAX_PLAY_SIDE: u32 = 16;

/// Pieces that lie on a board without overlapping. Written as their list, `r1c1s4-r3c2s2`.
///
/// ```
/// use boardcover::{Size, Square, tromino::{Board, Shape}};
/// use boardcover_views::tromino::play::TrominoPosition;
/// let mut position = TrominoPosition::parse("r1c1s4", Board::new(Size::new(2, 3)?, None)?)?;
/// // The shape in hand does not fit there, so it is turned until it does.
/// let piece = position.fitting(Square::new(1, 2), Shape::TopRight).unwrap();
/// position.lay(piece)?;
/// assert_eq!(position.to_string(), "r1c1s4-r2c3s1");
/// assert!(position.is_finished());
/// # Ok::<(), boardcover_views::link::Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct TrominoPosition {
    board: Board,
    /// Sorted by their corners.
    pieces: Vec<Piece>,
    #[serde(skip)]
    pub(super) open: SquareSet,
}

impl TrominoPosition {
    /// `board` with nothing on it, unless it is too large to play on.
    pub fn new(board: Board) -> Result<Self, InputError> {
        let mut open = SquareSet::default();
        let squares = board.size().at_most(MAX_PLAY_SIDE)?.squares();
        squares
            .filter(|&square| Some(square) != board.hole())
            .for_each(|square| open.toggle(square));
        Ok(Self { board, pieces: Vec::new(), open })
    }

    /// Reads a list of pieces, in any order, and lays them on `board`.
    pub fn parse(text: &str, board: Board) -> Result<Self, Refusal> {
        let mut position = Self::new(board)?;
        for item in text::list_items(&text::plain(text)) {
            position.lay(item.parse()?)?;
        }
        Ok(position)
    }

    pub fn board(&self) -> Board {
        self.board
    }

    /// The pieces, by the row and column of their corners.
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// Whether every square but the hole is covered.
    pub fn is_finished(&self) -> bool {
        self.open.area() == 0
    }

    /// The piece on `square`.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.pieces.iter().copied().find(|piece| piece.squares().contains(&square))
    }

    /// Lays `piece`, unless it would leave the board or cover the hole or another piece.
    pub fn lay(&mut self, piece: Piece) -> Result<(), Refusal> {
        self.board.size().check(piece.corner())?;
        for square in piece.squares() {
            if !self.open.contains(self.board.size().check(square)?) {
                return Err(Refusal::Overlap { square });
            }
        }
        self.open.toggle_piece(piece);
        self.pieces.push(piece);
        self.pieces.sort_by_key(|piece| piece.corner());
        Ok(())
    }

    /// Takes away the piece on `square`, and returns it.
    pub fn lift(&mut self, square: Square) -> Option<Piece> {
        let piece = self.piece_at(square)?;
        self.pieces.retain(|&other| other != piece);
        self.open.toggle_piece(piece);
        Some(piece)
    }

    /// The piece to lay over `square` with `shape` in hand: bent at that square if it fits so,
    /// else shifted, else turned clockwise until it fits.
    pub fn fitting(&self, square: Square, shape: Shape) -> Option<Piece> {
        turns(shape).find_map(|shape| self.open.pieces_over(square, shape).next())
    }

    /// `piece`, shifted so that its square `from` comes to `to`, if it fits there.
    pub fn shifted(&self, piece: Piece, from: Square, to: Square) -> Option<Piece> {
        let row = (piece.origin.row + to.row).checked_sub(from.row)?;
        let col = (piece.origin.col + to.col).checked_sub(from.col)?;
        Some(Piece { origin: Square::new(row, col), ..piece }).filter(|&it| self.open.holds(it))
    }

    /// Turns the piece on `square` clockwise to the next shape that fits over that square, and
    /// returns it. With no room to turn, it stays as it is.
    pub fn turn(&mut self, square: Square) -> Option<Piece> {
        let lifted = self.lift(square)?;
        let turned = turns(lifted.shape)
            .skip(1)
            .find_map(|shape| self.open.pieces_over(square, shape).next());
        self.lay(turned.unwrap_or(lifted)).ok().and(turned)
    }
}

/// All four shapes, clockwise from `shape`.
fn turns(shape: Shape) -> impl Iterator<Item = Shape> {
    std::iter::successors(Some(shape), |shape| Some(shape.turned())).take(4)
}

impl fmt::Display for TrominoPosition {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let written: Vec<String> = self.pieces.iter().map(Piece::to_string).collect();
        formatter.write_str(&written.join("-"))
    }
}
