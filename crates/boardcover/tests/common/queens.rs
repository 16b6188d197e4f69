//! A brute force for queens that shares no rule, table or symmetry with the crate.

use boardcover::{Square, queens::Problem};

fn in_line(a: Square, b: Square) -> bool {
    let (down, across) = (a.row.abs_diff(b.row), a.col.abs_diff(b.col));
    down == 0 || across == 0 || down == across
}

/// Every placement of `queens` queens, in square order. Up to symmetry, only the first of each class.
///
/// It tries every set of squares, so keep to about 8 × 8, or 5 × 5 with attacks allowed.
pub(crate) fn placements(problem: &Problem, queens: u32) -> Vec<Vec<Square>> {
    let (rows, cols) = (problem.size().rows(), problem.size().cols());
    let board: Vec<Square> = (0..rows * cols).map(|at| Square::new(at / cols, at % cols)).collect();
    let mut found = Vec::new();
    each_set(&board, queens, problem.allows_attacks(), &mut Vec::new(), &mut |set| {
        if problem.fixed().iter().all(|fixed| set.contains(fixed))
            && board.iter().all(|&square| set.iter().any(|&queen| in_line(queen, square)))
            && (!problem.is_up_to_symmetry() || is_first_of_class(set, rows, cols))
        {
            found.push(set.to_vec());
        }
    });
    found
}

fn each_set(
    squares: &[Square],
    left: u32,
    attacks: bool,
    set: &mut Vec<Square>,
    visit: &mut impl FnMut(&[Square]),
) {
    if left == 0 {
        return visit(set);
    }
    for (index, &square) in squares.iter().enumerate() {
        if attacks || !set.iter().any(|&queen| in_line(queen, square)) {
            set.push(square);
            each_set(&squares[index + 1..], left - 1, attacks, set, visit);
            set.pop();
        }
    }
}

/// Turns the board four times, looking at it directly and in a mirror wherever it keeps its shape.
fn is_first_of_class(set: &[Square], rows: u32, cols: u32) -> bool {
    let (mut turned, mut shape) = (set.to_vec(), (rows, cols));
    (0..4).all(|_| {
        turned = turned.iter().map(|at| Square::new(at.col, shape.0 - 1 - at.row)).collect();
        shape = (shape.1, shape.0);
        let mut mirrored: Vec<_> =
            turned.iter().map(|at| Square::new(at.row, shape.1 - 1 - at.col)).collect();
        turned.sort();
        mirrored.sort();
        shape != (rows, cols) || (set <= &turned[..] && set <= &mirrored[..])
    })
}
