use serde::Serialize;

use super::{Param, reader::Reader};
use crate::{
    queens::{MAX_SIDE, Problem},
    text,
};

/// The largest N in the exercise.
const JUDGE_SIDE: u32 = 10;

/// The triangle of counts.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct QueensTable {
    pub problem: Problem,
    /// The last row to compute.
    pub upto: u32,
}

impl QueensTable {
    pub(super) fn read(reader: &mut Reader) -> Self {
        let upto =
            reader.value(Param::Upto, JUDGE_SIDE, |text| text::whole_number(text, 1..=MAX_SIDE));
        Self { problem: reader.problem(), upto }
    }
}
