//! The searches behind Play, as tasks. A position is the value of `pieces`.

use boardcover::tromino::Board;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{
    position::TrominoPosition,
    search::{FinishingSearch, Outlook},
};
use crate::task::{Slice, Sliced, Task, Worker};

/// Finding whether a position can be finished.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Finishing {
    pub board: Board,
    pub pieces: String,
    #[serde(default)]
    pub search: FinishingSearch,
}

impl Task for Finishing {
    type Answer = Outlook;

    fn run(mut self, worker: &mut Worker) -> Slice<Self> {
        let position = TrominoPosition::parse(&self.pieces, self.board)?;
        Ok(Sliced::of(self.search.run(&position, &mut worker.out_of_time), self, None))
    }
}

/// Finding the latest of the `earlier` positions that can be finished.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Retracing {
    board: Board,
    earlier: Vec<String>,
    #[serde(default)]
    search: FinishingSearch,
}

impl Task for Retracing {
    /// The moves back to it, or 0 if there is none.
    type Answer = usize;

    fn run(mut self, worker: &mut Worker) -> Slice<Self> {
        let positions =
            self.earlier.iter().map(|pieces| TrominoPosition::parse(pieces, self.board));
        let positions: Vec<_> = positions.collect::<Result<_, _>>()?;
        Ok(Sliced::of(self.search.way_back(&positions, &mut worker.out_of_time), self, None))
    }
}
