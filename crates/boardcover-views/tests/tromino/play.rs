//! Moves by hand, and the search that finishes them.

use boardcover::{
    InputError, Size, Square,
    tromino::{Board, Shape},
};
use boardcover_views::{
    link::Refusal,
    tromino::play::{DeadEnd, FinishingSearch, Outlook, TrominoPosition},
};
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

use crate::validator::assert_tiling;

fn position(size: &str, hole: &str, pieces: &str) -> Result<TrominoPosition, Refusal> {
    TrominoPosition::parse(pieces, Board::new(Size::parse(size, 99)?, hole.parse().ok())?)
}

fn outlook(position: &TrominoPosition) -> Outlook {
    FinishingSearch::default().run(position, || false).unwrap()
}

/// Random pieces on a board whose area allows a tiling.
fn positions(longest: u32, most_pieces: usize) -> impl Strategy<Value = TrominoPosition> {
    let moves = vec((0..256usize, 0..4usize), 0..most_pieces);
    (2..=longest, 2..=longest, 0..256usize, moves).prop_map(|(rows, cols, hole, moves)| {
        let size = Size::new(rows, cols - u32::from(rows * cols % 3 == 2)).unwrap();
        let square = |index| size.square_at(index % size.area() as usize);
        let hole = (size.area() % 3 == 1).then(|| square(hole));
        let mut position = TrominoPosition::new(Board::new(size, hole).unwrap()).unwrap();
        for (index, shape) in moves {
            if let Some(piece) = position.fitting(square(index), Shape::ALL[shape]) {
                position.lay(piece).unwrap();
            }
        }
        position
    })
}

/// Tries every 2 × 2 box, less one square, over the first open square.
fn can_cover(open: &[(i32, i32)]) -> bool {
    let Some(&(row, col)) = open.first() else { return true };
    [col - 1, col].into_iter().any(|left| {
        let square_box = [(row, left), (row, left + 1), (row + 1, left), (row + 1, left + 1)];
        square_box.iter().filter(|&&gap| gap != (row, col)).any(|gap| {
            let is_left = |square: &&(i32, i32)| *square == gap || !square_box.contains(square);
            let rest: Vec<_> = open.iter().filter(is_left).copied().collect();
            rest.len() + 3 == open.len() && can_cover(&rest)
        })
    })
}

fn assert_finishes(position: &TrominoPosition, outlook: &Outlook) {
    let Outlook::Live { pieces } = outlook else { return };
    let (size, hole) = (position.board().size(), position.board().hole());
    let mut rows = vec![vec![0; size.cols() as usize]; size.rows() as usize];
    for (number, piece) in (1..).zip(position.pieces().iter().chain(pieces)) {
        for square in piece.squares() {
            rows[square.row as usize][square.col as usize] = number;
        }
    }
    assert_tiling(&rows, hole.map(|hole| (hole.row as usize, hole.col as usize)));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_search_agrees_with_brute_force(position in positions(8, 5)) {
        let board = position.board();
        let is_open = |&square: &Square| Some(square) != board.hole() && position.piece_at(square).is_none();
        let open: Vec<_> = board.size().squares().filter(is_open).map(|at| (at.row as i32, at.col as i32)).collect();
        let outlook = outlook(&position);
        prop_assert_eq!(matches!(outlook, Outlook::Live { .. }), can_cover(&open));
        assert_finishes(&position, &outlook);
    }

    #[test]
    fn pausing_and_saving_change_nothing(position in positions(16, 12)) {
        let mut search = FinishingSearch::default();
        let sliced = loop {
            match search.run(&position, || true) {
                Some(outlook) => break outlook,
                None => search = serde_json::from_value(serde_json::to_value(&search).unwrap()).unwrap(),
            }
        };
        assert_finishes(&position, &sliced);
        prop_assert_eq!(sliced, outlook(&position));
        prop_assert_eq!(TrominoPosition::parse(&position.to_string(), position.board()), Ok(position));
    }
}

#[test]
fn a_dead_end_says_why() {
    let why = |size, hole, pieces| match outlook(&position(size, hole, pieces).unwrap()) {
        Outlook::Dead { cause, squares, forced } => (cause, squares.len(), forced.len()),
        live => panic!("{live:?}"),
    };
    assert_eq!(why("4", "r4c4", "r1c2s4-r3c1s2"), (DeadEnd::Unreachable, 1, 0));
    assert_eq!(why("2x6", "none", "r1c3s4"), (DeadEnd::Area, 4, 0));
    assert_eq!(why("3x5", "none", ""), (DeadEnd::Exhausted, 15, 0));
}

#[test]
fn the_way_back_is_the_latest_position_that_can_be_finished() {
    let earlier =
        ["r1c2s4-r3c1s2", "r1c2s4", ""].map(|pieces| position("4", "r4c4", pieces).unwrap());
    let way_back = |earlier| FinishingSearch::default().way_back(earlier, || false);
    assert_eq!((way_back(&earlier), way_back(&earlier[..2])), (Some(3), Some(0)));
}

#[test]
fn a_piece_turns_through_all_shapes_and_lifts() {
    let mut position = position("8", "r1c1", "r4c4s1").unwrap();
    let square = Square::new(3, 3);
    let turns: Vec<_> = (0..4).map(|_| position.turn(square).unwrap().to_string()).collect();
    assert_eq!(turns, ["r4c4s2", "r4c4s4", "r4c4s3", "r4c4s1"]);
    assert_eq!(position.lift(Square::new(2, 3)).unwrap().to_string(), "r4c4s1");
    assert_eq!(position.to_string(), "");
}

#[test]
fn a_piece_with_no_room_stays() {
    let mut position = position("2", "r1c1", "r2c2s1").unwrap();
    assert_eq!(position.turn(Square::new(1, 1)), None);
    assert!(position.is_finished());
}

#[test]
fn bad_pieces_are_refused() {
    let overlap = |row, col| Err(Refusal::Overlap { square: Square::new(row, col) });
    assert_eq!(position("4", "r1c1", "r1c1s4"), overlap(0, 0));
    assert_eq!(position("4", "r1c1", "r2c2s4-r3c2s4"), overlap(2, 1));
    assert!(matches!(
        position("4", "r1c1", "r4c4s4"),
        Err(Refusal::Input(InputError::OffBoard { .. }))
    ));
    assert!(matches!(
        position("4", "r1c1", "r4294967295c1s4"),
        Err(Refusal::Input(InputError::OffBoard { .. }))
    ));
    assert_eq!(position("17", "r1c1", ""), Err(InputError::BoardTooLarge { most: 16 }.into()));
}
