//! The tromino traces, against a replay of the recursion.

use boardcover::{
    Size, Square,
    tromino::{Board, divide::SubBoard},
};
use boardcover_views::tromino::steps::{Action, StepOrder, Trace};
use proptest::{prelude::*, test_runner::RngSeed};

fn board(k: u32, row: u32, col: u32) -> Board {
    let side = 1 << k;
    Board::new(Size::square(side).unwrap(), Some(Square::new(row % side, col % side))).unwrap()
}

/// For each step: its action, the board in hand, the running calls and the pieces laid.
fn replay(board: SubBoard, laid: &mut u64, steps: &mut Vec<(Action, SubBoard, u32, u64)>) {
    steps.push((Action::Enter, board, board.depth, *laid));
    if board.k > 1 {
        steps.push((Action::Split, board, board.depth + 1, *laid));
        steps.push((Action::FindHole, board, board.depth + 1, *laid));
    }
    if board.k > 0 {
        *laid += 1;
        steps.push((Action::Lay, board, board.depth + 1, *laid));
    }
    if board.k > 1 {
        board.quadrants().into_iter().for_each(|quadrant| replay(quadrant, laid, steps));
    }
    steps.push((Action::Leave, board, board.depth, *laid));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 32,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn seeking_equals_stepping(k in 0..=5u32, row: u32, col: u32) {
        let board = board(k, row, col);
        let trace = Trace::new(board, StepOrder::DepthFirst).unwrap();
        let mut steps = Vec::new();
        replay(SubBoard::whole(board).unwrap(), &mut 0, &mut steps);
        prop_assert_eq!(trace.at(steps.len() as u64), None);
        for (number, &(action, in_hand, depth, laid)) in steps.iter().enumerate() {
            let found = trace.at(number as u64).unwrap().snapshot();
            let part = found.path.last().unwrap();
            prop_assert_eq!((found.action, found.depth, found.laid), (action, depth, laid.into()));
            prop_assert_eq!((part.origin, part.k, part.hole), (in_hand.origin, in_hand.k, in_hand.hole));
            let next_within = |most: u32| {
                let next = (number + 1..steps.len()).find(|&later| steps[later].2 <= most);
                next.unwrap_or(steps.len() - 1) as u64
            };
            prop_assert_eq!(found.over, next_within(depth));
            prop_assert_eq!(found.out, next_within(depth.saturating_sub(1)));
        }
    }

    #[test]
    fn a_level_lays_the_pieces_of_one_depth(k in 0..=5u32, row: u32, col: u32) {
        let board = board(k, row, col);
        let trace = Trace::new(board, StepOrder::ByLevel).unwrap();
        let mut calls = Vec::new();
        replay(SubBoard::whole(board).unwrap(), &mut 0, &mut calls);
        calls.retain(|call| call.0 == Action::Lay);
        for step in 0..=trace.last_step() {
            let moment = trace.at(step).unwrap();
            let is_laid = |board: SubBoard| u64::from(board.depth) < step / 2;
            prop_assert!(calls.iter().all(|call| moment.has_laid(call.1.centre()) == is_laid(call.1)));
            prop_assert_eq!(moment.snapshot().laid, calls.iter().filter(|it| is_laid(it.1)).count() as u64);
        }
    }
}

/// Step numbers are in links. A change that fails this test breaks those links.
#[test]
fn step_numbers_stay_as_released() {
    let last = |k, order| Trace::new(board(k, 0, 0), order).unwrap().last_step();
    assert_eq!([0, 1, 2, 3, 4].map(|k| last(k, StepOrder::DepthFirst)), [1, 2, 16, 72, 296]);
    assert_eq!([0, 1, 3, 30].map(|k| last(k, StepOrder::ByLevel)), [1, 3, 7, 61]);
    assert_eq!(last(30, StepOrder::DepthFirst), 1_345_075_088_707_988_136);

    let at = |k, step| {
        let found =
            Trace::new(board(k, 1, 2), StepOrder::DepthFirst).unwrap().at(step).unwrap().snapshot();
        let part = found.path.last().unwrap();
        format!("{:?} {} at {}, {} laid", found.action, part.side, part.origin, found.laid)
    };
    assert_eq!(at(3, 3), "Lay 8 at r1c1, 1 laid");
    assert_eq!(at(3, 40), "FindHole 4 at r5c1, 11 laid");
    assert_eq!(at(30, 1 << 60), "Lay 2 at r766958445c920350131, 329406144173384855 laid");
}

#[test]
fn the_text_shows_the_pieces_laid_so_far() {
    let text = |k, step| {
        Trace::new(board(k, 1, 1), StepOrder::DepthFirst).unwrap().at(step).unwrap().text()
    };
    assert_eq!(text(2, 5).unwrap(), "2 2 . .\n2 # 1 .\n. 1 1 .\n. . . .\n");
    assert_eq!(text(30, 5), None);
}
