//! Counting all the tilings of a small board.
//!
//! A 2×2 box sweeps the board in reading order, and at each stop one piece is laid in it or none.
//! All that the future needs to know of the past is the *profile*: which squares are covered,
//! from the box's top left onwards. So partial tilings are counted by profile, never listed.
//!
//! ```text
//! # # 0 1 2     The profile's bits on a board 5 wide, with the box on 0, 1, 5 and 6.
//! 3 4 5 6 .     Squares marked # are all covered, and those marked . are all open.
//! ```

use serde::{Deserialize, Serialize};

use super::{Board, Shape, obstacle::can_tile};
use crate::{Count, InputError, Size, Square};

/// The longest that the shorter side may be, for counting; and either side, for [`count_by_hole`].
pub const MAX_COUNT_WIDTH: u32 = 14;
/// The longest that the longer side may be, for counting.
const MAX_COUNT_LENGTH: u32 = 100;

impl Board {
    /// The number of tilings with this hole, unless the board is larger than 14 × 100.
    ///
    /// ```
    /// use boardcover::{Size, Square, tromino::Board};
    /// let board = Board::new(Size::CHESSBOARD, Some(Square::new(0, 0)))?;
    /// assert_eq!(board.count_tilings()?, 30_355);
    /// # Ok::<(), boardcover::InputError>(())
    /// ```
    pub fn count_tilings(self) -> Result<Count, InputError> {
        Ok(Sweep::new(self)?.run(&mut || false).expect("it never pauses"))
    }
}

/// A count of tilings that is under way. It is plain data, so any thread can carry it on.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type = "unknown"))]
pub struct Sweep {
    /// Turned, if need be, so that its rows are the short way.
    board: Board,
    /// The rows swept so far.
    row: u32,
    /// How many base-2^32 digits each count has.
    digits: usize,
    /// Each profile, then its count from the lowest digit, all as little-endian 32-bit words.
    #[serde(with = "serde_bytes")]
    words: Vec<u8>,
}

impl Sweep {
    /// The start of the count for `board`, unless it is larger than 14 × 100.
    pub fn new(board: Board) -> Result<Self, InputError> {
        let size = Self::within_limits(board.size())?;
        let (rows, cols) = (size.rows(), size.cols());
        if cols > rows {
            let hole = board.hole().map(|hole| Square::new(hole.col, hole.row));
            return Self::new(Board::new(Size::new(cols, rows)?, hole)?);
        }
        // One way to have covered nothing.
        Ok(Self { board, row: 0, digits: 1, words: [0u32, 1].map(u32::to_le_bytes).concat() })
    }

    /// `size`, unless it is too large to count.
    pub fn within_limits(size: Size) -> Result<Size, InputError> {
        let (shorter, longer) = (MAX_COUNT_WIDTH, MAX_COUNT_LENGTH);
        if size.rows().min(size.cols()) > shorter || size.rows().max(size.cols()) > longer {
            return Err(InputError::TooLargeToCount { shorter, longer });
        }
        Ok(size)
    }

    /// Sweeps a row at a time, until it has the count or `should_pause` says so.
    pub fn run(&mut self, should_pause: &mut dyn FnMut() -> bool) -> Option<Count> {
        let size = self.board.size();
        // A row multiplies a count by at most 3^14, so a 64-bit digit needs no carry until its end.
        let (mut table, mut next) =
            (ProfileCounts::new(size.cols()), ProfileCounts::new(size.cols()));
        while self.row < size.rows() {
            table.load(&self.words, self.digits);
            for col in 0..size.cols() {
                self.step(Square::new(self.row, col), &table, &mut next);
                std::mem::swap(&mut table, &mut next);
            }
            self.digits = table.store(&mut self.words);
            self.row += 1;
            if self.row < size.rows() && should_pause() {
                return None;
            }
        }
        // Past the last square only the empty profile can be left.
        let digits = words(&self.words).skip(1).collect();
        Some(Count(num_bigint::BigUint::new(digits)))
    }

    /// The share of the work that is done. The counts lengthen, so later rows take longer.
    pub fn progress(&self) -> f64 {
        let swept = f64::from(self.row) / f64::from(self.board.size().rows());
        swept * (1.0 + swept) / 2.0
    }

    /// Moves the box on from `origin`, which nothing later can cover.
    fn step(&self, origin: Square, table: &ProfileCounts, next: &mut ProfileCounts) {
        let size = self.board.size();
        let in_box = |gap: Square| Square::new(origin.row + gap.row, origin.col + gap.col);
        let bit = |gap: Square| 1u32 << (gap.row * size.cols() + gap.col);
        let gaps = Shape::ALL.map(Shape::gap);
        let hole = gaps.into_iter().find(|&gap| Some(in_box(gap)) == self.board.hole());
        let hole = hole.map_or(0, bit);
        // Laying nothing is one more choice, with no squares.
        let mut choices = vec![0];
        if size.contains(in_box(Square::new(1, 1))) {
            let whole_box: u32 = gaps.map(bit).iter().sum();
            choices.extend(gaps.map(|gap| whole_box - bit(gap)));
        }
        next.clear(table.digits);
        for (&profile, count) in table.entries() {
            let taken = profile | hole;
            for &squares in &choices {
                if squares & taken == 0 && (squares | taken) & 1 == 1 {
                    next.add((profile | squares) >> 1, count);
                }
            }
        }
    }
}

fn words(bytes: &[u8]) -> impl Iterator<Item = u32> {
    bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word))
}

/// A count for each profile that can occur, which is a small share of them all.
struct ProfileCounts {
    profiles: Vec<u32>,
    /// `digits` for each of `profiles`, lowest first.
    counts: Vec<u64>,
    digits: usize,
    /// For every profile, its place in `profiles` counted from 1, or 0.
    places: Vec<u16>,
}

impl ProfileCounts {
    fn new(width: u32) -> Self {
        Self { profiles: Vec::new(), counts: Vec::new(), digits: 1, places: vec![0; 2 << width] }
    }

    fn clear(&mut self, digits: usize) {
        for profile in self.profiles.drain(..) {
            self.places[profile as usize] = 0;
        }
        self.counts.clear();
        self.digits = digits;
    }

    fn entries(&self) -> impl Iterator<Item = (&u32, &[u64])> {
        self.profiles.iter().zip(self.counts.chunks_exact(self.digits))
    }

    fn add(&mut self, profile: u32, count: &[u64]) {
        let place = &mut self.places[profile as usize];
        if *place == 0 {
            self.profiles.push(profile);
            self.counts.extend_from_slice(count);
            *place = self.profiles.len() as u16;
        } else {
            let start = usize::from(*place - 1) * self.digits;
            self.counts[start..].iter_mut().zip(count).for_each(|(sum, digit)| *sum += digit);
        }
    }

    fn load(&mut self, bytes: &[u8], digits: usize) {
        self.clear(digits);
        for entry in bytes.chunks_exact(4 * (1 + digits)) {
            self.profiles.extend(words(entry).take(1));
            self.counts.extend(words(entry).skip(1).map(u64::from));
        }
    }

    /// Writes the entries with their carries made, and returns how many digits each now has.
    fn store(&self, bytes: &mut Vec<u8>) -> usize {
        // Carries are far below 2^31, so a top digit under that cannot overflow.
        let grows = self.entries().any(|(_, count)| count[self.digits - 1] >= 1 << 31);
        bytes.clear();
        for (profile, count) in self.entries() {
            bytes.extend(profile.to_le_bytes());
            let mut carry = 0;
            for digit in count.iter().chain(grows.then_some(&0)) {
                carry += digit;
                bytes.extend((carry as u32).to_le_bytes());
                carry >>= 32;
            }
        }
        self.digits + usize::from(grows)
    }
}

/// Extends `counts`, the tilings of `size` with each square in turn as the hole, until it has them
/// all or `should_pause` says so. Start it empty. The limit is 14 × 14.
///
/// ```
/// use boardcover::{Count, Size, tromino::counting::count_by_hole};
/// let mut counts = Vec::new();
/// count_by_hole(Size::square(5)?, &mut counts, &mut || false)?;
/// assert_eq!(counts.into_iter().sum::<Count>(), 128);
/// # Ok::<(), boardcover::InputError>(())
/// ```
pub fn count_by_hole(
    size: Size,
    counts: &mut Vec<Count>,
    should_pause: &mut dyn FnMut() -> bool,
) -> Result<(), InputError> {
    for hole in size.at_most(MAX_COUNT_WIDTH)?.squares().skip(counts.len()) {
        let mut images = crate::symmetry::Symmetry::all(size).map(|turn| turn.apply(size, hole));
        if let Some(earlier) = images.find(|&image| image < hole) {
            counts.push(counts[size.index_of(earlier)].clone());
        } else if can_tile(size, Some(hole)) {
            counts.push(Board::new(size, Some(hole))?.count_tilings()?);
            if should_pause() {
                break;
            }
        } else {
            counts.push(Count::ZERO);
        }
    }
    Ok(())
}
