use boardcover::{
    Size, Square,
    queens::{
        Problem, count,
        obstacle::{Obstacle, obstacle},
        rules::Line,
        textbook,
    },
};
use proptest::prelude::*;

use crate::{problem, questions::questions, seeded};

#[test]
fn each_obstacle_is_named_with_its_figures() {
    let (first, second) = (Square::new(0, 0), Square::new(2, 2));
    for (words, queens, expected) in [
        ("8 r1c1-r3c3", 5, Obstacle::FixedConflict { first, second }),
        ("8 attacks r1c1-r3c3", 1, Obstacle::TooManyFixed { fixed: 2 }),
        ("8", 0, Obstacle::NoQueens),
        ("3 attacks", 10, Obstacle::TooFewSquares { squares: 9 }),
        ("8", 1024, Obstacle::TooFewLines { line: Line::Row, lines: 8 }),
        ("8x3", 4, Obstacle::TooFewLines { line: Line::Column, lines: 3 }),
        ("3 r1c1", 1, Obstacle::FixedLeaveOpen { first: Square::new(1, 2), open: 2 }),
        ("3 r2c2", 2, Obstacle::NoRoom { room: 0 }),
        ("8", 3, Obstacle::TooFewQueens { empty_rows: 5, empty_cols: 5, rim: 16, reach: 12 }),
        ("3x9", 2, Obstacle::TooFewQueens { empty_rows: 1, empty_cols: 7, rim: 7, reach: 4 }),
    ] {
        assert_eq!(obstacle(&problem(words), queens), Some(expected), "{words}, {queens}");
    }
}

#[test]
fn the_fewest_queens_are_never_called_too_few() {
    for (rows, cols) in (1..=7).flat_map(|rows| (rows..=11).map(move |cols| (rows, cols))) {
        let problem = Problem::new(Size::new(rows, cols).unwrap()).unwrap().allowing_attacks(true);
        let (fewest, _) = count::fewest(&problem).unwrap();
        assert_eq!(obstacle(&problem, fewest), None, "{rows}x{cols}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn an_obstacle_means_that_there_is_no_placement((problem, queens) in questions()) {
        let is_possible = !textbook::placements(&problem, queens).is_empty();
        prop_assert!(!is_possible || obstacle(&problem, queens).is_none());
    }
}
