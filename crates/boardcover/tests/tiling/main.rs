//! Building and counting tilings.

mod counting;
mod divide;
mod exhaustive;
mod rectangles;
#[path = "../common/tiling.rs"]
mod validator;

use boardcover::{
    Size, Square,
    tromino::{Board, Tiling},
};

fn board(rows: u32, cols: u32, hole: Option<Square>) -> Board {
    Board::new(Size::new(rows, cols).unwrap(), hole).unwrap()
}

/// The rectangle with no hole, then with each square in turn as the hole.
fn with_every_hole(rows: u32, cols: u32) -> impl Iterator<Item = Board> {
    let holes = Size::new(rows, cols).unwrap().squares().map(Some);
    [None].into_iter().chain(holes).map(move |hole| board(rows, cols, hole))
}

fn numbers(tiling: &Tiling) -> Vec<Vec<u64>> {
    let widen = |row: &[u32]| row.iter().map(|&number| number.into()).collect();
    tiling.grid().unwrap().rows().map(widen).collect()
}

fn assert_valid(tiling: &Tiling) {
    let hole = tiling.board().hole().map(|hole| (hole.row as usize, hole.col as usize));
    validator::assert_tiling(&numbers(tiling), hole);
}

fn assert_lookup_matches_grid(tiling: &Tiling) {
    let grid = tiling.grid().unwrap();
    for square in tiling.board().size().squares() {
        let laid = tiling.piece_at(square);
        assert_eq!(laid.map_or(0, |laid| laid.number), u64::from(grid.number_at(square)));
        assert!(laid.is_none_or(|laid| laid.piece.squares().contains(&square)));
    }
}
