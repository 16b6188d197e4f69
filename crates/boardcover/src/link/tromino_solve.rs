use serde::Serialize;

use super::reader::Reader;
use crate::tromino::Board;

/// Tiling a board.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct TrominoSolve {
    pub board: Board,
}

impl TrominoSolve {
    pub(super) fn read(reader: &mut Reader) -> Self {
        Self { board: reader.board(Ok) }
    }
}
