//! Writing and running a program for queens.

use boardcover::{
    Size,
    judge::{Exercise, Puzzle, TestCase},
    queens::Amount,
};
use serde::Serialize;
use tsify::Tsify;

use super::{
    check::FaultMarks,
    params::{self, M, N},
};
use crate::{
    code::{CodeMarks, CodeState},
    figure::{Canvas, Figure, Settling, Undrawn},
    link::{Param, Reader, View},
};

#[derive(Serialize, Tsify)]
pub struct QueensCode {
    code: CodeState,
    size: Size,
}

impl View for QueensCode {
    type Marks = CodeMarks<FaultMarks>;

    fn params() -> Vec<Param> {
        CodeState::params_after(&[N, M])
    }

    fn read(reader: &mut Reader) -> Self {
        let size = params::size(reader);
        let case = match params::amount(reader, size) {
            Amount::Exactly(queens) if size.is_square() => {
                Some(TestCase { side: size.rows(), queens: Some(queens), hole: None })
            }
            _ => None,
        };
        let is_n_queens = case.is_some_and(|it| it.queens == Some(it.side));
        let exercise = if is_n_queens { Exercise::NQueens } else { Exercise::Control };
        Self { code: CodeState::read(reader, Puzzle::Queens, exercise, case), size }
    }

    /// Opening a link never runs its program, so the board is empty.
    fn settle(&self, _: &mut Settling) -> Result<Self::Marks, Undrawn> {
        Ok(CodeMarks::default())
    }

    fn figure(&self, marks: Self::Marks, canvas: Canvas) -> Figure {
        let size = marks.case.map_or(self.size, TestCase::size);
        match marks.watched {
            Some(watched) => watched.scene(canvas.surface(size)).into(),
            None => marks.found.figure(size, canvas),
        }
    }

    fn text(&self, marks: Self::Marks, _: Canvas) -> String {
        let size = marks.case.map_or(self.size, TestCase::size);
        marks.watched.map_or_else(|| marks.found.text(size), |it| it.text())
    }
}
