//! A whole tiling in memory, as the exercise prints it.

use super::{Laid, SubBoard};
use crate::{Size, Square};

/// The number of the piece on every square, with 0 on the hole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    size: Size,
    numbers: Vec<u32>,
}

impl Grid {
    /// The divide-and-conquer tiling of a whole board, unless it is too large to hold.
    pub fn divided(whole: SubBoard) -> Result<Self, crate::InputError> {
        let mut grid = Self::empty(Size::square(whole.side())?.at_most(super::MAX_GRID_SIDE)?);
        whole.tile(&mut |laid| grid.lay(laid));
        Ok(grid)
    }

    fn empty(size: Size) -> Self {
        Self { size, numbers: vec![0; size.area() as usize] }
    }

    fn lay(&mut self, laid: Laid) {
        for square in laid.piece.squares() {
            self.numbers[self.size.index_of(square)] = laid.number as u32;
        }
    }

    /// The number on `square`, which must be on the board.
    pub fn number_at(&self, square: Square) -> u32 {
        self.numbers[self.size.index_of(square)]
    }

    /// The numbers, a row at a time from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[u32]> {
        self.numbers.chunks_exact(self.size.cols() as usize)
    }
}
