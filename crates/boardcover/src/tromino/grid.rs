//! A whole tiling in memory, as the exercise prints it.

use super::{Laid, MAX_GRID_SIDE, Shape, Tiling, divide::SubBoard, tiling::Recipe};
use crate::{InputError, Size, Square};

/// Sub-boards of this k are copied from a stamp. Four such stamps stay in the processor's cache.
const STAMP_K: u32 = 6;

/// The number of the piece on every square, with 0 on the hole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    size: Size,
    numbers: Vec<u32>,
}

impl Tiling {
    /// Every square's number, unless a side is longer than [`MAX_GRID_SIDE`].
    pub fn grid(&self) -> Result<Grid, InputError> {
        let mut grid = Grid::empty(self.board().size().at_most(MAX_GRID_SIDE)?);
        match self.recipe {
            Recipe::Divided(whole) if whole.k > STAMP_K => {
                grid.stamp(whole, &Shape::ALL.map(Grid::stamp_open_at));
            }
            _ => self.tile(&mut |laid| grid.lay(laid)),
        }
        Ok(grid)
    }
}

impl Grid {
    /// The number on `square`, which must be on the board.
    pub fn number_at(&self, square: Square) -> u32 {
        self.numbers[self.size.index_of(square)]
    }

    /// The numbers, a row at a time from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[u32]> {
        self.numbers.chunks_exact(self.size.cols() as usize)
    }

    fn empty(size: Size) -> Self {
        Self { size, numbers: vec![0; size.area() as usize] }
    }

    fn lay(&mut self, laid: Laid) {
        for square in laid.piece.squares() {
            self.numbers[self.size.index_of(square)] = laid.number as u32;
        }
    }

    /// The tiling of a stamp-sized board with its hole in one corner, numbered from 0.
    fn stamp_open_at(corner: Shape) -> Self {
        let (side, gap) = (1 << STAMP_K, corner.gap());
        let hole = Square::new(gap.row * (side - 1), gap.col * (side - 1));
        let call = SubBoard { origin: Square::new(0, 0), k: STAMP_K, hole, number: 0, depth: 0 };
        let mut stamp = Self::empty(Size::square(side).expect("the side is not 0"));
        call.tile(&mut |laid| stamp.lay(laid));
        stamp
    }

    /// Fills in `call`. A centre piece leaves each hole in a corner, so all but one of the
    /// stamp-sized sub-boards are one of four patterns, with a constant added to the numbers.
    fn stamp(&mut self, call: SubBoard, stamps: &[Self; 4]) {
        if call.k > STAMP_K {
            call.quadrants().into_iter().for_each(|quadrant| self.stamp(quadrant, stamps));
            return self.lay(call.centre());
        }
        let is_at_end = |index: u32| index == 0 || index == call.side() - 1;
        if !(is_at_end(call.hole.row - call.origin.row)
            && is_at_end(call.hole.col - call.origin.col))
        {
            return call.tile(&mut |laid| self.lay(laid));
        }
        let stamp = &stamps[call.quadrant_of(call.hole) as usize];
        for (row, pattern) in (call.origin.row..).zip(stamp.rows()) {
            let start = self.size.index_of(Square::new(row, call.origin.col));
            for (number, offset) in self.numbers[start..].iter_mut().zip(pattern) {
                *number = call.number as u32 + offset;
            }
        }
        self.numbers[self.size.index_of(call.hole)] = 0;
    }
}
