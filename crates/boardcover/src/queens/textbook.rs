//! Finding placements by plain backtracking.
//!
//! Go through the squares in reading order. Put a queen on one that is safe, place the others on
//! the squares after it, then take her back and try the next. When all the queens stand, keep the
//! placement if they control the whole board.
//!
//! ```text
//! Q . . .      Q . . .      Q . . .
//! . . Q .      . . Q .      . . . Q
//! . . . .      . . . .      . . . .
//! . . . .      . Q . .      . . . .
//! two down     a third      take two back, and move on
//! ```
//!
//! This is slow past 10 × 10, or 6 × 6 with attacks allowed. [`count`](super::count) is the fast
//! way, and is tested against this one.

use super::{Problem, controls, symmetry_class};
use crate::{Square, Squares};

/// Every placement of `queens` queens, in square order.
///
/// ```
/// use boardcover::{Size, queens::{Problem, textbook}};
/// let found = textbook::placements(&Problem::new(Size::square(4)?)?, 3);
/// assert_eq!(found.len(), 16);
/// assert_eq!(found[0].to_string(), "r1c1-r2c3-r4c2");
/// # Ok::<(), boardcover::InputError>(())
/// ```
pub fn placements(problem: &Problem, queens: u32) -> Vec<Squares> {
    let board: Vec<Square> = problem.size().squares().collect();
    let mut found = Vec::new();
    backtrack(problem, &board, queens, &mut Vec::new(), &mut found);
    found
}

/// Tries every way to add `left` more queens to `placed`, on `squares`.
fn backtrack(
    problem: &Problem,
    squares: &[Square],
    left: u32,
    placed: &mut Vec<Square>,
    found: &mut Vec<Squares>,
) {
    if left == 0 {
        if is_wanted(problem, placed) {
            found.push(placed.clone().into());
        }
        return;
    }
    for (index, &square) in squares.iter().enumerate() {
        if problem.allows_attacks() || !is_controlled(square, placed) {
            placed.push(square);
            backtrack(problem, &squares[index + 1..], left - 1, placed, found);
            placed.pop();
        }
    }
}

fn is_controlled(square: Square, queens: &[Square]) -> bool {
    queens.iter().any(|&queen| controls(queen, square))
}

/// Whether `queens` control the board and include the fixed ones. Up to symmetry, they must also
/// come first among their rotations and reflections.
fn is_wanted(problem: &Problem, queens: &[Square]) -> bool {
    let size = problem.size();
    size.squares().all(|square| is_controlled(square, queens))
        && problem.fixed().iter().all(|square| queens.contains(square))
        && (!problem.is_up_to_symmetry() || *symmetry_class(size, queens)[0] == *queens)
}
