use serde::Serialize;

use super::reader::Reader;
use crate::Size;

const MAX_CHECK_SIDE: u32 = 1024;

/// Judging a program's output.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct TrominoCheck {
    /// The size that the answer should have, if the question is given.
    pub size: Option<Size>,
}

impl TrominoCheck {
    pub(super) fn read(reader: &mut Reader) -> Self {
        Self { size: reader.tromino_size(|size| size.at_most(MAX_CHECK_SIDE)) }
    }
}
