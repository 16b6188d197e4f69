//! Testing one upper entry against a whole vector of lower ones.
//!
//! Transposed, a run of lower entries is a vector for each line, with a bit for each entry that
//! takes it. An upper entry asks two things of its partner: to keep off its diagonals, and to
//! control the squares that it leaves open in the empty columns. Both are lists of bits, and for
//! each byte of them a table holds the vector of the lower entries that comply.

use std::{array::from_fn, ops::Range};

use fearless_simd::{prelude::*, u8x32};

use super::{
    layout::{LONGEST_SIDE, Layout, UPPER},
    lists::Index,
};
use crate::queens::{bitboard::bits, count::instructions::hot_loop};

/// The bytes that each upper entry looks up.
#[derive(Default)]
pub(super) struct UpperKeys {
    pub index: Index,
    diagonals: Vec<[u8; 4]>,
    /// For each column, the squares that stay open in each half.
    open: [Vec<[u8; 2]>; LONGEST_SIDE],
}

/// For each byte of an upper entry and each of its values, the squares that those lines leave open:
/// two bytes for each column.
#[inline(always)]
pub(super) fn open_squares<S: Simd>(simd: S, layout: &Layout) -> Vec<[u8x32<S>; 256]> {
    let (mut all, mut by_line) = (u8x32::splat(simd, 0), [u8x32::splat(simd, u8::MAX); 64]);
    for (at, row) in layout.rows.iter().flat_map(|rows| rows.iter().enumerate()) {
        for col in bits(row.open.into()) {
            let byte = 2 * col + row.half;
            all[byte] |= 1 << at;
            bits(row.lines[UPPER][col]).for_each(|line| by_line[line][byte] ^= 1 << at);
        }
    }
    let mut by_byte = vec![[all; 256]; 8];
    for (table, lines) in by_byte.iter_mut().zip(by_line.chunks(8)) {
        fill(table, all, lines);
    }
    by_byte
}

impl UpperKeys {
    pub(super) fn clear(&mut self, width: u32) {
        self.index.clear(width);
        self.diagonals.clear();
        self.open.iter_mut().for_each(Vec::clear);
    }

    /// Adds the `entries` for one `set` of columns. `by_byte` is from [`open_squares`], or empty if
    /// every column gets a queen.
    #[inline(always)]
    pub(super) fn push<S: Simd>(
        &mut self,
        layout: &Layout,
        by_byte: &[[u8x32<S>; 256]],
        set: u32,
        entries: &[u64],
    ) {
        self.index.insert(set, self.diagonals.len()..self.diagonals.len() + entries.len());
        self.diagonals.extend(entries.iter().map(|&it| (it as u32 & layout.shared).to_le_bytes()));
        let Some(by_byte) = by_byte.first_chunk::<8>() else { return };
        for entries in entries.chunks(64) {
            let mut open = [by_byte[0][0]; 64];
            for (open, entry) in open.iter_mut().zip(entries) {
                for (table, byte) in by_byte.iter().zip(entry.to_le_bytes()) {
                    *open &= table[byte as usize];
                }
            }
            for (col, column) in self.open.iter_mut().enumerate().take(layout.width as usize) {
                column.extend(open[..entries.len()].iter().map(|open| open.as_chunks().0[col]));
            }
        }
    }
}

/// The upper entries that have one set of columns, and what goes with that set.
pub(super) struct Partners {
    pub entries: Range<usize>,
    pub empty_cols: u32,
    pub weight: u64,
}

/// For each byte of [`UpperKeys`] and each of its values, the lower entries that comply.
pub(super) struct Tables<V> {
    diagonals: Box<[[V; 256]; 4]>,
    open: Vec<[[V; 256]; 2]>,
}

impl<V: Copy> Tables<V> {
    #[inline(always)]
    pub(super) fn new<S: Simd>(simd: S, columns: usize) -> Self
    where
        V: SimdInt<S, Element = u32>,
    {
        let table = [V::splat(simd, 0); 256];
        Self { diagonals: Box::new([table; 4]), open: vec![[table; 2]; columns] }
    }

    /// The placements made of one of `lower`, which must fit in a vector, and one of `partners`.
    #[inline(always)]
    pub(super) fn count<S: Simd>(
        &mut self,
        simd: S,
        layout: &Layout,
        lower: &[u64],
        keys: &UpperKeys,
        partners: &[Partners],
    ) -> u64
    where
        V: SimdInt<S, Element = u32>,
    {
        let none = V::splat(simd, 0);
        let by_line: [V; 64] = transposed(simd, lower);
        let lanes = |word| lower.len().saturating_sub(word).div_ceil(V::LEN) as u32;
        let all = V::from_fn(simd, |word| !u32::MAX.unbounded_shl(lanes(word)));
        let mut comply = [none; 8];
        for (byte, table) in self.diagonals.iter_mut().enumerate() {
            for (comply, &taken) in comply.iter_mut().zip(&by_line[8 * byte..]) {
                *comply = !taken;
            }
            fill(table, all, &comply[..layout.shared.to_le_bytes()[byte].count_ones() as usize]);
        }
        for col in bits(partners.iter().fold(0, |cols, it| cols | u64::from(it.empty_cols))) {
            for (table, rows) in self.open[col].iter_mut().zip(&layout.rows) {
                for (comply, row) in comply.iter_mut().zip(rows) {
                    *comply = none;
                    for line in bits(row.lines[1 - UPPER][col]) {
                        *comply |= by_line[line];
                    }
                }
                fill(table, all, &comply[..rows.len()]);
            }
        }
        let mut total = 0;
        for partners in partners {
            total += partners.weight
                * match partners.empty_cols.count_ones() {
                    0 => self.look_up::<S, 0>(simd, keys, partners),
                    1 => self.look_up::<S, 1>(simd, keys, partners),
                    _ => self.look_up::<S, 2>(simd, keys, partners),
                };
        }
        total
    }

    /// The hot loop, compiled once for each number of empty columns.
    #[inline(always)]
    fn look_up<S: Simd, const EMPTY: usize>(
        &self,
        simd: S,
        keys: &UpperKeys,
        partners: &Partners,
    ) -> u64
    where
        V: SimdInt<S, Element = u32>,
    {
        let (mut cols, entries) = (bits(partners.empty_cols.into()), &partners.entries);
        let cols: [_; EMPTY] = from_fn(|_| {
            let col = cols.next().unwrap_or_default();
            (&self.open[col], &keys.open[col][entries.clone()])
        });
        hot_loop(
            simd,
            #[inline(always)]
            move || {
                let mut counts = V::splat(simd, 0);
                for (at, bytes) in keys.diagonals[entries.clone()].iter().enumerate() {
                    let mut fit = V::splat(simd, u32::MAX);
                    for (table, &byte) in self.diagonals.iter().zip(bytes) {
                        fit &= table[byte as usize];
                    }
                    for ([upper, lower], open) in cols {
                        fit &= upper[open[at][0] as usize] & lower[open[at][1] as usize];
                    }
                    counts += fit.count_ones();
                }
                counts.reduce_sum().into()
            },
        )
    }
}

/// Fills in, for each set of the `vectors`, what they have in common with `all`.
#[inline(always)]
fn fill<V: Copy + std::ops::BitAnd<Output = V>>(table: &mut [V; 256], all: V, vectors: &[V]) {
    table[0] = all;
    for (bit, &vector) in vectors.iter().enumerate() {
        let (without, with) = table.split_at_mut(1 << bit);
        for (with, &without) in with.iter_mut().zip(&*without) {
            *with = without & vector;
        }
    }
}

/// For each bit of the `entries`, a vector with a bit for each entry. Each word of the vectors is
/// two 32 × 32 matrices, which are transposed by swapping ever smaller blocks.
#[inline(always)]
fn transposed<S: Simd, V: SimdInt<S, Element = u32>>(simd: S, entries: &[u64]) -> [V; 64] {
    let mut rows = [V::splat(simd, 0); 64];
    for (rows, shift) in rows.chunks_mut(32).zip([0, 32]) {
        let mut words = [0; 256];
        for (word, entry) in words.iter_mut().zip(entries) {
            *word = (entry >> shift) as u32;
        }
        for (row, words) in rows.iter_mut().zip(words.chunks_exact(V::LEN)) {
            *row = V::from_slice(simd, words);
        }
    }
    for side in [16, 8, 4, 2, 1u32] {
        let low_blocks = u32::MAX / ((1 << side) + 1);
        for pair in rows.chunks_exact_mut(2 * side as usize) {
            let (top, bottom) = pair.split_at_mut(side as usize);
            for (top, bottom) in top.iter_mut().zip(bottom) {
                let difference = ((*top >> side) ^ *bottom) & low_blocks;
                (*top, *bottom) = (*top ^ (difference << side), *bottom ^ difference);
            }
        }
    }
    rows
}
