//! Judging a program's output.

mod picture;
mod share;

use boardcover::{internal::question_up_to, tromino::check::Question};
pub use picture::scene;
use serde::Serialize;
pub use share::SharedGrid;
use tsify::Tsify;

use super::params::{self, HOLE, K, N};
use crate::link::{Param, Purpose::Position, Reader, View};

const GRID: Param = Param::new("grid", Position(&[]));
const MAX_CHECK_SIDE: u32 = 1024;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct TrominoCheck {
    /// The size and the hole, each only if it is given.
    #[tsify(type = "CheckQuestion")]
    pub question: Question,
    /// The text of the shared grid, if there is one.
    pub shared: Option<String>,
}

impl View for TrominoCheck {
    fn params() -> Vec<Param> {
        vec![N, K, HOLE, GRID]
    }

    fn read(reader: &mut Reader) -> Self {
        let size = params::size(reader, |size| Ok(size.at_most(MAX_CHECK_SIDE)?));
        let hole = reader.optional(HOLE, |text| {
            let hole = text.parse()?;
            Question::new(size, Some(hole))?;
            Ok(hole)
        });
        let question = Question::new(size, hole).expect("both were checked as they were read");
        let grid: Option<SharedGrid> = reader.optional(GRID, str::parse);
        let shared = grid.map(|grid| grid.text());
        Self { question: question_up_to(question, MAX_CHECK_SIDE), shared }
    }
}
