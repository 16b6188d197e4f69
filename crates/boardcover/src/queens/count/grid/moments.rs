//! What the queens' rows and columns say about their diagonals.
//!
//! Measure from the board's centre, in half squares. A queen in row x and column y has the
//! diagonals y − x and y + x, whose squares add up to 2x² + 2y². So the rows and columns that have
//! queens settle the sums of the diagonals and of their squares, however the queens are placed.

use crate::{
    Size,
    queens::{MAX_SIDE, bitboard::bits, marks::Diagonals},
};

/// Sums over a set of diagonals, of how far they are from the centre.
#[derive(Clone, Copy, Default)]
pub(super) struct Moments {
    pub down: i32,
    pub up: i32,
    /// The sum of the squares, for both directions.
    pub squares: i32,
}

impl Moments {
    /// For one queen in each of `rows` and `cols`.
    #[inline(always)]
    pub(super) fn of_lines(size: Size, rows: u64, cols: u64) -> Self {
        let ((x, xx), (y, yy)) = (sums(rows, size.rows() - 1), sums(cols, size.cols() - 1));
        Self { down: y - x, up: y + x, squares: 2 * (xx + yy) }
    }

    #[inline(always)]
    pub(super) fn of_diagonals(size: Size, diagonals: Diagonals) -> Self {
        let (down, downs) = sums(diagonals.down, 2 * MAX_SIDE + size.cols() - size.rows());
        let (up, ups) = sums(diagonals.up, size.rows() + size.cols() - 2);
        Self { down, up, squares: downs + ups }
    }

    /// The most that one diagonal adds to `squares`.
    pub(super) fn largest_square(size: Size) -> i32 {
        (size.rows() + size.cols() - 2).pow(2) as i32
    }

    pub(super) fn less(self, part: Self) -> Self {
        let (down, up) = (self.down - part.down, self.up - part.up);
        Self { down, up, squares: self.squares - part.squares }
    }

    /// Whether so many down and up diagonals could have these moments. The squares of n numbers
    /// with the sum s add up to at least s² / n, and for n = 1 to just that.
    pub(super) fn could_be_of(self, downs: i32, ups: i32) -> bool {
        let (d, u) = (downs.max(1), ups.max(1));
        let excess = self.squares * d * u - self.down.pow(2) * u - self.up.pow(2) * d;
        let are_sums_possible = (downs > 0 || self.down == 0) && (ups > 0 || self.up == 0);
        are_sums_possible && if d * u == 1 { excess == 0 } else { excess >= 0 }
    }
}

/// The sum of the lines' distances from the centre, and of their squares.
#[inline(always)]
fn sums(lines: u64, twice_centre: u32) -> (i32, i32) {
    let distances = bits(lines).map(|line| 2 * line as i32 - twice_centre as i32);
    distances.fold((0, 0), |(sum, squares), it| (sum + it, squares + it * it))
}
