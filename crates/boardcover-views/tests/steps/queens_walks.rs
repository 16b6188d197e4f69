//! What must hold for every walk, on random small questions.

use boardcover::{
    Size, Square,
    queens::{Problem, count},
};
use boardcover_views::queens::steps::{
    Finding, Method, QueensSnapshot, Search, SearchEvent, Target, Visit, Walk,
};
use proptest::{collection::vec, prelude::*, sample::Index, test_runner::RngSeed};

use crate::queens_reference::{Reference, describe};

const METHODS: [Method; 3] = [Method::Exercise, Method::Textbook, Method::Pruned];

/// A board of up to `most` a side, with any of the variations, and a number of queens.
fn questions(most: u32) -> impl Strategy<Value = (Problem, u32)> {
    let options = (prop::bool::weighted(0.2), prop::bool::weighted(0.2), vec(any::<Index>(), 0..3));
    (1..=most, 1..=most, options, 0..=most).prop_map(|(rows, cols, options, queens)| {
        let (attacks, unique, fixed) = options;
        let limit = if attacks { 4 } else { u32::MAX };
        let size = Size::new(rows.min(limit), cols.min(limit)).unwrap();
        let square = |index: &Index| size.square_at(index.index(size.area() as usize));
        let fixed: Vec<Square> = fixed.iter().filter(|_| !unique).map(square).collect();
        let problem = Problem::new(size).unwrap().allowing_attacks(attacks);
        (problem.up_to_symmetry(unique).unwrap().with_queens(fixed.into()).unwrap(), queens)
    })
}

fn searches() -> impl Strategy<Value = Search> {
    (questions(5), any::<Index>()).prop_map(|((problem, queens), method)| {
        let method = *method.get(&Method::all_for(&problem, queens));
        Search::new(problem, queens, method).unwrap()
    })
}

fn every_snapshot(search: &Search) -> Vec<QueensSnapshot> {
    let mut walk = Walk::new(search);
    let mut snapshots = vec![walk.snapshot()];
    while walk.forward() {
        snapshots.push(walk.snapshot());
    }
    snapshots
}

/// Travels in the shortest legs, taking up a bookmark for each as the page's workers do.
fn travel<'a>(search: &'a Search, from: &Walk<'a>, target: &Target) -> Walk<'a> {
    let mut bookmark = from.bookmark();
    loop {
        let leg = Walk::resume(search, &bookmark).travel(target, &mut || true);
        bookmark = leg.bookmark;
        if leg.arrived || leg.last {
            return Walk::resume(search, &bookmark);
        }
    }
}

fn step(number: usize) -> Target {
    Target::Step((number as u64).into())
}

/// A walk that came backwards may not know the totals in its tree.
fn without_totals(mut snapshot: QueensSnapshot) -> QueensSnapshot {
    snapshot.totals_known = false;
    for node in snapshot.tree.iter_mut().flatten() {
        (node.totals, node.target) = (None, None);
    }
    snapshot
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn seeking_equals_stepping(search in searches(), stops in vec(any::<Index>(), 8)) {
        let snapshots = every_snapshot(&search);
        let mut walk = Walk::new(&search);
        for number in stops.iter().map(|stop| stop.index(snapshots.len())) {
            walk = travel(&search, &walk, &step(number));
            prop_assert_eq!(&walk.snapshot(), &snapshots[number]);
        }
        let leg = walk.travel(&step(snapshots.len()), &mut || false);
        prop_assert!(leg.last && !leg.arrived);
    }

    #[test]
    fn back_undoes_forward(search in searches()) {
        let mut walk = travel(&search, &Walk::new(&search), &Target::End);
        for (number, expected) in every_snapshot(&search).into_iter().enumerate().rev() {
            prop_assert_eq!(without_totals(walk.snapshot()), without_totals(expected.clone()));
            if number % 7 == 0 {
                prop_assert_eq!(travel(&search, &walk, &step(number)).snapshot(), expected);
            }
            prop_assert_eq!(walk.back(), number > 0);
        }
    }

    #[test]
    fn solutions_are_the_fast_counters((problem, queens) in questions(7)) {
        for method in Method::all_for(&problem, queens) {
            let search = Search::new(problem.clone(), queens, method).unwrap();
            let mut walk = Walk::new(&search);
            let mut found = Vec::new();
            while walk.travel(&Target::Solution, &mut || false).arrived {
                let placement = walk.queens();
                prop_assert!(placement.len() == queens as usize && problem.is_placement(&placement));
                found.push(placement);
            }
            found.sort();
            found.dedup();
            prop_assert_eq!(walk.counters().solutions, found.len() as u64);
            prop_assert_eq!(count::count(&problem, queens), found.len() as u64);
        }
    }

    #[test]
    fn the_tree_leads_where_it_says(search in searches(), stop in any::<Index>()) {
        let snapshots = every_snapshot(&search);
        let walk = travel(&search, &Walk::new(&search), &step(stop.index(snapshots.len())));
        for (depth, level) in walk.snapshot().tree.iter().enumerate() {
            for node in level {
                let there = travel(&search, &walk, node.target.as_ref().unwrap());
                let stack = there.snapshot().stack;
                prop_assert_eq!((stack.len(), stack[depth].choice), (depth + 1, Some(node.choice)));
                prop_assert_eq!(there.counters().step > walk.counters().step, node.visit == Visit::Ahead);
                if let Some(totals) = node.totals {
                    let after = travel(&search, &there, &Target::Depth(depth as u32 + 1));
                    prop_assert_eq!(totals, after.counters() - there.counters());
                }
            }
        }
    }
}

#[test]
fn every_step_is_that_of_the_plain_recursion() {
    for size in [(1, 1), (3, 3), (4, 4), (5, 5), (6, 6), (2, 7), (6, 3)] {
        let size = Size::new(size.0, size.1).unwrap();
        for (queens, method) in (0..=7).flat_map(|queens| METHODS.map(|it| (queens, it))) {
            let search = Search::new(Problem::new(size).unwrap(), queens, method).unwrap();
            let mut walk = Walk::new(&search);
            let mut steps = vec![describe(walk.event())];
            while walk.forward() {
                steps.push(describe(walk.event()));
            }
            assert!(steps == Reference::steps(size, queens, method), "{size} {queens} {method}");
        }
    }
}

#[test]
fn a_step_back_into_a_large_subtree_replays_nothing() {
    let problem = Problem::new(Size::CHESSBOARD).unwrap();
    let search = Search::new(problem, 5, Method::Textbook).unwrap();
    let mut walk = travel(&search, &Walk::new(&search), &Target::End);
    let inside = walk.counters().step as usize - 2;
    assert!(walk.travel(&step(inside), &mut || panic!("that took hundreds of steps")).arrived);
    assert!(!walk.snapshot().totals_known);
    let expected = travel(&search, &Walk::new(&search), &step(inside)).snapshot();
    assert_eq!(travel(&search, &walk, &step(inside)).snapshot(), expected);
}

#[test]
fn the_largest_board_plays_from_the_start() {
    for method in METHODS {
        let problem = Problem::new(Size::square(32).unwrap()).unwrap();
        let search = Search::new(problem, 20, method).unwrap();
        let walk = travel(&search, &Walk::new(&search), &step(5000));
        assert_eq!(walk.counters().step, 5000);
        assert!(walk.snapshot().stack.len() <= 33);
    }
}

#[test]
fn only_the_pruned_search_allows_attacks() {
    let problem = Problem::new(Size::square(3).unwrap()).unwrap().allowing_attacks(true);
    assert_eq!(Search::new(problem.clone(), 8, Method::Textbook), None);
    let snapshots = every_snapshot(&Search::new(problem, 8, Method::Pruned).unwrap());
    assert_eq!(snapshots.last().unwrap().counters.solutions, 9);
    assert!(
        snapshots
            .iter()
            .any(|it| it.event == SearchEvent::Examine { finding: Finding::SpareQueens })
    );
}
