use boardcover::{
    Count, InputError, Size, Square,
    tromino::{
        Board,
        counting::{Sweep, count_by_hole},
    },
};

use crate::{board, exhaustive, with_every_hole};

fn count(board: Board) -> Count {
    Sweep::new(board).unwrap().run(&mut || false).unwrap()
}

fn by_hole(size: Size) -> Vec<Count> {
    let mut counts = Vec::new();
    while (counts.len() as u64) < size.area() {
        count_by_hole(size, &mut counts, &mut || true).unwrap();
    }
    counts
}

#[test]
fn squares_match_a233807() {
    let known =
        [1, 4, 0, 16, 128, 162, 34528, 943096, 1193600, 3525377600, 480585761344, 2033502499954];
    for (side, known) in (1..).zip(known) {
        let total = match side % 3 {
            0 => count(board(side, side, None)),
            _ => by_hole(Size::square(side).unwrap()).into_iter().sum(),
        };
        assert_eq!(total, known, "{side} × {side}");
    }
}

#[test]
fn strips_match_a046984_and_a084478() {
    for (rows, known) in [(4, &[4, 18, 88, 468, 2672, 16072][..]), (5, &[0, 72, 384, 8544, 76800])]
    {
        for (third, &known) in (1..).zip(known) {
            assert_eq!(count(board(rows, 3 * third, None)), known);
        }
    }
}

#[test]
fn a_chessboard_without_a_corner_has_30355() {
    assert_eq!(count(board(8, 8, Some(Square::new(7, 0)))), 30355);
}

#[test]
fn small_boards_match_an_exhaustive_search() {
    for (rows, cols) in (1..=8).flat_map(|rows| (1..=8).map(move |cols| (rows, cols))) {
        let counts: Vec<_> = with_every_hole(rows, cols).map(count).collect();
        for (board, count) in with_every_hole(rows, cols).zip(&counts) {
            assert_eq!(count.to_string(), exhaustive::count(board).to_string(), "{board:?}");
        }
        assert_eq!(by_hole(Size::new(rows, cols).unwrap()), counts[1..]);
    }
}

#[test]
fn counts_past_64_bits_are_exact() {
    for board in [board(14, 20, Some(Square::new(6, 11))), board(6, 60, None)] {
        assert_eq!(count(board).to_u64(), None);
        assert_eq!(count(board).to_string(), exhaustive::count(board).to_string());
    }
}

#[test]
fn the_longest_count_is_the_same_from_either_end_and_in_slices() {
    let mut sweep = Sweep::new(board(14, 98, Some(Square::new(3, 10)))).unwrap();
    let mut progress = sweep.progress();
    let sliced = loop {
        if let Some(count) = sweep.run(&mut || true) {
            break count;
        }
        assert!(progress < sweep.progress() && sweep.progress() < 1.0);
        progress = sweep.progress();
    };
    assert!(sliced.to_string().len() > 100);
    assert_eq!(sliced, count(board(98, 14, Some(Square::new(87, 10)))));
}

#[test]
fn the_limits_are_named() {
    assert!(Sweep::new(board(100, 14, None)).is_ok());
    for board in [board(15, 15, None), board(2, 101, None), board(1 << 30, 1 << 30, None)] {
        let refusal = Sweep::new(board).unwrap_err();
        assert_eq!(refusal, InputError::TooLargeToCount { shorter: 14, longer: 100 });
    }
    let refusal = count_by_hole(Size::new(4, 16).unwrap(), &mut Vec::new(), &mut || false);
    assert_eq!(refusal, Err(InputError::BoardTooLarge { most: 14 }));
}
