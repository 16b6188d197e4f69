//! Prints the seconds taken to fill a 4096 × 4096 grid, for `npm run bench`.

use std::{error::Error, hint::black_box, time::Instant};

use boardcover::{
    Size, Square,
    tromino::{Board, MAX_GRID_SIDE, Tiling},
};

fn main() -> Result<(), Box<dyn Error>> {
    let board = Board::new(Size::square(MAX_GRID_SIDE)?, Some(Square::new(1234, 2345)))?;
    let start = Instant::now();
    let grid = black_box(Tiling::new(black_box(board))?.grid()?);
    println!("{}", start.elapsed().as_secs_f64());
    drop(grid);
    Ok(())
}
