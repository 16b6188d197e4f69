//! Published figures. The OEIS sequences start at N = 1.

use boardcover::{
    Count, Size,
    queens::{
        Amount, Problem,
        count::{Goal, fewest},
        textbook,
    },
};

use crate::solve_on_every_path;

fn count(problem: &Problem, queens: u32) -> Count {
    solve_on_every_path(problem, Goal::Count(Amount::Exactly(queens))).count
}

fn row(problem: &Problem) -> Vec<Count> {
    solve_on_every_path(problem, Goal::Row).parts
}

fn board(side: u32) -> Problem {
    Problem::new(Size::square(side).unwrap()).unwrap()
}

fn classes(problem: Problem) -> Problem {
    problem.up_to_symmetry(true).unwrap()
}

#[test]
fn the_exercises_table() {
    // Each row ends at M = N, and is 0 before the counts given.
    let table: [&[u64]; 10] = [
        &[1],
        &[4, 0],
        &[1, 8, 0],
        &[16, 2],
        &[16, 32, 10],
        &[120, 224, 4],
        &[8, 1262, 552, 40],
        &[728, 6912, 2456, 92],
        &[92, 7744, 38732, 10680, 352],
        &[8, 844, 83544, 241980, 49592, 724],
    ];
    for (side, counts) in (1..).zip(table) {
        let expected = [&vec![0; side as usize + 1 - counts.len()], counts].concat();
        assert_eq!(row(&board(side)), expected);
        let one_by_one: Vec<Count> = (0..=side).map(|queens| count(&board(side), queens)).collect();
        assert_eq!(one_by_one, expected);
        assert_eq!(count(&board(side), side + 1), 0);
    }
}

#[test]
fn the_textbook_search_gives_published_counts() {
    let found = |problem, queens| textbook::placements(&problem, queens).len();
    assert_eq!([4, 5, 6, 7, 8].map(|queens| found(board(8), queens)), [0, 728, 6912, 2456, 92]);
    assert_eq!([5, 8].map(|queens| found(classes(board(8)), queens)), [91, 12]);
    let attacking = board(5).allowing_attacks(true);
    assert_eq!([found(attacking.clone(), 3), found(classes(attacking), 3)], [186, 37]);
}

#[test]
fn the_benchmark_cases() {
    for (side, queens, expected) in
        [(11, 8, 832040), (12, 7, 840), (12, 9, 7777592), (12, 10, 10184636)]
    {
        assert_eq!(count(&board(side), queens), expected);
    }
}

#[test]
fn row_sums_are_a146303() {
    let sums = [1, 4, 9, 18, 58, 348, 1862, 10188, 57600, 376692, 2640422, 19469324];
    for (side, expected) in (1..).zip(sums) {
        assert_eq!(row(&board(side)).into_iter().sum::<Count>(), expected);
    }
}

fn assert_fewest(attacks: bool, queens: [u32; 12], all: [u64; 12], up_to_symmetry: [u64; 12]) {
    for at in 0..12 {
        let problem = board(at as u32 + 1).allowing_attacks(attacks);
        assert_eq!(fewest(&problem), Some((queens[at], all[at].into())));
        assert_eq!(fewest(&classes(problem)), Some((queens[at], up_to_symmetry[at].into())));
    }
}

#[test]
fn fewest_queens_are_a075324_a002568_and_a002567() {
    assert_fewest(
        false,
        [1, 1, 1, 3, 3, 4, 4, 5, 5, 5, 5, 7],
        [1, 4, 1, 16, 16, 120, 8, 728, 92, 8, 2, 840],
        [1, 1, 1, 2, 2, 17, 1, 91, 16, 1, 1, 105],
    );
}

#[test]
fn fewest_queens_with_attacks_are_a075458_a002564_and_a002563() {
    assert_fewest(
        true,
        [1, 1, 1, 2, 3, 3, 4, 5, 5, 5, 5, 6],
        [1, 4, 1, 12, 186, 4, 86, 4860, 114, 8, 2, 8],
        [1, 1, 1, 3, 37, 1, 13, 638, 21, 1, 1, 1],
    );
}

#[test]
fn fewest_queens_on_large_boards_are_a075324_and_a002568() {
    for (side, queens, expected) in [(13, 7, 24), (14, 8, 436), (17, 9, 12)] {
        assert_eq!(fewest(&board(side)), Some((queens, Count::from(expected))));
    }
}

#[test]
fn fewest_queens_with_attacks_on_large_boards_are_a075458_and_a002564() {
    for (side, queens, expected) in [(13, 7, 288), (14, 8, 4632), (17, 9, 124), (18, 9, 16)] {
        assert_eq!(fewest(&board(side).allowing_attacks(true)), Some((queens, expected.into())));
    }
    assert_eq!(count(&classes(board(13).allowing_attacks(true)), 7), 41);
}

#[test]
fn n_queens_are_a000170_and_a002562() {
    let all = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200];
    let up_to_symmetry = [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787];
    for (side, (all, up_to_symmetry)) in (1..).zip(all.into_iter().zip(up_to_symmetry)) {
        assert_eq!(count(&board(side), side), all);
        assert_eq!(count(&classes(board(side)), side), up_to_symmetry);
    }
    for (side, all) in (13..).zip([73712, 365596, 2279184, 14772512]) {
        assert_eq!(count(&board(side), side), all);
    }
}

#[test]
fn fewest_queens_on_rectangles_are_a299029() {
    for (cols, expected) in (1..).zip([1, 2, 3, 4, 4, 5, 5, 6, 5, 5, 5]) {
        for size in [Size::new(11, cols), Size::new(cols, 11)] {
            assert_eq!(fewest(&Problem::new(size.unwrap()).unwrap()).unwrap().0, expected);
        }
    }
}

#[test]
fn huge_counts_are_exact() {
    // Every square has at least 94 controllers, so any 20 squares may stay empty: C(1024, 20).
    let choose = (0..20u32).fold(num_bigint::BigUint::from(1u32), |c, i| c * (1024 - i) / (i + 1));
    let counted = count(&board(32).allowing_attacks(true), 1004);
    assert_eq!(counted.to_string(), choose.to_string());
}
