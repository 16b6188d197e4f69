//! Counting placements, and browsing them.

use boardcover::{
    Square, Squares,
    queens::{Amount, Problem},
    queens::{
        browse::request::{BrowseGoal, BrowseRequest},
        obstacle::obstacle,
    },
};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{
    params::{self, ATTACKS, M, N, UNIQUE, WITH},
    picture::{lines_scene, placement_scene, placement_text},
    tasks::Browsing,
};
use crate::{
    figure::{Canvas, Figure, Settling, Undrawn},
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

#[derive(Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct PlacementMarks {
    /// The placement on show.
    queens: Option<Squares>,
    /// The square being pointed at.
    focus: Option<Square>,
}

impl View for QueensSolve {
    type Marks = PlacementMarks;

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

    fn settle(&self, settling: &mut Settling) -> Result<Self::Marks, Undrawn> {
        let mut marks = PlacementMarks::default();
        if !settling.setting.reveal {
            return Ok(marks);
        }
        let amount = settling.queens(&self.problem, self.amount)?;
        marks.queens = match self.shown.len() {
            0 if obstacle(&self.problem, amount).is_some() => None,
            0 => {
                let first = BrowseGoal::After { from: Squares::default(), count: 1 };
                let request = BrowseRequest::new(&self.problem, amount, first);
                settling
                    .finish(Browsing { request, found: Vec::new() })?
                    .found
                    .pop()
                    .map(|it| it.queens)
            }
            shown if shown == amount as usize => Some(self.shown.clone()),
            _ => return Err(Undrawn::bad(QUEENS, &self.shown, Refusal::NotAPlacement)),
        };
        Ok(marks)
    }

    fn figure(&self, marks: Self::Marks, canvas: Canvas) -> Figure {
        let (size, fixed, queens) =
            (self.problem.size(), self.problem.fixed(), self.queens(&marks, canvas));
        Figure::from(match self.lines && marks.focus.is_none() {
            true => lines_scene(size, queens, fixed, canvas.surface(size)),
            false => placement_scene(size, queens, fixed, marks.focus, canvas.surface(size)),
        })
    }

    fn text(&self, marks: Self::Marks, canvas: Canvas) -> String {
        placement_text(self.problem.size(), self.queens(&marks, canvas))
    }
}

impl QueensSolve {
    fn queens<'a>(&'a self, marks: &'a PlacementMarks, canvas: Canvas) -> &'a Squares {
        marks.queens.as_ref().filter(|_| canvas.shows_answer()).unwrap_or(self.problem.fixed())
    }
}
