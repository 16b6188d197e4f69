//! Sets of squares as bits, and the table of what a queen controls from each square.

use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::{MAX_QUEENS, rules::lines_through};
use crate::{Size, Square, symmetry::Symmetry};

const WORDS: usize = MAX_QUEENS as usize / 64;

/// A set of squares on any board. Bit i stands for the square with [`Size::index_of`] i.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "ByteBuf", from = "ByteBuf")]
pub(crate) struct Bitboard([u64; WORDS]);

impl Bitboard {
    pub(crate) const EMPTY: Self = Self([0; WORDS]);

    pub(crate) fn of(size: Size, squares: &[Square]) -> Self {
        squares.iter().map(|&square| size.index_of(square)).collect()
    }

    pub(crate) fn insert(&mut self, index: usize) {
        self.0[index / 64] |= 1 << (index % 64);
    }

    pub(crate) fn remove(&mut self, index: usize) {
        self.0[index / 64] &= !(1 << (index % 64));
    }

    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::EMPTY
    }

    pub(crate) fn contains(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 == 1
    }

    pub(crate) fn len(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// The indices of the squares, in rising order.
    pub(crate) fn iter(&self) -> impl Iterator<Item = usize> {
        let (mut word, mut rest) = (0, bits(self.0[0]));
        std::iter::from_fn(move || {
            loop {
                if let Some(bit) = rest.next() {
                    return Some(64 * word + bit);
                }
                word += 1;
                rest = bits(*self.0.get(word)?);
            }
        })
    }

    fn combined(mut self, other: &Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        for word in 0..WORDS {
            self.0[word] = combine(self.0[word], other.0[word]);
        }
        self
    }
}

impl Symmetry {
    /// Where all of `squares` go.
    pub(crate) fn image(self, size: Size, squares: &Bitboard) -> Bitboard {
        squares.iter().map(|index| self.apply_to_index(size, index)).collect()
    }
}

/// The positions of the bits of `word`, in rising order.
pub fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        lowest
    })
}

impl FromIterator<usize> for Bitboard {
    fn from_iter<I: IntoIterator<Item = usize>>(indices: I) -> Self {
        let mut board = Self::EMPTY;
        indices.into_iter().for_each(|index| board.insert(index));
        board
    }
}

impl BitAnd for Bitboard {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combined(&other, |a, b| a & b)
    }
}

impl BitOr for Bitboard {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combined(&other, |a, b| a | b)
    }
}

impl Sub for Bitboard {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combined(&other, |a, b| a & !b)
    }
}

impl From<Bitboard> for ByteBuf {
    fn from(board: Bitboard) -> Self {
        Self::from(board.0.map(u64::to_le_bytes).as_flattened())
    }
}

impl From<ByteBuf> for Bitboard {
    fn from(bytes: ByteBuf) -> Self {
        let mut board = Self::EMPTY;
        for (word, &chunk) in board.0.iter_mut().zip(bytes.as_chunks().0) {
            *word = u64::from_le_bytes(chunk);
        }
        board
    }
}

/// What a queen controls from each square of one board.
pub(crate) struct AttackTable {
    reach: Vec<Bitboard>,
    /// [`lines_through`] each square.
    pub line_numbers: Vec<[u8; 4]>,
    /// The rows, then the columns.
    lines: [Vec<Bitboard>; 2],
    all: Bitboard,
    /// The words of a bitboard that this board uses.
    words: usize,
}

impl AttackTable {
    pub(crate) fn new(size: Size) -> Self {
        let mut on_line = vec![Bitboard::EMPTY; 1 << u8::BITS];
        for (index, square) in size.squares().enumerate() {
            lines_through(square).iter().for_each(|&line| on_line[line as usize].insert(index));
        }
        let lines = |square| lines_through(square).map(|line| &on_line[line as usize]);
        let union = |[a, b, c, d]: [&Bitboard; 4]| *a | *b | *c | *d;
        Self {
            reach: size.squares().map(|square| union(lines(square))).collect(),
            line_numbers: size.squares().map(lines_through).collect(),
            lines: [
                (0..size.rows()).map(|row| *lines(Square::new(row, 0))[0]).collect(),
                (0..size.cols()).map(|col| *lines(Square::new(0, col))[1]).collect(),
            ],
            all: (0..size.area() as usize).collect(),
            words: size.area().div_ceil(64) as usize,
        }
    }

    /// The rows, then the columns.
    pub(crate) fn lines(&self) -> &[Vec<Bitboard>; 2] {
        &self.lines
    }

    /// Every square of the board.
    pub(crate) fn all(&self) -> Bitboard {
        self.all
    }

    /// The squares that a queen on `index` controls, which are also those that control `index`.
    pub(crate) fn reach(&self, index: usize) -> Bitboard {
        self.reach[index]
    }

    /// The squares that none of `queens` controls.
    pub(crate) fn open(&self, queens: &Bitboard) -> Bitboard {
        queens.iter().fold(self.all, |open, queen| open - self.reach[queen])
    }

    /// How many of `candidates` control `index`.
    pub(crate) fn controllers_among(&self, index: usize, candidates: &Bitboard) -> u32 {
        self.overlap(&self.reach[index], candidates)
    }

    /// How many squares two sets share.
    pub(crate) fn overlap(&self, a: &Bitboard, b: &Bitboard) -> u32 {
        a.0.iter().zip(&b.0).take(self.words).map(|(a, b)| (a & b).count_ones()).sum()
    }

    /// Whether two of `queens` attack each other.
    pub(crate) fn has_conflict(&self, queens: &Bitboard) -> bool {
        queens.iter().any(|queen| self.controllers_among(queen, queens) > 1)
    }
}
