//! The fast counter.
//!
//! [`count`], [`row`], [`fewest`] and [`heat`] answer a question in one call. A long count is
//! better run as a [`Job`], whose [`Task`]s can be stopped, watched and spread over threads.

mod branch;
pub mod estimate;
pub(super) mod grid;
mod halves;
pub mod instructions;
mod job;
mod kernel;
mod shard;
mod split;
mod sums;
pub mod task;

pub use job::{Answer, Goal, Job, Outcome};
pub use shard::Shard;
pub use task::{Slice, Tally, Task};

use self::instructions::Instructions;
use super::{Amount, Problem};
use crate::Count;

/// The number of placements of `queens` queens.
///
/// ```
/// use boardcover::{Size, queens::{Problem, count}};
/// let problem = Problem::new(Size::CHESSBOARD)?;
/// assert_eq!(count::count(&problem, 5), 728);
/// assert_eq!(count::count(&problem.up_to_symmetry(true)?, 5), 91);
/// # Ok::<(), boardcover::InputError>(())
/// ```
pub fn count(problem: &Problem, queens: u32) -> Count {
    Job::new(problem, Goal::Count(Amount::Exactly(queens))).solve().count
}

/// The number of placements for each number of queens, from 0 to the most that fit.
///
/// ```
/// use boardcover::{Size, queens::{Problem, count}};
/// assert_eq!(count::row(&Problem::new(Size::square(4)?)?), [0, 0, 0, 16, 2]);
/// # Ok::<(), boardcover::InputError>(())
/// ```
pub fn row(problem: &Problem) -> Vec<Count> {
    Job::new(problem, Goal::Row).solve().parts
}

/// The fewest queens that have a placement, and their count; `None` if fixed queens conflict.
///
/// ```
/// use boardcover::{Size, queens::{Problem, count}};
/// assert_eq!(count::fewest(&Problem::new(Size::square(11)?)?), Some((5, 2.into())));
/// # Ok::<(), boardcover::InputError>(())
/// ```
pub fn fewest(problem: &Problem) -> Option<(u32, Count)> {
    let answer = Job::new(problem, Goal::Count(Amount::Fewest)).solve();
    answer.queens.map(|queens| (queens, answer.count))
}

/// For each square, by row and then column, how many placements of `queens` queens put one there.
/// The squares of fixed queens get 0.
///
/// ```
/// use boardcover::{Size, queens::{Problem, count}};
/// assert_eq!(count::heat(&Problem::new(Size::square(3)?)?, 2), [2, 2, 2, 2, 0, 2, 2, 2, 2]);
/// # Ok::<(), boardcover::InputError>(())
/// ```
pub fn heat(problem: &Problem, queens: u32) -> Vec<Count> {
    Job::new(problem, Goal::Heat(queens)).solve().parts
}
