use std::{cmp::Ordering, fmt, ops::Deref, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{InputError, Size, text};

/// A square, counted from 0 at the top left. Squares sort by row, then column.
///
/// ```
/// use boardcover::Square;
/// assert_eq!("R3c5".parse(), Ok(Square::new(2, 4)));
/// assert_eq!(Square::new(2, 4).to_string(), "r3c5");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Square {
    /// Rows above this one.
    pub row: u32,
    /// Columns to the left of this one.
    pub col: u32,
}

impl Ord for Square {
    /// As one number, since listing placements spends much of its time sorting squares.
    fn cmp(&self, other: &Self) -> Ordering {
        let key = |square: &Self| u64::from(square.row) << 32 | u64::from(square.col);
        key(self).cmp(&key(other))
    }
}

impl PartialOrd for Square {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Square {
    /// The square at `row` and `col`, both counted from 0.
    pub const fn new(row: u32, col: u32) -> Self {
        Self { row, col }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [row, col] = [self.row, self.col].map(|index| u64::from(index) + 1);
        write!(formatter, "r{row}c{col}")
    }
}

impl FromStr for Square {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let plain = text::plain(text);
        if plain.is_empty() {
            return Err(InputError::Empty);
        }
        let not_a_square = || InputError::NotASquare { text: text.trim().to_owned() };
        let index = |number: &str| match text::whole_number(number, 1..=u32::MAX) {
            Ok(number) => Ok(number - 1),
            Err(InputError::TooSmall { .. }) => Err(InputError::CountedFromZero),
            Err(_) => Err(not_a_square()),
        };
        let numbers = plain.strip_prefix('r').and_then(|rest| rest.split_once('c'));
        let (row, col) = numbers.ok_or_else(not_a_square)?;
        Ok(Self::new(index(row)?, index(col)?))
    }
}

/// Different squares in sorted order. Written `r1c1-r2c3`.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(from = "Vec<Square>")]
pub struct Squares(Vec<Square>);

impl Squares {
    /// Reads a list of squares on a board of `size`, refusing any that is given twice.
    pub fn parse(text: &str, size: Size) -> Result<Self, InputError> {
        let mut squares = Self::default();
        for item in text::list_items(&text::plain(text)) {
            let square = size.check(item.parse()?)?;
            if !squares.insert(square) {
                return Err(InputError::RepeatedSquare { square });
            }
        }
        Ok(squares)
    }

    /// Adds `square`, and says whether it is new.
    pub fn insert(&mut self, square: Square) -> bool {
        let vacancy = self.0.binary_search(&square).err();
        vacancy.map(|at| self.0.insert(at, square)).is_some()
    }
}

impl Deref for Squares {
    type Target = [Square];

    fn deref(&self) -> &[Square] {
        &self.0
    }
}

impl From<Vec<Square>> for Squares {
    fn from(squares: Vec<Square>) -> Self {
        squares.into_iter().collect()
    }
}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        let mut sorted = Vec::from_iter(squares);
        sorted.sort_unstable();
        sorted.dedup();
        Self(sorted)
    }
}

impl fmt::Display for Squares {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, square) in self.iter().enumerate() {
            let separator = if index == 0 { "" } else { "-" };
            write!(formatter, "{separator}{square}")?;
        }
        Ok(())
    }
}
