//! A position built by hand: what it controls, and how its completions spread over the board.

mod heat;
mod picture;

pub use heat::{Heat, HeatRange};
pub use picture::{Marks, scene, text};
use serde::Serialize;

use super::{Line, Problem, conflicts, open_squares};
use crate::{InputError, Square, Squares};

/// What can be told about a position without a search.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify), tsify(rename = "QueensPosition"))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Position {
    /// The problem whose placements complete the position: all its queens are fixed, and mirror
    /// images count separately.
    pub start: Problem,
    /// The queens that the player may move.
    pub movable: Squares,
    /// The number of squares that no queen controls.
    pub open: u32,
    /// Whether the queens are a placement as they stand, if M is their number.
    pub is_placement: bool,
}

impl Position {
    /// The position with `queens` put down beside the fixed queens of `problem`.
    ///
    /// ```
    /// use boardcover::{Size, Square, queens::{Problem, count, play::Position}};
    /// let position = Position::new(&Problem::new(Size::CHESSBOARD)?, &[Square::new(0, 0)])?;
    /// assert_eq!(position.open, 42);
    /// assert_eq!(count::count(&position.start, 8), 4);
    /// # Ok::<(), boardcover::InputError>(())
    /// ```
    pub fn new(problem: &Problem, queens: &[Square]) -> Result<Self, InputError> {
        let fixed = problem.fixed();
        let all: Squares = fixed.iter().chain(queens).copied().collect();
        Ok(Self {
            movable: queens.iter().copied().filter(|queen| !fixed.contains(queen)).collect(),
            open: open_squares(problem.size(), &all).count() as u32,
            is_placement: problem.is_placement(&all),
            start: problem.clone().up_to_symmetry(false)?.with_queens(all)?,
        })
    }

    /// The attacks that break the rules, each between neighbours on a line.
    fn clashes(&self) -> Vec<(Square, Square)> {
        let queens = if self.start.allows_attacks() { &[] } else { &self.start.fixed()[..] };
        let mut clashes: Vec<(Square, Square)> = Vec::new();
        // Pairs come in square order, so a queen's nearest victim on a line comes first.
        for (queen, victim) in conflicts(queens) {
            let line = Line::between(queen, victim);
            let mut own = clashes.iter().rev().take_while(|clash| clash.0 == queen);
            if own.all(|clash| Line::between(queen, clash.1) != line) {
                clashes.push((queen, victim));
            }
        }
        clashes
    }
}
