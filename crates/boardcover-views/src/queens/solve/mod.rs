//! Counting placements, and browsing them.

use boardcover::{
    Squares,
    queens::{Amount, Problem},
};
use serde::Serialize;
use tsify::Tsify;

use super::{
    params::{self, ATTACKS, M, N, UNIQUE, WITH},
    picture::{lines_scene, placement_scene, placement_text},
};
use crate::{
    figure::{Drawing, Figure, Undrawn},
    link::{Param, Purpose::Look, Purpose::Position, Reader, Refusal, View},
};

const QUEENS: Param = Param::new("queens", Position(&["n", "m", "with", "attacks", "unique"]));
const LINES: Param = Param::new("lines", Look);

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct QueensSolve {
    pub problem: Problem,
    pub amount: Amount,
    /// The placement on show; empty for the first one.
    pub shown: Squares,
    /// Whether every queen's lines are drawn.
    pub lines: bool,
}

impl View for QueensSolve {
    fn params() -> Vec<Param> {
        vec![N, M, WITH, ATTACKS, UNIQUE, QUEENS, LINES]
    }

    fn read(reader: &mut Reader) -> Self {
        let problem = params::problem(reader);
        let amount = params::amount(reader, problem.size());
        let shown = reader.value(QUEENS, Squares::default(), |text| {
            let queens = Squares::parse(text, problem.size())?;
            // Whether they are the fewest takes a search, so that is checked later.
            let has_m_queens =
                [Amount::Fewest, Amount::Exactly(queens.len() as u32)].contains(&amount);
            let is_counted = queens.is_empty() || has_m_queens && problem.is_placement(&queens);
            is_counted.then_some(queens).ok_or(Refusal::NotAPlacement)
        });
        Self { problem, amount, shown, lines: reader.switch(LINES, false) }
    }

    fn figure(&self, drawing: &mut Drawing) -> Result<Figure, Undrawn> {
        let (problem, size, fixed) = (&self.problem, self.problem.size(), self.problem.fixed());
        let mut queens = fixed.clone();
        if drawing.shows_answer() {
            let amount = drawing.queens(problem, self.amount)?;
            queens = match self.shown.len() {
                0 => drawing.first_placement(problem, amount)?.unwrap_or(queens),
                shown if shown == amount as usize => self.shown.clone(),
                _ => return Err(Undrawn::bad(QUEENS, &self.shown, Refusal::NotAPlacement)),
            };
        }
        let scene = match self.lines {
            true => lines_scene(size, &queens, fixed, drawing.surface(size)),
            false => placement_scene(size, &queens, fixed, None, drawing.surface(size)),
        };
        Ok(Figure { scene, text: placement_text(size, &queens) })
    }
}
