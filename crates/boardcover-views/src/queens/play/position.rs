//! A position built by hand, and what it controls.

use boardcover::{
    InputError, Square, Squares,
    queens::{
        Problem,
        rules::{Line, conflicts, open_squares},
    },
};
use serde::Serialize;
use tsify::Tsify;

/// What can be told about a position without a search.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct QueensPosition {
    /// The problem whose placements complete the position: all its queens are fixed, and mirror
    /// images count separately.
    pub start: Problem,
    /// The queens that the player may move.
    pub movable: Squares,
    /// The number of squares that no queen controls.
    pub open: u32,
    /// Whether the queens, however many, are a placement.
    pub is_placement: bool,
}

impl QueensPosition {
    /// The position with `queens` put down beside the fixed queens of `problem`.
    pub fn new(problem: &Problem, queens: &[Square]) -> Result<Self, InputError> {
        let fixed = problem.fixed();
        let all: Squares = fixed.iter().chain(queens).copied().collect();
        let start = problem.clone().up_to_symmetry(false)?.with_queens(all.clone())?;
        Ok(Self {
            is_placement: start.is_placement(&all),
            movable: queens.iter().copied().filter(|queen| !fixed.contains(queen)).collect(),
            open: open_squares(problem.size(), &all).count() as u32,
            start,
        })
    }

    /// Whether the queens, as they stand, are a placement of `queens` queens.
    pub fn is_won(&self, queens: u32) -> bool {
        self.is_placement && self.start.fixed().len() == queens as usize
    }

    /// The attacks that break the rules, each between neighbours on a line.
    pub(super) fn clashes(&self) -> Vec<(Square, Square)> {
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
