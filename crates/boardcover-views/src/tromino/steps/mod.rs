//! The divide and conquer, one step at a time.
//!
//! Every call on a board of one size takes the same number of steps, so any step is found by one
//! descent, without replaying those before it. Step numbers are in links, and may not change.

mod moves;
mod picture;
mod snapshot;
mod trace;
mod whole_tree;

use boardcover::{Count, InputError, Size, tromino::Board};
pub use moves::{MarkedPiece, PieceMiss};
use serde::Serialize;
pub use snapshot::{BoardOnPath, TrominoSnapshot};
pub use trace::{Action, Moment, StepOrder, Trace};
use tsify::Tsify;

use super::params::{self, HOLE, K, N};
use crate::{
    figure::{Canvas, Figure, Settling, Undrawn},
    link::{
        Param,
        Purpose::{Position, Question},
        Reader, Refusal, View,
    },
    player::{LISTING, PANELS, Workings, parse_step},
    queens::picture::empty_scene,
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
    type Marks = ();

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

    fn settle(&self, _: &mut Settling) -> Result<Self::Marks, Undrawn> {
        let no_hole =
            || Undrawn::bad(HOLE, "none", InputError::NotASquare { text: "none".into() }.into());
        self.moment().map(drop).ok_or_else(no_hole)
    }

    fn figure(&self, (): (), canvas: Canvas) -> Figure {
        let surface = canvas.surface(self.board.size());
        self.moment().map_or_else(|| empty_scene(surface), |it| it.scene(surface)).into()
    }

    fn text(&self, (): (), _: Canvas) -> String {
        self.moment().and_then(|it| it.text()).unwrap_or_default()
    }
}

impl TrominoSteps {
    /// A board without a hole has none.
    pub fn moment(&self) -> Option<Moment> {
        Trace::new(self.board, StepOrder::of(self.levels))?.at(self.step.to_u64()?)
    }
}
