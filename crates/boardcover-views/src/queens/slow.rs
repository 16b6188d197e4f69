//! Counts that would take days, and a question like each that would not.

use boardcover::{
    Size,
    queens::{Problem, count::estimate::rough_seconds, obstacle::obstacle},
};
use serde::Serialize;
use tsify::Tsify;

const TWO_DAYS: f64 = 2.0 * 24.0 * 60.0 * 60.0;
/// What one core may take over the question that is offered instead.
const QUICK_SECONDS: f64 = 2.0;
/// No larger board is worth trying for it.
const LONGEST_QUICK_SIDE: u32 = 17;

/// A smaller board of the same shape, as full of queens, with none of them fixed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct QuickerQuestion {
    pub size: Size,
    pub queens: u32,
}

/// The nearest quick question, if counting `queens` queens on so many `cores` would take days.
pub fn quicker_question(problem: &Problem, queens: u32, cores: u32) -> Option<QuickerQuestion> {
    if rough_seconds(problem, queens) / f64::from(cores) < TWO_DAYS {
        return None;
    }
    let size = problem.size();
    let longer = size.rows().max(size.cols());
    (1..longer.min(LONGEST_QUICK_SIDE + 1)).rev().find_map(|side| {
        let scaled = |number: u32| (number * side).div_ceil(longer);
        let size = Size::new(scaled(size.rows()), scaled(size.cols())).ok()?;
        // More queens than lines fill the board by its area.
        let queens = if queens > longer { scaled(scaled(queens)) } else { scaled(queens) };
        let smaller = Problem::new(size).ok()?.allowing_attacks(problem.allows_attacks());
        let is_quick =
            obstacle(&smaller, queens).is_none() && rough_seconds(&smaller, queens) < QUICK_SECONDS;
        is_quick.then_some(QuickerQuestion { size, queens })
    })
}
