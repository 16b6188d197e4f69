//! Why a count is 0, where that can be told without a search.

use serde::Serialize;

use super::{Problem, conflicts, open_squares, rules::Line};
use crate::{Size, Square};

/// A reason that no placement exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[non_exhaustive]
pub enum Obstacle {
    /// Two fixed queens attack each other.
    FixedConflict { first: Square, second: Square },
    /// There are `fixed` fixed queens, which is more than M.
    TooManyFixed { fixed: u32 },
    /// M is 0, so nothing is controlled.
    NoQueens,
    /// M is more than the board's `squares`.
    TooFewSquares { squares: u32 },
    /// Each queen needs a row and a column to herself, and there are only `lines` of `line`.
    TooFewLines { line: Line, lines: u32 },
    /// All M queens are fixed, and they leave `open` squares open, starting with `first`.
    FixedLeaveOpen { first: Square, open: u32 },
    /// The fixed queens leave safe squares for at most `room` more queens.
    NoRoom { room: u32 },
    /// M queens leave `empty_rows` and `empty_cols` without a queen. Only diagonals can control
    /// the squares where those cross. The outermost of them number `rim`, and the diagonals of
    /// M queens pass through at most `reach` of those.
    TooFewQueens { empty_rows: u32, empty_cols: u32, rim: u32, reach: u32 },
}

/// Why `problem` has no placement of `queens` queens. `None` leaves the question open.
///
/// ```
/// use boardcover::{Size, queens::{rules::Line, obstacle::{Obstacle, obstacle}, Problem}};
/// let problem = Problem::new(Size::CHESSBOARD)?;
/// assert_eq!(obstacle(&problem, 9), Some(Obstacle::TooFewLines { line: Line::Row, lines: 8 }));
/// assert_eq!(obstacle(&problem, 5), None);
/// # Ok::<(), boardcover::InputError>(())
/// ```
pub fn obstacle(problem: &Problem, queens: u32) -> Option<Obstacle> {
    let (size, fixed) = (problem.size(), problem.fixed());
    let peaceful = !problem.allows_attacks();
    if peaceful && let Some((first, second)) = conflicts(fixed).next() {
        return Some(Obstacle::FixedConflict { first, second });
    }
    let Some(to_place) = queens.checked_sub(fixed.len() as u32) else {
        return Some(Obstacle::TooManyFixed { fixed: fixed.len() as u32 });
    };
    if queens == 0 {
        return Some(Obstacle::NoQueens);
    }
    let lines = size.rows().min(size.cols());
    if peaceful && queens > lines {
        let line = if lines == size.rows() { Line::Row } else { Line::Column };
        return Some(Obstacle::TooFewLines { line, lines });
    }
    if u64::from(queens) > size.area() {
        return Some(Obstacle::TooFewSquares { squares: size.area() as u32 });
    }
    let open: Vec<Square> = open_squares(size, fixed).collect();
    if let (0, Some(&first)) = (to_place, open.first()) {
        return Some(Obstacle::FixedLeaveOpen { first, open: open.len() as u32 });
    }
    let room = room_among(&open);
    if peaceful && to_place > room {
        return Some(Obstacle::NoRoom { room });
    }
    too_few_queens(size, queens)
}

/// A bound on the queens that `squares` can hold, at one to a row and one to a column.
fn room_among(squares: &[Square]) -> u32 {
    let (rows, cols) = squares.iter().fold((0u32, 0u32), |(rows, cols), square| {
        (rows | 1 << square.row, cols | 1 << square.col)
    });
    rows.count_ones().min(cols.count_ones())
}

/// The bound of [`Obstacle::TooFewQueens`], which holds with attacks allowed too.
pub(super) fn too_few_queens(size: Size, queens: u32) -> Option<Obstacle> {
    let empty_rows = size.rows().saturating_sub(queens);
    let empty_cols = size.cols().saturating_sub(queens);
    // A diagonal meets a straight line once, and the rim of a rectangle twice.
    let (rim, reach) = match empty_rows.min(empty_cols) {
        0 | 1 => (empty_rows * empty_cols, 2 * queens),
        _ => (2 * (empty_rows + empty_cols) - 4, 4 * queens),
    };
    (rim > reach).then_some(Obstacle::TooFewQueens { empty_rows, empty_cols, rim, reach })
}
