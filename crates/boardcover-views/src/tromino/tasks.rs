//! The searches behind the tromino views, as tasks. A position is the value of `pieces`.

use boardcover::{
    Count, Size,
    tromino::{
        Board,
        counting::{Sweep, count_by_hole},
    },
};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{
    play::{FinishingSearch, Outlook, TrominoPosition},
    solve::{Look, tiling_rows},
};
use crate::task::{Slice, Sliced, Task, Worker};

/// Counting a board's tilings.
#[derive(Serialize, Deserialize, Tsify)]
pub struct CountingTilings {
    board: Board,
    #[tsify(optional)]
    sweep: Option<Sweep>,
}

impl Task for CountingTilings {
    type Answer = Count;

    fn run(self, worker: &mut Worker) -> Slice<Self> {
        let mut sweep = self.sweep.map_or_else(|| Sweep::new(self.board), Ok)?;
        let (count, share) = (sweep.run(worker.out_of_time), sweep.progress());
        Ok(Sliced::of(count, Self { sweep: Some(sweep), ..self }, Some(share)))
    }
}

/// Counting the tilings for each hole, in reading order.
#[derive(Serialize, Deserialize, Tsify)]
pub struct CountingByHole {
    pub size: Size,
    pub counts: Vec<Count>,
}

impl Task for CountingByHole {
    type Answer = Vec<Count>;

    fn run(mut self, worker: &mut Worker) -> Slice<Self> {
        count_by_hole(self.size, &mut self.counts, worker.out_of_time)?;
        let share = self.counts.len() as f64 / self.size.area() as f64;
        Ok(if share < 1.0 {
            Sliced::Paused { task: self, share: Some(share) }
        } else {
            Sliced::Done(self.counts)
        })
    }
}

/// Numbering up to `count` rows of a tiling, from row `first`.
#[derive(Serialize, Deserialize, Tsify)]
pub struct NumberingRows {
    board: Board,
    look: Look,
    first: u32,
    count: u32,
}

impl Task for NumberingRows {
    /// The rows, or in English why there are none.
    type Answer = Result<Vec<Vec<u32>>, String>;

    fn run(self, _: &mut Worker) -> Slice<Self> {
        let rows = tiling_rows(self.board, self.look, self.first, self.count);
        Ok(Sliced::Done(rows.map_err(|cause| cause.to_string())))
    }
}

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
