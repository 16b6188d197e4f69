use serde::Serialize;

use super::{Param, reader::Reader};
use crate::{
    Count, InputError,
    tromino::{
        Board,
        steps::{Order, Trace},
    },
};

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
        let levels = reader.switch(Param::Levels, false);
        let last = Trace::new(board, Order::of(levels)).map(|trace| Count::from(trace.last_step()));
        let step = reader.value(Param::Step, Count::ZERO, |text| match (text.parse()?, last) {
            (step, Some(last)) if step > last => Err(InputError::PastTheEnd { last }),
            (step, _) => Ok(step),
        });
        Self { board, levels, step }
    }
}
