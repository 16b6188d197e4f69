//! A position with at most 64 open squares, renumbered so that any set of them is one word.
//!
//! ```text
//!   . a . b        bit:        4 3 2 1 0
//!   . . . .        square:     e d c b a
//!   c d . e        row_ends:   1 0 0 1 0
//! ```

use std::hint::select_unpredictable;

use super::bitboard::{AttackTable, Bitboard, bits};

/// The open squares of a position, and how they bear on each other.
pub(crate) struct OpenRegion {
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

impl OpenRegion {
    pub(crate) const EMPTY: Self = Self {
        spared: [0; 65],
        reach: [0; 65],
        indices: [0; 64],
        row_ends: 0,
        open: 0,
        candidates: 0,
        fewest: 0,
        most_choices: 0,
    };

    /// Becomes the position in which `open` has from 1 to 64 squares, and holds the `allowed` ones.
    #[inline(always)]
    pub(crate) fn load(&mut self, table: &AttackTable, open: &Bitboard, allowed: &Bitboard) {
        let lines = &table.line_numbers;
        let mut on_line = [0u64; 1 << u8::BITS];
        let (mut len, mut candidates) = (0, 0);
        for index in open.iter() {
            self.indices[len] = index as u16;
            candidates |= u64::from(allowed.contains(index)) << len;
            lines[index].iter().for_each(|&line| on_line[line as usize] |= 1 << len);
            len += 1;
        }
        let (mut row_ends, mut fewest, mut most_choices) = (0, candidates, 0);
        for bit in 0..len {
            let [row, col, down, up] =
                lines[self.indices[bit] as usize].map(|line| on_line[line as usize]);
            self.reach[bit] = row | col | down | up;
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
    pub(crate) fn first_choices(&self, open: u64, candidates: u64) -> u64 {
        self.reach[open.trailing_zeros() as usize] & candidates
    }

    /// The end of each row that holds one of `squares`. Adding ones to all but the end of a row
    /// carries into the end exactly when one of those bits was set.
    pub(crate) fn rows_of(&self, squares: u64) -> u64 {
        let insides = !self.row_ends;
        ((squares & insides).wrapping_add(insides) | squares) & self.row_ends
    }

    /// The candidates that control both the first open square and the last, as a last queen must.
    pub(crate) fn last_choices(&self, open: u64, candidates: u64) -> u64 {
        self.first_choices(open, candidates) & self.reach[(open | 1).ilog2() as usize]
    }

    /// Counts the ways to finish with `left` more queens, for the heat map and for lists.
    ///
    /// `choose` takes the open squares and the candidates, and gives some of which one must get a
    /// queen. `tried` hears of each queen put down, with all those down and the ways to finish.
    pub(crate) fn search(
        &self,
        (open, mut candidates): (u64, u64),
        (queens, left): (u64, u32),
        choose: &impl Fn(u64, u64) -> u64,
        tried: &mut impl FnMut(usize, u64, u64),
    ) -> u64 {
        let mut total = 0;
        for bit in bits(choose(open, candidates)) {
            candidates &= !(1 << bit);
            let rest = (open & self.spared[bit], candidates & self.spared[bit]);
            let ways = match left {
                1 => u64::from(rest.0 == 0),
                2 if self.last_choices(rest.0, rest.1) == 0 => continue,
                _ => self.search(rest, (queens | 1 << bit, left - 1), choose, tried),
            };
            tried(bit, queens | 1 << bit, ways);
            total += ways;
        }
        total
    }
}

pub(crate) fn fewer(a: u64, b: u64) -> u64 {
    select_unpredictable(b.count_ones() < a.count_ones(), b, a)
}
