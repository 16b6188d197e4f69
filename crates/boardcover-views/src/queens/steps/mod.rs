//! Four backtracking searches that explain themselves, one step at a time, in both directions.
//!
//! A [`Search`] decides what each call does, and a [`Walk`] moves through the calls. Step numbers
//! are in links, so neither may change its order, and neither borrows from the fast counter.
//!
//! ```
//! use boardcover::{Size, queens::Problem};
//! use boardcover_views::queens::steps::{Method, Search, Target, Walk};
//! let search = Search::new(Problem::new(Size::square(4)?)?, 4, Method::Textbook).unwrap();
//! let mut walk = Walk::new(&search);
//! walk.travel(&Target::Solution, &mut || false);
//! assert_eq!(walk.queens().to_string(), "r1c2-r2c4-r3c1-r4c3");
//! while walk.forward() {}
//! assert_eq!(walk.counters().solutions, 2);
//! # Ok::<(), boardcover::InputError>(())
//! ```

mod bookmark;
mod call;
mod counters;
mod indices;
mod moves;
mod picture;
mod search;
mod snapshot;
mod tasks;
mod travel;
mod tree;
mod walk;
mod whole_tree;

pub use bookmark::Bookmark;
pub use call::{Choice, Finding};
pub use counters::Counters;
pub use indices::LineIndices;
pub use moves::{MarkedSearchMove, SearchMove};
pub use search::{Method, Search};
pub use snapshot::{Arrays, QueensSnapshot, SearchEvent, StackEntry};
pub use tasks::Tracing;
pub use travel::{Target, TraceSlice};
pub use tree::{TreeNode, Visit};
pub use walk::Walk;

use boardcover::{
    Count,
    queens::{Amount, Problem},
};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use self::search::is_n_queens;
use super::{
    params::{self, ATTACKS, M, N, UNIQUE, WITH},
    picture::{placement_scene, placement_text},
};
use crate::{
    figure::{Canvas, Figure, Settling, Undrawn},
    link::{
        Param,
        Purpose::{Position, Question},
        Reader, Refusal, View,
    },
    player::{LISTING, PANELS, Workings, parse_step},
};

const METHOD: Param = Param::new("method", Question);
const STEP: Param = Param::new("step", Position(&["n", "m", "with", "attacks", "method"]));

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct QueensSteps {
    pub problem: Problem,
    pub amount: Amount,
    pub method: Method,
    pub step: Count,
    pub workings: Workings,
}

#[derive(Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct StepMarks {
    /// The search and its step, once both are known.
    place: Option<(Search, Bookmark)>,
}

impl View for QueensSteps {
    type Marks = StepMarks;

    fn params() -> Vec<Param> {
        vec![N, M, WITH, ATTACKS, UNIQUE, METHOD, STEP, LISTING, PANELS]
    }

    fn read(reader: &mut Reader) -> Self {
        let problem = params::problem(reader);
        let amount = params::amount(reader, problem.size());
        let methods = [Method::Textbook, Method::Exercise, Method::Pruned, Method::Classic];
        let method = reader.choice(METHOD, &methods);
        if method == Method::Classic && !is_n_queens(problem.size(), amount) {
            reader.refuse(METHOD, Refusal::NotNQueens);
            reader.on_change_of(N, M, Some("n".to_owned()));
        }
        let step = reader.value(STEP, Count::ZERO, parse_step);
        Self { problem, amount, method, step, workings: Workings::read(reader) }
    }

    fn settle(&self, settling: &mut Settling) -> Result<Self::Marks, Undrawn> {
        let (problem, step) = (&self.problem, &self.step);
        let queens = settling.queens(problem, self.amount)?;
        let search = Search::new(problem.clone(), queens, self.method).ok_or_else(|| {
            let allowed = Method::all_for(problem, queens).iter().map(Method::to_string).collect();
            Undrawn::bad(METHOD, self.method, Refusal::NotOneOf { allowed })
        })?;
        let tracing =
            Tracing { search: search.clone(), from: None, target: Target::Step(step.clone()) };
        let bookmark = settling.finish(tracing)?.bookmark;
        let last = Count::from(Walk::resume(&search, &bookmark).counters().step);
        if last < *step {
            return Err(Undrawn::bad(STEP, step, Refusal::PastTheEnd { last }));
        }
        Ok(StepMarks { place: Some((search, bookmark)) })
    }

    fn figure(&self, marks: Self::Marks, canvas: Canvas) -> Figure {
        let (size, fixed) = (self.problem.size(), self.problem.fixed());
        let purpose = match canvas.setting.ask && !canvas.shows_answer() {
            true => picture::Purpose::Asking,
            false => picture::Purpose::Watching {
                has_indices: self.workings.has_indices && !canvas.setting.ask,
            },
        };
        Figure::from(match &marks.place {
            Some((search, at)) => Walk::resume(search, at).scene(canvas.surface(size), purpose),
            None => placement_scene(size, fixed, fixed, None, canvas.surface(size)),
        })
    }

    fn text(&self, marks: Self::Marks, _: Canvas) -> String {
        let queens = marks.place.map(|(search, at)| Walk::resume(&search, &at).queens());
        placement_text(self.problem.size(), queens.as_ref().unwrap_or(self.problem.fixed()))
    }
}
