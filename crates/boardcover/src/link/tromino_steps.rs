use serde::Serialize;

use super::{Param, reader::Reader};
use crate::{Count, InputError, tromino::Board};

/// Watching the divide and conquer.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct TrominoSteps {
    pub board: Board,
    /// Whether a step lays every centre piece of one depth.
    pub levels: bool,
    pub step: Count,
}

impl TrominoSteps {
    pub(super) fn read(reader: &mut Reader) -> Self {
        let board = reader
            .board(|size| size.power_of_two().map(|_| size).ok_or(InputError::NotAPowerOfTwo));
        Self {
            board,
            levels: reader.switch(Param::Levels, false),
            step: reader.value(Param::Step, Count::ZERO, str::parse),
        }
    }
}
