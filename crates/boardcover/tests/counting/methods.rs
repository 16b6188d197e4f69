//! The methods that only large boards choose, against the usual search.

use boardcover::{
    Count,
    queens::{
        Amount, Problem, browse,
        count::{self, Goal, task::subtree_task},
    },
};

use crate::{counted, questions::problem, solve_on_every_path};

fn count(problem: &Problem, queens: u32) -> Count {
    solve_on_every_path(problem, Goal::Count(Amount::Exactly(queens))).count
}

/// A row never matches halves.
#[test]
fn matching_halves_agrees_with_the_row() {
    for words in ["12", "12 unique", "12x13", "13x11", "13 r1c2", "13 r7c7", "14 r2c9-r13c4"] {
        let (problem, row) = (problem(words), count::row(&problem(words)));
        for (queens, expected) in (0..).zip(&row).skip(row.len() - 3) {
            assert_eq!(count(&problem, queens), *expected, "{queens} on {words}");
        }
    }
}

/// A subtree never uses the grid method.
#[test]
fn the_grid_method_agrees_with_the_tree() {
    for (words, queens) in [
        ("13 r1c3", 7),
        ("13 r7c7", 7),
        ("11 attacks", 6),
        ("9x11 attacks", 5),
        ("11 attacks r1c1", 6),
        ("12 attacks r2c4-r2c8", 7),
    ] {
        let problem = problem(words);
        let expected = counted(subtree_task(&problem, queens, &[], &[]).run(&mut || false).tally);
        assert!(!expected.is_zero(), "{words}");
        assert_eq!(count(&problem, queens), expected, "{words}");
    }
}

#[test]
fn the_grid_methods_heat_is_that_of_the_placements() {
    for (words, queens) in [("10", 5), ("10 unique", 5), ("9 attacks r5c5", 5)] {
        let problem = problem(words);
        let every = problem.clone().up_to_symmetry(false).unwrap();
        let all: Vec<_> = browse::placements(&every, queens).collect();
        let through = |square| match problem.fixed().contains(&square) {
            true => 0,
            false => all.iter().filter(|placement| placement.contains(&square)).count() as u64,
        };
        let answer = solve_on_every_path(&problem, Goal::Heat(queens));
        assert_eq!(answer.parts, problem.size().squares().map(through).collect::<Vec<_>>());
        assert_eq!(answer.count, all.len() as u64);
    }
}
