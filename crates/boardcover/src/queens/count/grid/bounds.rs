//! Two proofs that a grid needs more diagonals than the queens have, each tried on many at once.
//!
//! **Bishops.** Grid squares that share no diagonal, like peaceful bishops, need a diagonal each.
//! A queen has two diagonals, both of her own colour.
//!
//! **Weights.** Queens in the outer lines cannot have two central diagonals each. So give each
//! diagonal the weight [`Moments::largest_square`] less its own square. The moments tell the total
//! weight of the queens' diagonals. Now let each grid square take equal weight from both of its
//! diagonals. One of them holds a queen, so all that the squares take is within that total.
//!
//! Both are greedy, and prove most if the outer squares come first. The grids share their rows,
//! and each has a lane of the vectors here: a bit for bishops, and a byte for weights.

use std::array::from_fn;

use fearless_simd::{prelude::*, u8x32, u16x16, u64x4};

use super::{
    LONGEST_SIDE, OpenGrid,
    lines::{EmptyLines, line},
    moments::Moments,
};
use crate::{
    Size,
    queens::{bitboard::bits, count::instructions::hot_loop},
};

/// For each column, a bit for each of [`RUN`] sets that holds it.
type Run = [[u64; RUN / 64]; LONGEST_SIDE];
pub(super) const RUN: usize = 256;
const DIAGONALS: usize = 2 * LONGEST_SIDE;
/// Weights are rounded down to multiples of this, to fit in a byte.
const WEIGHT_UNIT: i32 = 6;

/// The sets of empty columns.
pub(super) struct ColumnSets {
    sets: Vec<EmptyLines>,
    runs: Vec<Run>,
}

impl ColumnSets {
    pub(super) fn new(sets: Vec<EmptyLines>) -> Self {
        let mut runs = vec![[[0; 4]; LONGEST_SIDE]; sets.len().div_ceil(RUN)];
        for (at, cols) in sets.iter().enumerate() {
            bits(cols.set).for_each(|col| runs[at / RUN][col][at % RUN / 64] |= 1 << (at % 64));
        }
        Self { sets, runs }
    }

    pub(super) fn len(&self) -> usize {
        self.sets.len()
    }

    /// The first `count` sets, a run at a time.
    pub(super) fn runs(&self, count: usize) -> impl Iterator<Item = (&Run, &[EmptyLines])> {
        self.runs.iter().zip(self.sets[..count.min(self.len())].chunks(RUN))
    }
}

/// The bounds for one set of empty rows.
pub(super) struct Bounds {
    /// Any of the grids, whose columns do not matter.
    grid: OpenGrid,
    /// The squares of the rows, row by row and column by column: each as its column and diagonals.
    orders: [Vec<[u8; 3]>; 2],
}

impl Bounds {
    pub(super) fn new(grid: OpenGrid) -> Self {
        let (mut rows, mut rest) = (Vec::new(), grid.rows.set);
        let twice_middle = rest.trailing_zeros() + rest.ilog2();
        while rest != 0 {
            let (first, last) = (rest.trailing_zeros(), rest.ilog2());
            let outermost = if first + last > twice_middle { last } else { first };
            rows.push(outermost);
            rest ^= 1 << outermost;
        }
        let (last_row, width) = (grid.size.rows() - 1, grid.size.cols());
        let square = |row, col| [col, col + last_row - row, row + col].map(|it| it as u8);
        let [mut by_rows, mut by_cols] = from_fn(|_| Vec::with_capacity(rows.len() * LONGEST_SIDE));
        for &row in &rows {
            by_rows.extend((0..width).map(|col| square(row, col)));
        }
        for col in (0..width).map(|turn| line(turn, width)) {
            by_cols.extend(rows.iter().map(|&row| square(row, col)));
        }
        Self { grid, orders: [by_rows, by_cols] }
    }

    /// The grids that pass both bounds, among those with the columns in `runs` that avoid one of
    /// the sets of columns in `fixed`.
    #[inline(always)]
    pub(super) fn promising<'a, S: Simd>(
        &self,
        simd: S,
        runs: impl Iterator<Item = (&'a Run, &'a [EmptyLines])>,
        fixed: &[u64],
    ) -> Vec<OpenGrid> {
        let mut few_bishops = Vec::new();
        for (run, sets) in runs {
            let mut is_in = u64x4::splat(simd, 0);
            for &cols in fixed {
                let mut avoids = u64x4::splat(simd, u64::MAX);
                for col in bits(cols) {
                    avoids &= !u64x4::load_array_ref(simd, &run[col]);
                }
                is_in |= avoids;
            }
            for order in &self.orders {
                if *is_in != [0; 4] {
                    is_in &= !hot_loop(
                        simd,
                        #[inline(always)]
                        || self.too_many_bishops(simd, run, order),
                    );
                }
            }
            for (sets, is_in) in sets.chunks(64).zip(*is_in) {
                few_bishops.extend(bits(is_in).filter_map(|at| sets.get(at)));
            }
        }
        let (weights, mut kept) = (weights(self.grid.size), Vec::new());
        for sets in few_bishops.chunks(32) {
            let taken = hot_loop(
                simd,
                #[inline(always)]
                || self.weight_taken(simd, sets, &weights),
            );
            for (&cols, &taken) in sets.iter().zip(taken.as_flattened()) {
                let grid = OpenGrid { cols, ..self.grid };
                let most = 2 * grid.queens as i32 * Moments::largest_square(grid.size);
                if i32::from(taken) * WEIGHT_UNIT <= most - grid.moments().squares {
                    kept.push(grid);
                }
            }
        }
        kept
    }

    #[inline(always)]
    fn too_many_bishops<S: Simd>(&self, simd: S, on_grid: &Run, order: &[[u8; 3]]) -> u64x4<S> {
        let none = u64x4::splat(simd, 0);
        let (mut downs, mut ups) = ([none; DIAGONALS], [none; DIAGONALS]);
        for &[col, down, up] in order {
            let (down, up) = (&mut downs[down as usize], &mut ups[up as usize]);
            let bishop = u64x4::load_array_ref(simd, &on_grid[col as usize]) & !(*down | *up);
            (*down, *up) = (*down | bishop, *up | bishop);
        }
        // Each lane counts down the queens, who are under 16, in binary, and fails if it has to borrow.
        let OpenGrid { size, queens, .. } = self.grid;
        let all = !none;
        let mut digits = [1, 2, 4, 8].map(|digit| if queens & digit == 0 { none } else { all });
        let (mut too_many, mut is_odd) = (none, [none; 2]);
        for colours in ups[..(size.rows() + size.cols()) as usize].as_chunks::<2>().0 {
            for (&bishop, is_odd) in colours.iter().zip(&mut is_odd) {
                // Every second bishop of a colour takes another queen.
                *is_odd ^= bishop;
                let mut borrow = bishop & *is_odd;
                for digit in &mut digits {
                    *digit ^= borrow;
                    borrow &= *digit;
                }
                too_many |= borrow;
            }
        }
        too_many
    }

    /// The weight that the squares of each of up to 32 grids can take, given their columns.
    #[inline(always)]
    fn weight_taken<S: Simd>(
        &self,
        simd: S,
        sets: &[EmptyLines],
        weights: &[u8; DIAGONALS],
    ) -> [[u16; 16]; 2] {
        let mut on_grid = [u8x32::splat(simd, 0); LONGEST_SIDE];
        for (at, cols) in sets.iter().enumerate() {
            bits(cols.set).for_each(|col| on_grid[col][at] = u8::MAX);
        }
        let mut full = [u8x32::splat(simd, 0); DIAGONALS];
        for (lanes, &weight) in full.iter_mut().zip(weights) {
            *lanes = u8x32::splat(simd, weight);
        }
        let none = (u16x16::splat(simd, 0), u16x16::splat(simd, 0));
        let mut most = none;
        for order in &self.orders {
            let (mut downs, mut ups, mut total) = (full, full, none);
            for &[col, down, up] in order {
                let (down, up) = (&mut downs[down as usize], &mut ups[up as usize]);
                let taken = on_grid[col as usize] & down.min(*up);
                (*down, *up) = (*down - taken, *up - taken);
            }
            for (&full, &left) in full.iter().zip(&ups) {
                let taken = (full - left).widen();
                total = (total.0 + taken.0, total.1 + taken.1);
            }
            most = (most.0.max(total.0), most.1.max(total.1));
        }
        [*most.0, *most.1]
    }
}

/// The weights of the diagonals of either direction, from one corner to the other.
fn weights(size: Size) -> [u8; DIAGONALS] {
    let last = (size.rows() + size.cols() - 2) as i32;
    let weight = |at: i32| Moments::largest_square(size) - (2 * at - last).pow(2);
    from_fn(|at| (weight(at as i32).max(0) / WEIGHT_UNIT) as u8)
}
