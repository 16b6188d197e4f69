//! Numbering a branch's lines, so that the rows and diagonals taken in one half are one word.
//!
//! The diagonals that have candidates in both halves get the same bits in both, and are dealt out
//! over the four low bytes. Each half numbers its other lines for itself.

use super::Branch;
use crate::{
    Size, Square,
    queens::{bitboard::bits, rules::lines_through},
};

/// The index of the upper half. The lower one has the other.
pub(super) const UPPER: usize = 0;
/// The most open rows or columns. A column's squares in one half then fit in a byte.
pub(super) const LONGEST_SIDE: usize = 16;

/// One row of a half. Its columns are numbered among the open ones.
#[derive(Default)]
pub(super) struct HalfRow {
    pub open: u32,
    pub candidates: u32,
    /// For each half and each square of the row, the lines of that half which pass through it.
    pub lines: [[u64; LONGEST_SIDE]; 2],
    /// The half that it is in.
    pub half: usize,
}

pub(super) struct Layout {
    /// The rows of each half.
    pub rows: [Vec<HalfRow>; 2],
    /// The bits of the diagonals on which the halves can attack each other.
    pub shared: u32,
    /// The number of open columns.
    pub width: u32,
}

impl Layout {
    /// For `branch`, whose open squares lie in `rows` and `cols`, if its lines are few enough.
    pub(super) fn new(size: Size, branch: &Branch, rows: u64, cols: u64) -> Option<Self> {
        if rows.count_ones().max(cols.count_ones()) as usize > LONGEST_SIDE {
            return None;
        }
        let rows: Vec<usize> = bits(rows).collect();
        let half_of = |row| usize::from(row >= rows[rows.len() / 2]);
        let lines_of = |square| {
            let [row, _, down, up] = lines_through(square);
            [row, down, up].map(usize::from)
        };
        let mut is_used = [[false; 2]; 1 << u8::BITS];
        for square in branch.candidates.iter().map(|index| size.square_at(index)) {
            lines_of(square)
                .iter()
                .for_each(|&line| is_used[line][half_of(square.row as usize)] = true);
        }

        let (mut bit_of, mut shared) = ([[0u64; 2]; 1 << u8::BITS], 0u32);
        for (number, line) in (0..).zip((0..is_used.len()).filter(|&it| is_used[it] == [true; 2])) {
            let bit = (number < 32).then(|| 1 << (number % 4 * 8 + number / 4))?;
            (bit_of[line], shared) = ([bit.into(); 2], shared | bit);
        }
        for half in 0..2 {
            let mut unused = bits(!u64::from(shared));
            for line in (0..is_used.len()).filter(|&it| is_used[it][half] && !is_used[it][1 - half])
            {
                bit_of[line][half] = 1 << unused.next()?;
            }
        }

        let mut halves = [Vec::new(), Vec::new()];
        for &number in &rows {
            let mut row = HalfRow { half: half_of(number), ..HalfRow::default() };
            for (at, col) in bits(cols).enumerate() {
                let square = Square::new(number as u32, col as u32);
                row.open |= u32::from(branch.open.contains(size.index_of(square))) << at;
                row.candidates |=
                    u32::from(branch.candidates.contains(size.index_of(square))) << at;
                for [upper, lower] in lines_of(square).map(|line| bit_of[line]) {
                    row.lines[0][at] |= upper;
                    row.lines[1][at] |= lower;
                }
            }
            halves[row.half].push(row);
        }
        Some(Self { rows: halves, shared, width: cols.count_ones() })
    }
}
