//! Placing queens by hand.

mod heat;
mod picture;
mod position;

use boardcover::{
    Square, Squares,
    queens::{Amount, Problem, count::Goal, obstacle::obstacle},
};
pub use heat::{Heat, HeatRange};
pub use picture::{QueensMarks, scene, text};
pub use position::QueensPosition;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::params::{self, ATTACKS, M, N, UNIQUE, WITH};
use crate::{
    figure::{Canvas, Figure, Settling, Undrawn},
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

#[derive(Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct PlayMarks {
    /// The queens that a question starts with, which are fixed.
    given: Squares,
    /// The queens as a drag would leave them.
    preview: Option<Squares>,
    /// M, once it is known.
    amount: Option<u32>,
    heat: Heat,
    hint: Option<Square>,
    /// The square being pointed at.
    focus: Option<Square>,
}

impl View for QueensPlay {
    type Marks = PlayMarks;

    fn params() -> Vec<Param> {
        vec![N, M, WITH, ATTACKS, UNIQUE, QUEENS]
    }

    fn read(reader: &mut Reader) -> Self {
        let problem = params::problem(reader);
        let amount = params::amount(reader, problem.size());
        let queens = params::squares(reader, QUEENS, problem.size());
        Self { problem, amount, queens }
    }

    fn settle(&self, settling: &mut Settling) -> Result<Self::Marks, Undrawn> {
        let given = if settling.setting.ask { self.queens.clone() } else { Squares::default() };
        let amount = settling.queens(&position(&self.problem, &[]).start, self.amount)?;
        let mut marks = PlayMarks { given, amount: Some(amount), ..PlayMarks::default() };
        let start = position(&self.problem, &self.queens).start;
        if settling.setting.reveal && obstacle(&start, amount).is_none() {
            marks.heat = Heat(settling.count(&start, Goal::Heat(amount))?.parts);
        }
        Ok(marks)
    }

    fn figure(&self, marks: Self::Marks, canvas: Canvas) -> Figure {
        let (position, marks) = self.shown(marks, canvas);
        scene(&position, &marks, canvas.surface(self.problem.size())).into()
    }

    fn text(&self, marks: Self::Marks, canvas: Canvas) -> String {
        let (position, marks) = self.shown(marks, canvas);
        text(&position, &marks.heat)
    }
}

impl QueensPlay {
    fn shown(&self, marks: PlayMarks, canvas: Canvas) -> (QueensPosition, QueensMarks) {
        let PlayMarks { given, preview, amount, heat, hint, focus } = marks;
        let position = position(
            &position(&self.problem, &given).start,
            preview.as_ref().unwrap_or(&self.queens),
        );
        // A drag makes the verdict and the heat map stale.
        let is_won = preview.is_none() && amount.is_some_and(|it| position.is_won(it));
        let heat = if preview.is_none() && canvas.shows_answer() { heat } else { Heat::default() };
        (position, QueensMarks { heat, hint, focus, is_won })
    }
}

fn position(problem: &Problem, queens: &[Square]) -> QueensPosition {
    QueensPosition::new(problem, queens).expect("the squares are on the board")
}
