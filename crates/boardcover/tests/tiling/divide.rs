use boardcover::{Square, tromino::Tiling};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::{assert_lookup_matches_grid, assert_valid, board, numbers, with_every_hole};

fn tiling(k: u32, row: u32, col: u32) -> Tiling {
    Tiling::new(board(1 << k, 1 << k, Some(Square::new(row, col)))).unwrap()
}

#[test]
fn every_hole_to_k_5_is_tiled_with_golombs_number_of_pieces() {
    for k in 0..=5 {
        for board in with_every_hole(1 << k, 1 << k).skip(1) {
            let tiling = Tiling::new(board).unwrap();
            assert_valid(&tiling);
            assert_lookup_matches_grid(&tiling);
            let mut order = Vec::new();
            tiling.tile(&mut |laid| order.push(laid.number));
            assert!(order.into_iter().eq(1..=(4u64.pow(k) - 1) / 3));
        }
    }
}

#[test]
fn the_centre_comes_first_then_the_quadrants_in_reading_order() {
    assert_eq!(numbers(&tiling(2, 1, 1)), [[2, 2, 3, 3], [2, 0, 1, 3], [4, 1, 1, 5], [4, 4, 5, 5]]);
}

#[test]
fn the_lookup_equals_the_full_tiling_to_k_8() {
    for k in 6..=8 {
        let last = (1 << k) - 1;
        for (row, col) in [(0, 0), (last, 0), (63, 63), (0, 17), (last / 2, last), (41, last - 9)] {
            let tiling = tiling(k, row, col);
            assert_valid(&tiling);
            assert_lookup_matches_grid(&tiling);
            tiling.tile(&mut |laid| assert_eq!(tiling.piece_at(laid.piece.corner()), Some(laid)));
        }
    }
}

#[test]
fn a_grid_past_the_limit_is_refused() {
    assert_eq!(tiling(13, 0, 0).grid().unwrap_err().to_string(), "the limit is 4096 × 4096");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(30), ..Default::default() })]

    #[test]
    fn a_pieces_squares_agree_at_k_30(at in prop::array::uniform4(0..1u32 << 30)) {
        let tiling = tiling(30, at[0], at[1]);
        let laid = tiling.piece_at(Square::new(at[2], at[3])).unwrap();
        for square in laid.piece.squares() {
            prop_assert_eq!(tiling.piece_at(square), Some(laid));
        }
        // A centre at depth d lies on an odd multiple of half that depth's side.
        prop_assert_eq!(laid.depth, 29 - (laid.piece.origin.row + 1).trailing_zeros());
        prop_assert_eq!(tiling.piece_at(Square::new(at[0], at[1])), None);
    }
}
