//! Counting without meeting each placement, where nearly every column gets a queen.
//!
//! Cut the open rows into an upper and a lower half, and list the ways to put queens in each half
//! alone ([`lists`]). A placement is an upper and a lower entry that share no column or diagonal,
//! and between them control the columns that stay empty. The lists are about the square root of the
//! pairs, and one upper entry is tested against hundreds of lower ones at once ([`tables`]).

mod layout;
mod lists;
mod tables;

use std::{cmp::Ordering, ops::RangeInclusive};

use fearless_simd::{dispatch, prelude::*, u32x4, u32x8};

use self::{
    layout::Layout,
    lists::Lister,
    tables::{Partners, Tables, UpperKeys, open_squares},
};
use super::{Goal, Job, branch::Branch, instructions::Processor};
use crate::{
    queens::{bitboard::bits, marks::MarkedLines},
    symmetry::Symmetry,
};

/// For each number of lines that stay empty, the numbers of candidates for which this method is
/// used. Found by trial: with fewer the usual search wins, and more take too long for a slice.
///
/// A smaller branch's lists are too short to fill a vector: with at most 130 candidates, 16 queens
/// on 16 × 16 take three times as long as by the search. Three empty lines do not pay either, since
/// each empty column costs two more lookups, and fewer of the pairs are placements.
const CANDIDATES: [RangeInclusive<u32>; 3] = [135..=210, 115..=160, 105..=160];
/// A branch with more upper entries is split further, which bounds the memory. With the squares
/// that it leaves open, an entry takes nine times as much.
const MOST_UPPER: usize = 1 << 21;
const MOST_UPPER_WITH_OPEN: usize = 400_000;

/// Memory that each branch reuses.
#[derive(Default)]
pub(super) struct Halves {
    lister: Lister,
    keys: UpperKeys,
}

/// The reflections that map a branch's halves to themselves or to each other. Of the pairs of
/// column sets that they relate, one is counted for all.
#[derive(Clone, Copy)]
struct Flips {
    rows: bool,
    cols: bool,
    /// The number of open columns.
    width: u32,
}

impl Flips {
    fn mirrored(self, set: u32) -> u32 {
        if self.cols { set.reverse_bits() >> (32 - self.width) } else { set }
    }

    /// How many pairs of column sets this one stands for: none, if another stands for it.
    fn weight(self, upper: u32, lower: u32) -> u64 {
        let key = |set: u32| (set.count_ones(), set.max(self.mirrored(set)));
        let weight = |order: Ordering| (order as i64 + 1) as u64;
        let of_rows = if self.rows { weight(key(lower).cmp(&key(upper))) } else { 1 };
        of_rows * weight(lower.cmp(&self.mirrored(lower)))
    }
}

impl Halves {
    /// The placements of `branch`, if this method suits it.
    pub(super) fn count(&mut self, job: &Job, branch: &Branch) -> Option<u64> {
        let is_possible = matches!(job.goal, Goal::Count(_)) && !job.problem.allows_attacks();
        let is_of_size = |range: &RangeInclusive<u32>| range.contains(&branch.candidates.len());
        if !is_possible || !branch.is_plain() || !CANDIDATES.iter().any(is_of_size) {
            return None;
        }
        // Splitting further makes use of every symmetry, which is better if most would be lost.
        self.count_if(job, branch, |empty_lines, lost_symmetry| {
            is_of_size(&CANDIDATES[empty_lines]) && lost_symmetry <= 2
        })
    }

    fn count_if(
        &mut self,
        job: &Job,
        branch: &Branch,
        is_quick: impl Fn(usize, u32) -> bool,
    ) -> Option<u64> {
        let (size, left) = (job.problem.size(), job.queens.checked_sub(branch.placed.into())?);
        let open = branch.open.iter().map(|index| size.square_at(index));
        let MarkedLines { rows, columns, .. } =
            open.fold(MarkedLines::default(), MarkedLines::with);
        let (height, width) = (rows.count_ones(), columns.count_ones());
        let empty_lines = height.checked_sub(left)?.max(width.checked_sub(left)?) as usize;
        let flips = Flips {
            rows: branch.group.contains(Symmetry(Symmetry::FLIP_ROWS)) && height % 2 == 0,
            cols: branch.group.contains(Symmetry(Symmetry::FLIP_COLS)),
            width,
        };
        let lost_symmetry = branch.group.len() >> (u32::from(flips.rows) + u32::from(flips.cols));
        if height < 2 || empty_lines >= CANDIDATES.len() || !is_quick(empty_lines, lost_symmetry) {
            return None;
        }
        let layout = Layout::new(size, branch, rows, columns)?;
        let level = Processor::detect(job.instructions).0;
        dispatch!(level, simd => self.count_pairs(simd, &layout, left, flips))
    }

    #[inline(always)]
    fn count_pairs<S: Simd>(
        &mut self,
        simd: S,
        layout: &Layout,
        left: u32,
        flips: Flips,
    ) -> Option<u64> {
        let (Self { lister, keys }, [upper, lower], width) = (self, &layout.rows, layout.width);
        let empty_cols = width - left;
        let most_upper = if flips.rows { left / 2 } else { left.min(upper.len() as u32) };
        let by_byte = if empty_cols == 0 { Vec::new() } else { open_squares(simd, layout) };
        let mut room = Some(if empty_cols == 0 { MOST_UPPER } else { MOST_UPPER_WITH_OPEN });
        keys.clear(width);
        lister.each(
            simd,
            (upper, width),
            left.saturating_sub(lower.len() as u32)..=most_upper,
            |_| true,
            #[inline(always)]
            |set, entries| {
                room = room.and_then(|room| room.checked_sub(entries.len()));
                if room.is_some() {
                    keys.push(layout, &by_byte, set, entries);
                }
            },
        );
        room?;

        let columns = if empty_cols == 0 { 0 } else { width as usize };
        let mut wide = Tables::<u32x8<S>>::new(simd, columns);
        let mut narrow = Tables::<u32x4<S>>::new(simd, columns);
        let (mut partners, mut total) = (Vec::new(), 0);
        lister.each(
            simd,
            (lower, width),
            left - most_upper..=left,
            |set| set >= flips.mirrored(set),
            #[inline(always)]
            |set, entries| {
                let free = !set & ((1 << width) - 1);
                partners.clear();
                each_subset(free, empty_cols, 0, &mut |empty_cols| {
                    let entries = keys.index.get(free ^ empty_cols).unwrap_or_default();
                    let weight = flips.weight(free ^ empty_cols, set);
                    if weight > 0 && !entries.is_empty() {
                        partners.push(Partners { entries, empty_cols, weight });
                    }
                });
                for run in entries.chunks(256).filter(|_| !partners.is_empty()) {
                    total += match run.len() {
                        ..=128 => narrow.count(simd, layout, run, keys, &partners),
                        _ => wide.count(simd, layout, run, keys, &partners),
                    };
                }
            },
        );
        Some(total)
    }
}

/// Calls `visit` with `chosen` and each choice of `len` more from `set`.
fn each_subset(mut set: u32, len: u32, chosen: u32, visit: &mut impl FnMut(u32)) {
    if len == 0 {
        return visit(chosen);
    }
    for bit in bits(set.into()) {
        set ^= 1 << bit;
        each_subset(set, len - 1, chosen | 1 << bit, visit);
    }
}

/// Small boards never choose this method, so it is called directly.
#[test]
fn counts_what_the_textbook_search_finds() {
    use super::instructions::{Instructions, limited_to};
    use crate::{
        Size, Squares,
        queens::{Amount, Problem, textbook},
    };
    let (mut halves, mut counted) = (Halves::default(), 0);
    for (rows, cols) in (2..=8).flat_map(|rows| (2..=8).map(move |cols| (rows, cols))) {
        let size = Size::new(rows, cols).unwrap();
        let with =
            |text| Problem::new(size).ok()?.with_queens(Squares::parse(text, size).ok()?).ok();
        for problem in ["", "r1c2", "r3c3", "r2c1-r4c4"].into_iter().filter_map(with) {
            for queens in rows.max(cols) - 2..=rows.min(cols) {
                let expected = textbook::placements(&problem, queens).len() as u64;
                for instructions in Instructions::ALL {
                    let job = Job::new(&problem, Goal::Count(Amount::Exactly(queens)));
                    let job = limited_to(job, instructions);
                    if let Some(ways) = halves.count_if(&job, &job.root(&[], &[]), |_, _| true) {
                        assert_eq!(ways, expected, "{queens} queens, {problem:?}");
                        counted += 1;
                    }
                }
            }
        }
    }
    assert!(counted > 300, "only {counted} were counted");
}
