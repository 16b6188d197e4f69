//! Ways to pick a node's choices: candidates of which at least one must get a queen.
//!
//! Fewer choices make a smaller tree, but take longer to find, so each depth has its own rule.
//!
//! "First" is in reading order. Sorting a region's rows or squares by their candidates, or from the
//! middle out, saves at most 2% of the nodes, and can add over a third.

use std::hint::select_unpredictable;

use crate::queens::region::{OpenRegion, fewer};

pub(super) trait Rule: Copy {
    fn choices(self, region: &OpenRegion, open: u64, candidates: u64) -> u64;
}

/// The candidates that control the first open square.
#[derive(Clone, Copy)]
pub(super) struct FirstSquare;

impl Rule for FirstSquare {
    fn choices(self, region: &OpenRegion, open: u64, candidates: u64) -> u64 {
        region.first_choices(open, candidates)
    }
}

/// The candidates that control one of the first `probes` open squares: whichever has fewest.
#[derive(Clone, Copy)]
pub(super) struct Fewest {
    pub probes: u32,
}

impl Rule for Fewest {
    fn choices(self, region: &OpenRegion, mut open: u64, candidates: u64) -> u64 {
        let mut fewest = region.first_choices(open, candidates);
        for _ in 1..self.probes {
            let rest = open & open.wrapping_sub(1);
            open = select_unpredictable(rest == 0, open, rest);
            fewest = fewer(fewest, region.first_choices(open, candidates));
        }
        fewest
    }
}

/// The last queen must control both the first open square and the last.
#[derive(Clone, Copy)]
pub(super) struct LastQueen;

impl Rule for LastQueen {
    fn choices(self, region: &OpenRegion, open: u64, candidates: u64) -> u64 {
        region.last_choices(open, candidates)
    }
}

/// The `left` queens still to come need a row each.
#[derive(Clone, Copy)]
pub(super) struct ByRows {
    pub left: u32,
}

impl Rule for ByRows {
    fn choices(self, region: &OpenRegion, open: u64, candidates: u64) -> u64 {
        let rows = region.rows_of(candidates);
        let first_row = candidates & (rows ^ rows.wrapping_sub(1));
        let choices = region.first_choices(open, candidates);
        // With no row to spare, the first must get a queen.
        let choices = select_unpredictable(rows.count_ones() == self.left, first_row, choices);
        select_unpredictable(rows.count_ones() < self.left, 0, choices)
    }
}
