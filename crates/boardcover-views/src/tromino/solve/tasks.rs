//! The searches behind Solve, as tasks.

use boardcover::{
    Count, Size,
    tromino::{
        Board,
        counting::{Sweep, count_by_hole},
    },
};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{look::Look, words::tiling_rows};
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
