//! Pictures of tilings, zooming, play by hand, and shared grids.

mod arguments;
mod figures;
mod play;
mod sharing;
#[path = "../../../boardcover/tests/common/tiling.rs"]
mod validator;
mod zoom;

use boardcover::{Size, Square, tromino::Board};

fn board(rows: u32, cols: u32, hole: Option<Square>) -> Board {
    Board::new(Size::new(rows, cols).unwrap(), hole).unwrap()
}

/// The rectangle with no hole, then with each square in turn as the hole.
fn with_every_hole(rows: u32, cols: u32) -> impl Iterator<Item = Board> {
    let holes = Size::new(rows, cols).unwrap().squares().map(Some);
    [None].into_iter().chain(holes).map(move |hole| board(rows, cols, hole))
}
