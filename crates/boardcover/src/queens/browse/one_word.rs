//! The last few queens of a list, on a board small enough for a register.

use super::{
    classes::Standing,
    order::{Node, Order},
};
use crate::queens::bitboard::{Bitboard, bits};

/// A node whose open squares and candidates are renumbered into the bits of one word.
pub(super) struct OneWord {
    /// Each bit's index on the board.
    indices: Vec<usize>,
    reach: [u64; 64],
    open: u64,
    candidates: u64,
}

impl OneWord {
    pub(super) fn new(order: &Order, node: &Node) -> Option<Self> {
        let is_plain = node.standing == Standing::First && !order.problem.allows_attacks();
        if !is_plain || node.left < 2 || node.open.len() > 64 {
            return None;
        }
        let indices: Vec<usize> = node.open.iter().collect();
        let word_of = |board: Bitboard| {
            indices.iter().rev().fold(0, |word, &at| word << 1 | u64::from(board.contains(at)))
        };
        let mut reach = [0; 64];
        for (word, &index) in reach.iter_mut().zip(&indices) {
            *word = word_of(order.table.reach(index));
        }
        let (open, candidates) = (word_of(node.open), word_of(node.candidates));
        Some(Self { indices, reach, open, candidates })
    }

    /// Finds the placements under `node`, in an order of its own.
    pub(super) fn each_placement(&self, node: &Node, found: &mut dyn FnMut(&Bitboard)) {
        self.search(self.open, self.candidates, node.left, node.queens, found);
    }

    fn search(
        &self,
        open: u64,
        mut candidates: u64,
        left: u32,
        queens: Bitboard,
        found: &mut dyn FnMut(&Bitboard),
    ) {
        let controllers = bits(open).map(|bit| self.reach[bit] & candidates);
        let choices = match left {
            // The last queen must control every open square.
            1 => controllers.fold(candidates, |all, one| all & one),
            _ => controllers.min_by_key(|choices| choices.count_ones()).unwrap_or(0),
        };
        for bit in bits(choices) {
            let mut queens = queens;
            queens.insert(self.indices[bit]);
            candidates &= !(1 << bit);
            let safe = !self.reach[bit];
            if left == 1 {
                found(&queens);
            } else if (candidates & safe).count_ones() >= left - 1 {
                self.search(open & safe, candidates & safe, left - 1, queens, found);
            }
        }
    }
}
