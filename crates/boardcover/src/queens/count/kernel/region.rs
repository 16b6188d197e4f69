//! A branch with at most 64 open squares, renumbered so that any set of them is one word.
//!
//! ```text
//!   . a . b        bit:        4 3 2 1 0
//!   . . . .        square:     e d c b a
//!   c d . e        row_ends:   1 0 0 1 0
//! ```

use std::hint::select_unpredictable;

use super::Branch;

/// The open squares of a branch, and how they bear on each other.
pub(super) struct Region {
    /// For each square, the others that a queen on it leaves open.
    pub spared: [u64; 65],
    /// For each square, those that control it. An empty set's lowest bit is 64, which gets none.
    pub reach: [u64; 65],
    /// For each square, its index on the board.
    pub indices: [u16; 64],
    /// The last square of each row.
    pub row_ends: u64,
    pub open: u64,
    pub candidates: u64,
    /// The candidates that control the open square that has the fewest.
    pub fewest: u64,
    /// The most candidates that control any one square.
    pub most_choices: u32,
}

impl Region {
    pub(super) const EMPTY: Self = Self {
        spared: [0; 65],
        reach: [0; 65],
        indices: [0; 64],
        row_ends: 0,
        open: 0,
        candidates: 0,
        fewest: 0,
        most_choices: 0,
    };

    /// Becomes `branch`. `lines` holds the lines through each square of the board.
    #[inline(always)]
    pub(super) fn load(&mut self, branch: &Branch, lines: &[[u8; 4]]) {
        let mut on_line = [0u64; 1 << u8::BITS];
        let (mut len, mut candidates) = (0, 0);
        for index in branch.open.iter() {
            self.indices[len] = index as u16;
            candidates |= u64::from(branch.candidates.contains(index)) << len;
            let [row, col, down, up] = lines[index];
            on_line[row as usize] |= 1 << len;
            on_line[col as usize] |= 1 << len;
            on_line[down as usize] |= 1 << len;
            on_line[up as usize] |= 1 << len;
            len += 1;
        }
        let (mut row_ends, mut fewest, mut most_choices) = (0, candidates, 0);
        for bit in 0..len {
            let [row, col, down, up] = lines[self.indices[bit] as usize];
            let (row, col) = (on_line[row as usize], on_line[col as usize]);
            self.reach[bit] = row | col | on_line[down as usize] | on_line[up as usize];
            self.spared[bit] = !self.reach[bit];
            row_ends |= row & !(row >> 1);
            fewest = fewer(fewest, self.reach[bit] & candidates);
            most_choices = most_choices.max((self.reach[bit] & candidates).count_ones());
        }
        (self.open, self.candidates, self.row_ends) =
            (u64::MAX >> (64 - len), candidates, row_ends);
        (self.fewest, self.most_choices) = (fewest, most_choices);
    }

    /// The candidates that control the first open square.
    #[inline(always)]
    pub(super) fn first_choices(&self, open: u64, candidates: u64) -> u64 {
        self.reach[open.trailing_zeros() as usize] & candidates
    }

    /// The end of each row that holds one of `squares`. Adding ones to all but the end of a row
    /// carries into the end exactly when one of those bits was set.
    #[inline(always)]
    pub(super) fn rows_of(&self, squares: u64) -> u64 {
        let insides = !self.row_ends;
        ((squares & insides).wrapping_add(insides) | squares) & self.row_ends
    }

    /// Counts the ways to finish with `left` more queens, adding each to its queens' `heat`.
    pub(super) fn heat(
        &self,
        open: u64,
        mut candidates: u64,
        left: u32,
        heat: &mut [u64; 64],
    ) -> u64 {
        let mut choices = self.first_choices(open, candidates);
        let mut total = 0;
        while choices != 0 {
            let queen = choices.trailing_zeros() as usize;
            let spared = self.spared[queen];
            let ways = match left {
                1 => u64::from(open & spared == 0),
                _ => self.heat(open & spared, candidates & spared, left - 1, heat),
            };
            heat[queen] += ways;
            total += ways;
            choices &= choices - 1;
            candidates &= !(1 << queen);
        }
        total
    }
}

#[inline(always)]
pub(super) fn fewer(a: u64, b: u64) -> u64 {
    select_unpredictable(b.count_ones() < a.count_ones(), b, a)
}
