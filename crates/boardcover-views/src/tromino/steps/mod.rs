//! The divide and conquer, one step at a time.
//!
//! Every call on a board of one size takes the same number of steps, so any step is found by one
//! descent, without replaying those before it. Step numbers are in links, and may not change.

mod moves;
mod picture;
mod snapshot;
mod trace;
mod whole_tree;

pub use moves::{MarkedPiece, PieceMiss};
pub use snapshot::{BoardOnPath, TrominoSnapshot};
pub use trace::{Action, Moment, StepOrder, Trace};

use boardcover::{Count, InputError, Size, tromino::Board};
use serde::Serialize;
use tsify::Tsify;

use super::params::{self, HOLE, K, N};
use crate::{
    figure::{Drawing, Figure, Undrawn},
    link::{
        Param,
        Purpose::{Position, Question},
        Reader, Refusal, View,
    },
    player::{LISTING, PANELS, Workings, parse_step},
};

const LEVELS: Param = Param::new("levels", Question);
/// The steps are the same wherever the hole is, so moving it keeps the place.
const STEP: Param = Param::new("step", Position(&["n", "levels"]));

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct TrominoSteps {
    pub board: Board,
    /// Whether a step lays every centre piece of one depth.
    pub levels: bool,
    pub step: Count,
    /// The last step. A board without a hole has no trace.
    pub last: Option<Count>,
    pub workings: Workings,
}

impl View for TrominoSteps {
    fn params() -> Vec<Param> {
        vec![N, K, HOLE, LEVELS, STEP, LISTING, PANELS]
    }

    fn read(reader: &mut Reader) -> Self {
        fn power_of_two(size: Size) -> Result<Size, Refusal> {
            size.power_of_two().map(|_| size).ok_or(Refusal::NotAPowerOfTwo)
        }
        // A student must be able to pick the next piece, so the whole board must be in sight.
        let in_sight = |size: Size| power_of_two(size.at_most(1 << picture::MOST_SHOWN_WHOLE)?);
        let allow = if reader.is_asking() { in_sight } else { power_of_two };
        let board = params::board(reader, allow);
        let levels = reader.switch(LEVELS, false);
        let last = Trace::new(board, StepOrder::of(levels)).map(|it| Count::from(it.last_step()));
        let step =
            reader.value(STEP, Count::ZERO, |text| match (parse_step(text)?, last.clone()) {
                (step, Some(last)) if step > last => Err(Refusal::PastTheEnd { last }),
                (step, _) => Ok(step),
            });
        Self { board, levels, step, last, workings: Workings::read(reader) }
    }

    fn figure(&self, drawing: &mut Drawing) -> Result<Figure, Undrawn> {
        let trace = Trace::new(self.board, StepOrder::of(self.levels)).ok_or_else(|| {
            Undrawn::bad(HOLE, "none", InputError::NotASquare { text: "none".into() }.into())
        })?;
        let step = self.step.to_u64();
        let moment = step.and_then(|it| trace.at(it)).expect("the step was checked as it was read");
        let scene = moment.scene(drawing.surface(self.board.size()));
        Ok(Figure { scene, text: moment.text().unwrap_or_default() })
    }
}
