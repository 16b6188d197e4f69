use serde::Serialize;

use super::{Param, reader::Reader};
use crate::tromino::check::{Question, SharedGrid};

const MAX_CHECK_SIDE: u32 = 1024;

/// Judging a program's output.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct TrominoCheck {
    /// The size and the hole, each only if it is given.
    #[cfg_attr(feature = "tsify", tsify(type = "CheckQuestion"))]
    pub question: Question,
    /// The text of the shared grid, if there is one.
    pub shared: Option<String>,
}

impl TrominoCheck {
    pub(super) fn read(reader: &mut Reader) -> Self {
        let size = reader.tromino_size(|size| size.at_most(MAX_CHECK_SIDE));
        let hole = reader.optional(Param::Hole, |text| {
            let hole = text.parse()?;
            Question::new(size, Some(hole)).map(|_| hole)
        });
        let question = Question::new(size, hole).expect("both were checked as they were read");
        let grid: Option<SharedGrid> = reader.optional(Param::Grid, str::parse);
        Self { question: question.up_to(MAX_CHECK_SIDE), shared: grid.map(|grid| grid.text()) }
    }
}
