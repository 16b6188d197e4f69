//! Right programs with bugs put in at random get no cause that a further case refutes.

use std::cell::Cell;

use boardcover::{
    Size, Square,
    judge::Puzzle,
    queens::check::{Case, Mistake, evidence_of},
    tromino::{
        Hole,
        check::{Question, check},
    },
};
use proptest::{
    array::{uniform2, uniform3},
    bool, option,
    prelude::*,
    sample::select,
    test_runner::{RngSeed, TestRunner},
};

use crate::{
    causes, judge, printing,
    programs::{Queens, Tromino, numbers},
    settings,
};

/// Runs `test`, which says whether a cause was named, on each mutant. Some must get one.
fn try_mutants<T: std::fmt::Debug>(mutants: impl Strategy<Value = T>, test: impl Fn(T) -> bool) {
    let config = ProptestConfig {
        cases: 120,
        rng_seed: RngSeed::Fixed(21),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let named = Cell::new(0);
    let count = |mutant| {
        named.set(named.get() + u32::from(test(mutant)));
        Ok(())
    };
    TestRunner::new(config).run(&mutants, count).unwrap();
    assert!(named.get() >= 5, "{named:?}");
}

#[test]
fn no_queens_cause_is_refuted() {
    let overlooks = || uniform3(option::weighted(0.12, select(&[0, 0, 1, 3, 4][..])));
    let short = || uniform2(bool::weighted(0.12).prop_map(i32::from));
    let bugs = (
        overlooks(),
        overlooks(),
        option::weighted(0.1, 1..5),
        short(),
        short(),
        bool::weighted(0.1),
    );
    try_mutants((bugs, any::<bool>()), |(bugs, is_classic)| {
        let (
            attack_overlooks,
            control_overlooks,
            reach,
            search_stops_short,
            control_stops_short,
            never_skips,
        ) = bugs;
        let mutant = Queens {
            attack_overlooks,
            control_overlooks,
            reach,
            search_stops_short,
            control_stops_short,
            never_skips,
        };
        let count = |side, queens| {
            mutant.placements(side, if is_classic { side } else { queens }).len() as u64
        };
        let report =
            judge(settings(Puzzle::Queens, if is_classic { "{n}" } else { "{n} {m}" }), |input| {
                let [side, queens] = numbers(input);
                printing(count(side, queens))
            });
        let named = causes(&report);
        for mistake in
            Mistake::ALL.iter().copied().filter(|it| named.iter().any(|name| name == it.name()))
        {
            let queens = if is_classic { 8 } else { 5 };
            let further = Case { size: Size::CHESSBOARD, queens, attacks: false };
            assert_eq!(evidence_of(mistake, further).found, count(8, queens as i32), "{mistake:?}");
        }
        !named.is_empty()
    });
}

#[test]
fn no_tromino_cause_is_refuted() {
    let from = || option::weighted(0.3, select(&[2, 2, 4, 8][..]));
    let quadrant = || option::weighted(0.3, (0..4, select(&[2, 2, 4, 8][..])));
    try_mutants(
        (quadrant(), quadrant(), from(), from(), 0..32, 0..32),
        |(skips, slips, rereads_counter, leans_down, row, col)| {
            let mutant = Tromino { skips, slips, rereads_counter, leans_down };
            let named =
                causes(&judge(settings(Puzzle::Tromino, "{side} {row0} {column0}"), |input| {
                    printing(mutant.grid(numbers(input)))
                }));
            let further = Question::new(
                Size::square(32).ok(),
                Some(Hole(Some(Square::new(row as u32, col as u32)))),
            )
            .unwrap();
            let report = check(&mutant.grid([32, row, col]), further).unwrap();
            let fitting: Vec<&str> = report.verdict().mistakes.iter().map(|it| it.name()).collect();
            assert!(
                report.verdict().is_valid()
                    || named.iter().all(|it| fitting.contains(&it.as_str())),
                "{named:?}"
            );
            !named.is_empty()
        },
    );
}
