use serde::Serialize;

use super::reader::Reader;
use crate::tromino::Board;

const MAX_PLAY_SIDE: u32 = 16;

/// Laying pieces by hand.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct TrominoPlay {
    pub board: Board,
}

impl TrominoPlay {
    pub(super) fn read(reader: &mut Reader) -> Self {
        Self { board: reader.board(|size| size.at_most(MAX_PLAY_SIDE)) }
    }
}
