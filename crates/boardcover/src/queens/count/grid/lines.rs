//! The choices of rows, or of columns, to leave empty.
//!
//! Lines take turns from the outside in: the first, the last, the second, and so on. M queens leave
//! exactly side − M of them empty, unless attacks are allowed. Then there may be more, and a
//! placement's grid is made of the first side − M in turn.

use crate::queens::bitboard::bits;

#[derive(Clone, Copy, Default)]
pub(super) struct EmptyLines {
    /// A bit for each line.
    pub set: u64,
    /// A bit for each turn.
    turns: u32,
}

impl EmptyLines {
    /// The sets of `len` lines that rank no lower than their mirror images, by rising rank.
    pub(super) fn all(side: u32, len: u32) -> Vec<Self> {
        let mut sets = Vec::new();
        Self::default().extend(side, 0, len, true, &mut sets);
        sets
    }

    /// Adds each set that has `left` more lines, from turn `from` on.
    fn extend(self, side: u32, from: u32, left: u32, is_symmetric: bool, sets: &mut Vec<Self>) {
        if left == 0 {
            return sets.push(self);
        }
        for turn in (from..=side - left).rev() {
            // Turns 2i and 2i + 1 are mirror images. In the first such pair that has only one
            // empty line, it must be the earlier one.
            let ends_pair = turn % 2 == 1 && turn == from;
            let is_symmetric = is_symmetric && (from.is_multiple_of(2) || ends_pair);
            if !is_symmetric || turn % 2 == 0 || ends_pair {
                let (set, turns) = (self.set | 1 << line(turn, side), self.turns | 1 << turn);
                Self { set, turns }.extend(side, turn + 1, left - 1, is_symmetric, sets);
            }
        }
    }

    /// Of two sets, the one that has the first turn in which they differ ranks higher. Of a
    /// placement's mirror images, the one searched has the highest rows, and then columns.
    pub(super) fn rank_of(set: u64, side: u32) -> u64 {
        (0..side).fold(0, |rank, turn| rank << 1 | set >> line(turn, side) & 1)
    }

    pub(super) fn in_turn(self, side: u32) -> impl Iterator<Item = u32> {
        bits(self.turns.into()).map(move |turn| line(turn as u32, side))
    }

    /// The lines that must get a queen. With `attacks`, those after the last empty one need not.
    pub(super) fn others(self, side: u32, attacks: bool) -> u64 {
        let turns = if attacks { self.turns.ilog2() } else { side };
        let (first, last) = ((1 << turns.div_ceil(2)) - 1, (1 << side) - (1 << (side - turns / 2)));
        (first | last) & !self.set
    }
}

/// The line that has `turn`.
pub(super) fn line(turn: u32, side: u32) -> u32 {
    if turn.is_multiple_of(2) { turn / 2 } else { side - 1 - turn / 2 }
}
