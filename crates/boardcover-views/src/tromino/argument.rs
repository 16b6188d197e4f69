//! Why a board has no tiling, as an argument that can be drawn on it.

use boardcover::{
    Count, Square,
    tromino::{Board, NoTiling, Piece, Shape},
};
use serde::Serialize;
use tsify::Tsify;

use super::picture::{LEAST_OUTLINED_CELL, outline};
use crate::scene::{Path, Role, Scene};

/// A proof that a board has no tiling. Each speaks of some marked squares.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Argument {
    /// So many `pieces` leave `marked` squares over, too few for one more.
    LeftOver { pieces: Count, marked: u32 },
    /// No piece covers two of the `marked` squares, and there are only so many `pieces`.
    TooFewPieces { pieces: Count, marked: u32 },
    /// The hole cuts off the `marked` squares, but for the one `beside` it. With that square or
    /// without, 3 does not divide their number.
    CutOff { beside: Square, marked: u32 },
    /// Only `piece`, or its mirror image, fits over the square `beside` the hole. Then no piece
    /// fits over the marked `corner`, or its mirror image.
    Forced { beside: Square, piece: Piece, corner: Square },
}

impl Argument {
    /// `None` if `board` has a tiling, or is a single line, which needs no picture.
    pub fn of(board: Board) -> Option<Self> {
        let (size, pieces) = (board.size(), board.piece_count().into());
        // The arguments are made for a board that lies flat, and turned for one that stands.
        let stands = size.rows() > size.cols();
        let turned = |row, col| if stands { Square::new(col, row) } else { Square::new(row, col) };
        let (short, long) = (size.rows().min(size.cols()), size.rows().max(size.cols()));
        let hole = board.hole().map(|hole| turned(hole.row, hole.col));
        Some(match (board.obstacle()?, hole) {
            (NoTiling::SideOfOne, _) => return None,
            (NoTiling::Area { .. }, _) => {
                let marked = (size.area() - u64::from(hole.is_some())) % 3;
                Self::LeftOver { pieces, marked: marked as u32 }
            }
            (_, Some(hole)) if short == 2 => {
                Self::CutOff { beside: turned(1 - hole.row, hole.col), marked: 2 * hole.col }
            }
            (_, Some(hole)) if long > 5 => {
                let edge = if hole.col == 1 { 0 } else { long - 1 };
                let (beside, bend, arm) = (turned(2, edge), turned(1, edge), turned(1, hole.col));
                let bent = Shape::ALL.map(|shape| Piece::from_corner(bend, shape));
                let covers =
                    |piece: &Piece| [beside, arm].iter().all(|it| piece.squares().contains(it));
                let piece = bent.into_iter().flatten().find(covers)?;
                Self::Forced { beside, piece, corner: turned(0, edge) }
            }
            _ => Self::TooFewPieces { pieces, marked: short.div_ceil(2) * long.div_ceil(2) },
        })
    }

    /// Whether `square` is one of the marked squares of `board`.
    pub fn marks(&self, board: Board, square: Square) -> bool {
        let size = board.size();
        match *self {
            Self::LeftOver { marked, .. } => {
                let from_end = |at: Square| {
                    size.area() - u64::from(at.row) * u64::from(size.cols()) - u64::from(at.col)
                };
                let passes_hole = board.hole().is_some_and(|hole| hole > square);
                board.hole() != Some(square)
                    && from_end(square) - u64::from(passes_hole) <= u64::from(marked)
            }
            Self::TooFewPieces { .. } => {
                square.row.is_multiple_of(2) && square.col.is_multiple_of(2)
            }
            Self::CutOff { beside, .. } if size.rows() == 2 => square.col < beside.col,
            Self::CutOff { beside, .. } => square.row < beside.row,
            Self::Forced { corner, .. } => square == corner,
        }
    }
}

/// Draws the argument against `board`, if there is one and its squares can be made out, and then gives it.
pub(super) fn draw_argument(scene: &mut Scene, board: Board) -> Option<Argument> {
    let frame = scene.frame;
    let argument = Argument::of(board).filter(|_| frame.css_cell() >= LEAST_OUTLINED_CELL * 2.0)?;
    let (mut diamonds, mut dashed) = (Path::new(), Path::new());
    let reach = frame.cell * 0.24;
    for square in frame.visible_squares().filter(|&square| argument.marks(board, square)) {
        let (x, y) = frame.centre(square);
        let corners = [(x, y - reach), (x + reach, y), (x, y + reach), (x - reach, y)];
        diamonds.polygon(&corners.map(|corner| frame.area.nearest(corner)));
    }
    match argument {
        Argument::CutOff { beside, .. } => {
            dashed.rect(frame.clip(frame.rect(beside).inset(reach / 2.0)))
        }
        Argument::Forced { piece, .. } => dashed.polygon(&outline(&frame, piece)),
        _ => {}
    }
    let is_in_sight = !diamonds.is_empty();
    scene.stroke(diamonds.clone(), Role::Paper, frame.line_width(3.0));
    scene.fill(diamonds, Role::Bad);
    scene.dash(dashed, Role::Bad, frame.line_width(2.5));
    is_in_sight.then_some(argument)
}
