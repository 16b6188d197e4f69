//! The question to answer, validated once.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::rules::{conflicts, open_squares};
use crate::{InputError, Size, Square, Squares, text};

/// The longest side of a board.
pub const MAX_SIDE: u32 = 32;
/// The largest M.
pub const MAX_QUEENS: u32 = MAX_SIDE * MAX_SIDE;

/// A board and the rules that its placements follow; everything but the number of queens.
///
/// ```
/// use boardcover::{Size, Squares, queens::{Problem, count}};
/// let size = Size::square(4)?;
/// let problem = Problem::new(size)?.with_queens(Squares::parse("r1c2", size)?)?;
/// assert_eq!(count::count(&problem, 4), 1);
/// assert!(problem.is_placement(&Squares::parse("r1c2-r2c4-r3c1-r4c3", size)?));
/// # Ok::<(), boardcover::InputError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Problem {
    size: Size,
    attacks: bool,
    unique: bool,
    fixed: Squares,
}

impl Problem {
    /// The exercise itself: no queen attacks another, and every placement counts.
    pub fn new(size: Size) -> Result<Self, InputError> {
        Ok(Self {
            size: size.at_most(MAX_SIDE)?,
            attacks: false,
            unique: false,
            fixed: Squares::default(),
        })
    }

    /// Lets the queens attack each other.
    pub fn allowing_attacks(self, attacks: bool) -> Self {
        Self { attacks, ..self }
    }

    /// Counts placements that are rotations or reflections of each other once.
    pub fn up_to_symmetry(self, unique: bool) -> Result<Self, InputError> {
        Self { unique, ..self }.checked()
    }

    /// Counts only the placements that have a queen on each of `fixed`.
    pub fn with_queens(self, fixed: Squares) -> Result<Self, InputError> {
        Self { fixed, ..self }.checked()
    }

    fn checked(self) -> Result<Self, InputError> {
        for &square in self.fixed.iter() {
            self.size.check(square)?;
        }
        if self.unique && !self.fixed.is_empty() {
            return Err(InputError::FixedWithSymmetry);
        }
        Ok(self)
    }

    /// The board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether the queens may attack each other.
    pub fn allows_attacks(&self) -> bool {
        self.attacks
    }

    /// Whether placements are counted up to symmetry.
    pub fn is_up_to_symmetry(&self) -> bool {
        self.unique
    }

    /// The squares that must hold a queen.
    pub fn fixed(&self) -> &Squares {
        &self.fixed
    }

    /// Whether `queens`, however many, is a placement under these rules.
    pub fn is_placement(&self, queens: &[Square]) -> bool {
        self.fixed.iter().all(|square| queens.contains(square))
            && (self.attacks || conflicts(queens).next().is_none())
            && open_squares(self.size, queens).next().is_none()
    }
}

/// How many queens to place: M, or `min`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Amount {
    /// This many.
    Exactly(u32),
    /// The smallest number that has a placement.
    Fewest,
}

impl Amount {
    /// Reads M for a board of `size`: a number, `min`, or `n` for as many as its shorter side.
    pub fn parse(text: &str, size: Size) -> Result<Self, InputError> {
        match text::plain(text).as_str() {
            "n" => Ok(Self::Exactly(size.rows().min(size.cols()))),
            _ => text.parse(),
        }
    }
}

impl FromStr for Amount {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        if text::plain(text) == "min" {
            return Ok(Self::Fewest);
        }
        text::whole_number(text, 0..=MAX_QUEENS).map(Self::Exactly)
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exactly(queens) => queens.fmt(formatter),
            Self::Fewest => formatter.write_str("min"),
        }
    }
}
