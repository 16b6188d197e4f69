//! The textbook search with each of the mistakes that students make in it.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::Case;
use crate::{Square, queens::symmetry_class};

/// A mistake in the textbook search. The quickest to try come first.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantArray,
)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "QueensMistake"))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Mistake {
    /// The row past the end is both skipped and tried.
    CountedTwice,
    /// The queens are told apart, so each placement counts M! times.
    EveryOrder,
    /// Rotations and reflections count once.
    Unique,
    /// Placements of fewer than M queens count too.
    AtMostM,
    /// No row is left empty before the last queen.
    NoSkip,
    /// The queens may attack each other.
    Attacks,
    /// "Past the last row" returns before "all M placed" is tested.
    LastRowLost,
    /// Diagonals are numbered by abs(r − c).
    AbsDiagonal,
    /// The control test leaves out one direction of diagonal.
    CoverOneDiagonal,
    /// The control test leaves out the last row and column.
    CoverOffByOne,
    /// Control of the board is never tested.
    NoCoverTest,
    /// The attack test leaves out one direction of diagonal.
    OneDiagonal,
    /// The attack test leaves out both.
    NoDiagonals,
}

impl Mistake {
    /// Every mistake, in order.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Its name for programs to read, such as `one-diagonal`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether it can be made on `case`. With attacks allowed, the search does not go row by row.
    pub fn applies_to(self, case: Case) -> bool {
        !case.attacks || self <= Self::AtMostM
    }

    /// How many times it counts each placement that it accepts, if that fits.
    pub(super) fn copies(self, case: Case) -> Option<u64> {
        match self {
            Self::CountedTwice => Some(2),
            Self::EveryOrder => (1..=u64::from(case.queens)).try_fold(1, u64::checked_mul),
            _ => Some(1),
        }
    }
}

/// A call of the search: the next row, and a bit for each line that has a queen.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct RowCall {
    row: u32,
    placed: u32,
    rows: u32,
    cols: u32,
    /// In halves, since a JavaScript number holds only 53 bits.
    diagonals: [[u32; 2]; 2],
}

/// The search for one case, with or without a mistake.
#[derive(Clone, Copy)]
pub(super) struct RowSearch {
    pub(super) case: Case,
    pub(super) mistake: Option<Mistake>,
}

impl RowSearch {
    fn has(self, mistake: Mistake) -> bool {
        self.mistake == Some(mistake)
    }

    fn place(self, call: RowCall, Square { row, col }: Square) -> RowCall {
        let RowCall { placed, rows, cols, mut diagonals, .. } = call;
        let mut mark = |direction: usize, line: u32| {
            diagonals[direction][line as usize / 32] |= 1 << (line % 32)
        };
        mark(0, 31 + col - row);
        mark(1, row + col);
        if self.has(Mistake::AbsDiagonal) {
            mark(0, 31 + row - col);
        }
        RowCall {
            row: row + 1,
            placed: placed + 1,
            rows: rows | 1 << row,
            cols: cols | 1 << col,
            diagonals,
        }
    }

    /// The columns of `row` that are on no marked line, heeding so many directions of diagonal.
    fn unmarked(self, call: &RowCall, row: u32, directions: usize) -> u32 {
        let lines = |direction: usize| {
            let [low, high] = call.diagonals[direction].map(u64::from);
            if direction < directions { high << 32 | low } else { 0 }
        };
        let marked = call.cols | (lines(0) >> (31 - row)) as u32 | (lines(1) >> row) as u32;
        if call.rows >> row & 1 == 1 {
            0
        } else {
            !marked & u32::MAX >> (32 - self.case.size.cols())
        }
    }

    /// The columns of `row` that pass the attack test.
    fn safe(self, call: &RowCall, row: u32) -> u32 {
        match self.mistake {
            Some(Mistake::OneDiagonal) => self.unmarked(call, row, 1),
            Some(Mistake::NoDiagonals) => self.unmarked(call, row, 0),
            _ => self.unmarked(call, row, 2),
        }
    }

    /// The control test.
    fn is_covered(self, call: &RowCall) -> bool {
        let (size, left_out) = (self.case.size, u32::from(self.has(Mistake::CoverOffByOne)));
        let directions = if self.has(Mistake::CoverOneDiagonal) { 1 } else { 2 };
        let tested = !(left_out << (size.cols() - 1));
        self.has(Mistake::NoCoverTest)
            || (0..size.rows() - left_out)
                .all(|row| self.unmarked(call, row, directions) & tested == 0)
    }

    /// The rows above this one can get a queen that is counted.
    fn rows_in_use(self) -> u32 {
        let Case { size, queens, .. } = self.case;
        match self.mistake {
            Some(Mistake::NoSkip) => queens.min(size.rows()),
            Some(Mistake::LastRowLost) => size.rows() - 1,
            _ => size.rows(),
        }
    }

    /// Makes one call: adds the calls that it makes to `stack`, and gives the placements that it counts.
    pub(super) fn step(self, call: RowCall, stack: &mut Vec<RowCall>) -> u64 {
        if call.placed == self.case.queens {
            return self.is_covered(&call).into();
        }
        if call.placed + self.rows_in_use() < self.case.queens + call.row {
            return 0;
        }
        stack.push(RowCall { row: call.row + 1, ..call });
        let (mut columns, mut count) = (self.safe(&call, call.row), 0);
        while columns != 0 {
            let next = self.place(call, Square::new(call.row, columns.trailing_zeros()));
            // Most calls are leaves, so those are made at once.
            if next.placed == self.case.queens {
                count += u64::from(self.is_covered(&next));
            } else {
                stack.push(next);
            }
            columns &= columns - 1;
        }
        count
    }

    /// Whether it counts `queens`, which are different squares in order.
    pub(super) fn accepts(self, queens: &[Square]) -> bool {
        let may_attack = self.case.attacks || self.has(Mistake::Attacks);
        let place = |call: RowCall, &queen: &Square| {
            let is_safe = may_attack || self.safe(&call, queen.row) >> queen.col & 1 == 1;
            (is_safe && queen.row < self.rows_in_use()).then(|| self.place(call, queen))
        };
        let (found, wanted) = (queens.len() as u32, self.case.queens);
        (found == wanted || (found < wanted && self.has(Mistake::AtMostM)))
            && queens
                .iter()
                .try_fold(RowCall::default(), place)
                .is_some_and(|call| self.is_covered(&call))
    }

    /// A set of queens that it counts more or less often than the right search, and whether it is
    /// more. It tries every set, so the board must be small.
    pub(super) fn difference(self, queens: &mut Vec<Square>) -> Option<bool> {
        let Case { size, queens: wanted, .. } = self.case;
        let is_right = Self { mistake: None, ..self }.accepts(queens);
        let times = match self.mistake {
            Some(Mistake::Unique) if is_right => {
                u64::from(symmetry_class(size, queens)[0][..] == queens[..])
            }
            Some(mistake) => u64::from(self.accepts(queens)) * mistake.copies(self.case)?,
            None => return None,
        };
        if times != u64::from(is_right) {
            return Some(times > u64::from(is_right));
        }
        let (last, has_room) = (queens.last().copied(), queens.len() < wanted as usize);
        for square in size.squares().filter(|&square| has_room && Some(square) > last) {
            queens.push(square);
            if let found @ Some(_) = self.difference(queens) {
                return found;
            }
            queens.pop();
        }
        None
    }
}
