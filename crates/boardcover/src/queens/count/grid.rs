//! A method of its own for very few queens, about half the board's side.
//!
//! The rows and columns that get no queen cross in a grid of squares that only diagonals can
//! control. Nearly every grid needs more diagonals than the queens have, so it pays to choose the
//! grid first. The empty rows are chosen by splitting branches; the rest is done here in one go.

use super::{Goal, Job};
use crate::{Size, queens::bitboard::bits};

/// Beyond this side, one choice of rows would overrun a slice.
const LONGEST_SIDE: u32 = 20;
/// With fewer grid squares for each queen, too many grids are possible.
const SQUARES_PER_QUEEN: u32 = 5;

/// What the grid of empty rows and columns says about a job.
pub(super) enum Outlook {
    /// Nothing of use.
    Silent,
    /// There is no placement.
    Hopeless,
    /// This method is the fastest.
    Promising,
}

pub(super) fn outlook(job: &Job) -> Outlook {
    let (problem, queens) = (&job.problem, job.queens);
    let sides = [problem.size().rows(), problem.size().cols()];
    let [rows, cols] = sides.map(|side| side.saturating_sub(queens));
    // A diagonal crosses the edge of the grid at most twice. With attacks the grid is only larger.
    if rows >= 2 && cols >= 2 && 2 * (rows + cols) - 4 > 4 * queens {
        return Outlook::Hopeless;
    }
    let is_plain = !problem.allows_attacks() && problem.fixed().is_empty();
    let suits = rows * cols >= SQUARES_PER_QUEEN * queens && sides[0].max(sides[1]) <= LONGEST_SIDE;
    match job.goal {
        Goal::Count(_) if is_plain && suits && queens > 0 => Outlook::Promising,
        _ => Outlook::Silent,
    }
}

/// A set of diagonals, with a bit for each.
#[derive(Clone, Copy, Default)]
struct Diagonals {
    /// Bit `LONGEST_SIDE + row - col`.
    down: u64,
    /// Bit `row + col`.
    up: u64,
}

impl Diagonals {
    /// The rows in which `col` lies on none of the diagonals.
    #[inline(always)]
    fn missed(self, col: usize) -> u64 {
        !(self.down >> (LONGEST_SIDE as usize - col) | self.up >> col)
    }

    /// These, and the diagonals through `rows` in `col`.
    #[inline(always)]
    fn with(self, rows: u64, col: usize) -> Self {
        Self { down: self.down | rows << (LONGEST_SIDE as usize - col), up: self.up | rows << col }
    }
}

/// The placements that leave just the rows `empty_rows` empty.
pub(super) struct Grids {
    pub size: Size,
    pub queens: u32,
    pub empty_rows: u64,
}

impl Grids {
    /// Counts them, except that one grid of each symmetry class stands for the whole class.
    pub(super) fn count(&self) -> u64 {
        if reversed(self.empty_rows, self.size.rows()) < self.empty_rows {
            return 0;
        }
        self.choose_cols(0, self.size.cols() - self.queens, 0, Diagonals::default())
    }

    /// Adds `left` more columns to `empty_cols`, from the `from`th in order from the outside in.
    ///
    /// Grid squares that share no diagonal, like peaceful bishops, need a diagonal each. `bishops`
    /// holds the diagonals of such a set, which grows fastest if the outer columns come first.
    fn choose_cols(&self, from: u32, left: u32, empty_cols: u64, bishops: Diagonals) -> u64 {
        if left == 0 {
            return self.count_grid(empty_cols);
        }
        let mut count = 0;
        for turn in from..=self.size.cols() - left {
            let col = outside_in(turn, self.size.cols());
            let bishops = bishops.with(self.empty_rows & bishops.missed(col), col);
            if self.can_control(bishops) {
                count += self.choose_cols(turn + 1, left - 1, empty_cols | 1 << col, bishops);
            }
        }
        count
    }

    /// A queen has two diagonals, both of her own colour.
    #[inline(always)]
    fn can_control(&self, bishops: Diagonals) -> bool {
        const LIGHT: u64 = u64::MAX / 3;
        let queens_for = |colour: u64| (bishops.up & colour).count_ones().div_ceil(2);
        queens_for(LIGHT) + queens_for(!LIGHT) <= self.queens
    }

    fn count_grid(&self, empty_cols: u64) -> u64 {
        let Some(weight) = self.class_size(empty_cols) else { return 0 };
        // Placed row by row, the bishops may well be more.
        let rows = (0..self.size.rows()).map(|turn| outside_in(turn, self.size.rows()));
        let add_row = |set: Diagonals, row| set.with(empty_cols & set.missed(row), row);
        let empty_rows = rows.filter(|row| self.empty_rows >> row & 1 == 1);
        if !self.can_control(empty_rows.fold(Diagonals::default(), add_row)) {
            return 0;
        }
        let others = |empty: u64, side: u32| !empty & ((1 << side) - 1);
        let rows = others(self.empty_rows, self.size.rows());
        let cols = others(empty_cols, self.size.cols());
        weight * self.place(empty_cols, rows, cols, Diagonals::default())
    }

    /// The number of the grid's mirror images, if it is the first of them.
    fn class_size(&self, empty_cols: u64) -> Option<u64> {
        let (grid, mut images, mut unchanged) = ((self.empty_rows, empty_cols), 0, 0);
        for rows in [grid.0, reversed(grid.0, self.size.rows())] {
            for cols in [grid.1, reversed(grid.1, self.size.cols())] {
                for image in &[(rows, cols), (cols, rows)][..1 + usize::from(self.size.is_square())]
                {
                    if *image < grid {
                        return None;
                    }
                    images += 1;
                    unchanged += u64::from(*image == grid);
                }
            }
        }
        Some(images / unchanged)
    }

    /// Counts the ways to put a queen in each of `rows` and `cols`, beside those on `taken`, so
    /// that the grid is controlled.
    fn place(&self, empty_cols: u64, rows: u64, cols: u64, taken: Diagonals) -> u64 {
        let diagonals =
            |row: usize, col: usize| [(LONGEST_SIDE as usize + row - col) % 64, (row + col) % 64];
        let (mut open, mut on_down, mut on_up) = (0, [0u8; 64], [0u8; 64]);
        for col in bits(empty_cols) {
            for [down, up] in
                bits(self.empty_rows & taken.missed(col)).map(|row| diagonals(row, col))
            {
                on_down[down] += 1;
                on_up[up] += 1;
                open += 1;
            }
        }
        if cols == 0 {
            return u64::from(open == 0);
        }
        let gain = |row, col| {
            let [down, up] = diagonals(row, col);
            u32::from(on_down[down] + on_up[up])
        };

        // At best, each column's queen controls as many open squares as any in her column could.
        let mut best = [0; LONGEST_SIDE as usize];
        for col in bits(cols) {
            let Some(most) = bits(rows & taken.missed(col)).map(|row| gain(row, col)).max() else {
                return 0;
            };
            best[col] = most;
        }
        let Some(slack) = best.iter().sum::<u32>().checked_sub(open) else { return 0 };

        // No queen may fall short of that by more than the slack.
        let choices = |col| {
            let is_enough = |row| u64::from(gain(row, col) + slack >= best[col]) << row;
            (col, bits(rows & taken.missed(col)).map(is_enough).sum::<u64>())
        };
        let narrowest = bits(cols).map(choices).min_by_key(|(_, choices)| choices.count_ones());
        let (col, choices) = narrowest.unwrap_or_default();
        let with_queen = |row: usize| {
            self.place(empty_cols, rows ^ 1 << row, cols ^ 1 << col, taken.with(1 << row, col))
        };
        bits(choices).map(with_queen).sum()
    }
}

/// The first line, the last, the second, and so on.
fn outside_in(turn: u32, side: u32) -> usize {
    (if turn.is_multiple_of(2) { turn / 2 } else { side - 1 - turn / 2 }) as usize
}

fn reversed(lines: u64, side: u32) -> u64 {
    lines.reverse_bits() >> (64 - side)
}
