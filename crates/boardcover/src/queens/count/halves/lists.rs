//! The ways to put queens in one half, grouped by the set of columns that they take.
//!
//! Rows are added one at a time. The entries for a set either leave the new row empty, or come
//! from the set without one column, by putting a queen there.

use std::{
    iter::once,
    mem,
    ops::{Range, RangeInclusive},
};

use fearless_simd::{prelude::*, u64x4};

use super::layout::HalfRow;
use crate::queens::{bitboard::bits, count::instructions::hot_loop};

/// Where each set of columns has its entries in a list.
#[derive(Default)]
pub(super) struct Index {
    /// The sets that have been listed.
    sets: Vec<u32>,
    /// For any set, its start and its end plus one, or two zeros if it has not been listed.
    places: Vec<[u32; 2]>,
}

impl Index {
    pub(super) fn clear(&mut self, width: u32) {
        self.sets.drain(..).for_each(|set| self.places[set as usize] = [0; 2]);
        self.places.resize(self.places.len().max(1 << width), [0; 2]);
    }

    #[inline(always)]
    pub(super) fn insert(&mut self, set: u32, entries: Range<usize>) {
        self.places[set as usize] = [entries.start as u32, entries.end as u32 + 1];
        self.sets.push(set);
    }

    #[inline(always)]
    pub(super) fn get(&self, set: u32) -> Option<Range<usize>> {
        let [start, end] = self.places[set as usize];
        Some(start as usize..end.checked_sub(1)? as usize)
    }
}

#[derive(Default)]
struct HalfList {
    /// For each way, the lines that it takes. Only the first `len` are in use.
    entries: Vec<u64>,
    len: usize,
    index: Index,
}

impl HalfList {
    #[inline(always)]
    fn of(&self, set: u32) -> &[u64] {
        &self.entries[self.index.get(set).unwrap_or_default()]
    }

    /// Lists `set`, given the list for the rows `before` this `row`.
    #[inline(always)]
    fn add_set<S: Simd>(&mut self, simd: S, before: &Self, row: &HalfRow, set: u32) {
        let start = self.len;
        self.extend(simd, before.of(set), 0);
        for col in bits((set & row.candidates).into()) {
            self.extend(simd, before.of(set ^ 1 << col), row.lines[row.half][col]);
        }
        self.index.insert(set, start..self.len);
    }

    /// Adds a queen on `lines` to each of `entries` that does not attack her.
    #[inline(always)]
    fn extend<S: Simd>(&mut self, simd: S, entries: &[u64], lines: u64) {
        if self.entries.len() < self.len + entries.len() {
            self.entries.resize(self.len + entries.len() + 1024, 0);
        }
        // Every entry is written, and only some are kept, which spares the processor a guess.
        let (room, mut kept) = (&mut self.entries[self.len..], 0);
        // With narrower vectors, one at a time is quicker.
        let (fours, rest) =
            if S::u64s::LEN >= 4 { entries.as_chunks() } else { (&[][..], entries) };
        for four in fours {
            let four = u64x4::load_array_ref(simd, four);
            let is_safe = (four & lines).simd_eq(0);
            (four | lines).compress(is_safe).store_slice(&mut room[kept..kept + 4]);
            kept += is_safe.to_bitmask().count_ones() as usize;
        }
        for &entry in rest {
            room[kept] = entry | lines;
            kept += usize::from(entry & lines == 0);
        }
        self.len += kept;
    }
}

/// The lists for the rows so far, and for one row more.
#[derive(Default)]
pub(super) struct Lister([HalfList; 2]);

impl Lister {
    /// Calls `visit` with each set of a number of `queens` among `width` columns that `is_wanted`,
    /// and the ways to put queens on it in `rows`. These longest lists are never stored.
    #[inline(always)]
    pub(super) fn each<S: Simd>(
        &mut self,
        simd: S,
        (rows, width): (&[HalfRow], u32),
        queens: RangeInclusive<u32>,
        is_wanted: impl Fn(u32) -> bool,
        mut visit: impl FnMut(u32, &[u64]),
    ) {
        let [before, after] = &mut self.0;
        after.index.clear(width);
        after.index.insert(0, 0..1);
        after.len = 0;
        after.extend(simd, &[0], 0);
        for (row, rows_left) in rows.iter().zip((0..rows.len() as u32).rev()) {
            mem::swap(before, after);
            after.index.clear(width);
            after.len = 0;
            for &old in &before.index.sets {
                let larger = bits((row.candidates & !old).into()).map(|col| old | 1 << col);
                for set in once(old).chain(larger) {
                    let is_of_use = set.count_ones() <= *queens.end()
                        && set.count_ones() + rows_left >= *queens.start()
                        && after.index.get(set).is_none()
                        && (rows_left > 0 || is_wanted(set));
                    if !is_of_use {
                        continue;
                    }
                    hot_loop(
                        simd,
                        #[inline(always)]
                        || after.add_set(simd, before, row, set),
                    );
                    if rows_left == 0 {
                        let entries = &after.entries[..mem::take(&mut after.len)];
                        hot_loop(
                            simd,
                            #[inline(always)]
                            || visit(set, entries),
                        );
                    }
                }
            }
        }
    }
}
