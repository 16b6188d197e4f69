//! Placing queens by hand.

mod heat;
mod picture;
mod position;

use boardcover::{
    Squares,
    queens::{Amount, Problem, count::Goal, obstacle::obstacle},
};
pub use heat::{Heat, HeatRange};
pub use picture::{QueensMarks, scene, text};
pub use position::QueensPosition;
use serde::Serialize;
use tsify::Tsify;

use super::params::{self, ATTACKS, M, N, UNIQUE, WITH};
use crate::{
    figure::{Drawing, Figure, Undrawn},
    link::{Param, Purpose::Position, Reader, View},
};

const QUEENS: Param = Param::new("queens", Position(&["n"]));

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct QueensPlay {
    pub problem: Problem,
    pub amount: Amount,
    /// The queens put down so far.
    pub queens: Squares,
}

impl View for QueensPlay {
    fn params() -> Vec<Param> {
        vec![N, M, WITH, ATTACKS, UNIQUE, QUEENS]
    }

    fn read(reader: &mut Reader) -> Self {
        let problem = params::problem(reader);
        let amount = params::amount(reader, problem.size());
        let queens = params::squares(reader, QUEENS, problem.size());
        Self { problem, amount, queens }
    }

    fn figure(&self, drawing: &mut Drawing) -> Result<Figure, Undrawn> {
        let position = |queens| {
            QueensPosition::new(&self.problem, queens)
                .expect("the squares were checked as they were read")
        };
        let (empty, mut position) = (position(&[]), position(&self.queens));
        if drawing.setting.ask {
            // The queens that a question starts with are fixed.
            position.movable = Squares::default();
        }
        let amount = drawing.queens(&empty.start, self.amount)?;
        let mut marks = QueensMarks { is_won: position.is_won(amount), ..QueensMarks::default() };
        if drawing.shows_answer() && obstacle(&position.start, amount).is_none() {
            marks.heat = Heat(drawing.count(&position.start, Goal::Heat(amount))?.parts);
        }
        let scene = scene(&position, &marks, drawing.surface(self.problem.size()));
        Ok(Figure { scene, text: text(&position, &marks.heat) })
    }
}
