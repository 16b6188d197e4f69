//! Each argument against a board is checked as a proof, against every piece that fits.

use boardcover::{
    Square,
    tromino::{Board, Piece, Shape},
};
use boardcover_views::tromino::argument::Argument;

use crate::with_every_hole;

fn pieces_on(board: Board) -> Vec<[Square; 3]> {
    let all =
        board.size().squares().flat_map(|origin| Shape::ALL.map(|shape| Piece { origin, shape }));
    let is_free = |square: &Square| board.size().contains(*square) && board.hole() != Some(*square);
    all.map(Piece::squares).filter(|squares| squares.iter().all(is_free)).collect()
}

#[test]
fn every_impossible_board_gets_a_sound_argument() {
    let sizes = (2..=11).flat_map(|rows| (2..=11).map(move |cols| (rows, cols)));
    for board in sizes.flat_map(|(rows, cols)| with_every_hole(rows, cols)) {
        let argument = Argument::of(board);
        assert_eq!(argument.is_some(), board.obstacle().is_some(), "{board:?}");
        let Some(argument) = argument else { continue };
        let is_marked = |square: &&Square| argument.marks(board, **square);
        let squares: Vec<Square> =
            board.size().squares().filter(|&it| Some(it) != board.hole()).collect();
        let drawn = squares.iter().filter(is_marked).count() as u32;
        let fitting = pieces_on(board);
        let over = |square| fitting.iter().filter(move |piece| piece.contains(&square));
        let is_sound = match argument {
            Argument::LeftOver { ref pieces, marked } => {
                drawn == marked
                    && (1..3).contains(&marked)
                    && *pieces == (squares.len() as u64 - u64::from(marked)) / 3
            }
            Argument::TooFewPieces { ref pieces, marked } => {
                drawn == marked
                    && *pieces == squares.len() as u64 / 3
                    && *pieces < u64::from(marked).into()
                    && fitting.iter().all(|piece| piece.iter().filter(is_marked).count() <= 1)
            }
            Argument::CutOff { beside, marked } => {
                let stays = |piece: &[Square; 3]| {
                    !piece.iter().any(|it| is_marked(&it))
                        || piece.iter().all(|it| is_marked(&it) || *it == beside)
                };
                drawn == marked && marked % 3 == 1 && fitting.iter().all(stays)
            }
            Argument::Forced { beside, piece, corner } => {
                let overlaps =
                    |other: &[Square; 3]| other.iter().any(|it| piece.squares().contains(it));
                over(beside).count() == 2
                    && over(beside).any(|it| *it == piece.squares())
                    && over(corner).all(overlaps)
            }
        };
        assert!(is_sound, "{argument:?} on {board:?}");
    }
}
