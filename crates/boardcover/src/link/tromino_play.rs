use serde::Serialize;

use super::{Param, reader::Reader};
use crate::tromino::play::{MAX_PLAY_SIDE, Position};

/// Laying pieces by hand.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct TrominoPlay {
    #[cfg_attr(feature = "tsify", tsify(type = "TrominoPosition"))]
    pub position: Position,
}

impl TrominoPlay {
    pub(super) fn read(reader: &mut Reader) -> Self {
        let board = reader.board(|size| size.at_most(MAX_PLAY_SIDE));
        let empty = Position::new(board).expect("the size was checked as it was read");
        Self { position: reader.value(Param::Pieces, empty, |text| Position::parse(text, board)) }
    }
}
