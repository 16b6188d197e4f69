use boardcover::{
    Square,
    tromino::{Board, Hole, NoTiling, Tiling, obstacle::Remedies},
};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::{
    assert_lookup_matches_grid, assert_valid, board, exhaustive, numbers, with_every_hole,
};

fn every_board_to(side: u32) -> impl Iterator<Item = Board> {
    (1..=side).flat_map(move |rows| (1..=side).flat_map(move |cols| with_every_hole(rows, cols)))
}

#[test]
fn every_board_to_20_is_tiled_or_truly_has_no_tiling() {
    for board in every_board_to(20) {
        let to_cover = board.size().area() - u64::from(board.hole().is_some());
        match Tiling::new(board) {
            Ok(tiling) => assert_valid(&tiling),
            // The area settles these, and the search would be long.
            Err(_) if to_cover % 3 != 0 && to_cover > 60 => {}
            Err(_) => assert_eq!(exhaustive::count(board), 0, "{board:?}"),
        }
    }
}

#[test]
fn pieces_are_numbered_as_laid_and_found_directly() {
    for tiling in every_board_to(14).filter_map(|board| Tiling::new(board).ok()) {
        assert_lookup_matches_grid(&tiling);
        let mut order = Vec::new();
        tiling.tile(&mut |laid| order.push(laid.number));
        assert!(order.into_iter().eq(1..=tiling.board().piece_count()));
    }
}

#[test]
fn each_refusal_gives_its_reason() {
    let corner = Some(Square::new(0, 0));
    assert_eq!(board(8, 8, None).obstacle(), Some(NoTiling::Area { squares: 64.into() }));
    assert_eq!(board(6, 6, corner).obstacle(), Some(NoTiling::Area { squares: 35.into() }));
    assert_eq!(board(1, 1, None).obstacle(), Some(NoTiling::Area { squares: 1.into() }));
    assert_eq!(board(1, 6, None).obstacle(), Some(NoTiling::SideOfOne));
    assert_eq!(board(4, 1, corner).obstacle(), Some(NoTiling::SideOfOne));
    assert_eq!(board(4095, 3, None).obstacle(), Some(NoTiling::ThreeByOdd));
    assert_eq!(board(5, 5, Some(Square::new(0, 1))).obstacle(), Some(NoTiling::BadHole));
}

#[test]
fn the_bad_holes_are_the_known_ones() {
    let bad_holes = |rows, cols| {
        let bad = with_every_hole(rows, cols).skip(1).filter(|board| board.obstacle().is_some());
        bad.map(|board| Hole(board.hole()).to_string()).collect::<Vec<_>>()
    };
    assert_eq!(bad_holes(2, 8), ["r1c3", "r1c6", "r2c3", "r2c6"]);
    assert_eq!(bad_holes(5, 5).len(), 25 - 9);
    assert_eq!(bad_holes(5, 20), ["r3c2", "r3c19"]);
    assert_eq!(bad_holes(8, 5), ["r2c3", "r7c3"]);
    assert!(bad_holes(7, 7).is_empty());
}

#[test]
fn a_remedy_is_offered_whenever_one_exists() {
    for refused in every_board_to(12).filter(|board| board.obstacle().is_some()) {
        let (remedies, rows, cols) =
            (Remedies::of(refused), refused.size().rows(), refused.size().cols());
        let works = |board: Board| board.obstacle().is_none();
        assert_eq!(remedies.without_hole, works(board(rows, cols, None)));
        match remedies.hole {
            Some(hole) => assert!(works(board(rows, cols, Some(hole)))),
            None => assert!(!with_every_hole(rows, cols).skip(1).any(works), "{refused:?}"),
        }
    }
    assert_eq!(Remedies::of(board(3, 3, None)).side_as_power, Some(8));
}

/// A link must show the same tiling for ever. If this fails, mend the code and not the figure.
#[test]
fn the_construction_never_changes() {
    let five = Tiling::new(board(5, 5, Some(Square::new(2, 2)))).unwrap();
    assert_eq!(
        numbers(&five),
        [[1, 2, 2, 3, 3], [1, 1, 2, 4, 3], [5, 5, 0, 4, 4], [6, 5, 7, 8, 8], [6, 6, 7, 7, 8]]
    );
    let large = [board(99, 95, None), board(100, 94, Some(Square::new(40, 57)))];
    let tilings = every_board_to(20).chain(large).filter_map(|board| Tiling::new(board).ok());
    let fingerprint = tilings
        .flat_map(|tiling| numbers(&tiling).concat())
        .fold(0u64, |hash, number| (hash ^ number).wrapping_mul(0x100_0000_01b3));
    assert_eq!(fingerprint, 1_718_839_478_940_216_627);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), ..Default::default() })]

    #[test]
    fn middling_rectangles_are_tiled(rows in 6..90u32, cols in 6..90u32, at: (u32, u32)) {
        let hole = (rows * cols % 3 != 0).then_some(Square::new(at.0 % rows, at.1 % cols));
        match Tiling::new(board(rows, cols, hole)) {
            Ok(tiling) => assert_valid(&tiling),
            Err(_) => prop_assert_eq!(rows * cols % 3, 2),
        }
    }

    #[test]
    fn a_pieces_squares_agree_on_the_largest(short in 0..9u32, at: [u32; 4]) {
        let side = 4096 - short;
        let [hole, square] = [0, 2].map(|first| Square::new(at[first] % side, at[first + 1] % side));
        let tiling = Tiling::new(board(side, side, (side % 3 != 0).then_some(hole))).unwrap();
        let laid = tiling.piece_at(square).unwrap();
        prop_assert!(laid.number <= tiling.board().piece_count());
        for square in laid.piece.squares() {
            prop_assert_eq!(tiling.piece_at(square), Some(laid));
        }
    }
}
