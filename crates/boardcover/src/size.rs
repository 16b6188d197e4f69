use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{InputError, Square, text};

/// The rows and columns of a board, each at least 1. Written `8` or `8x11`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Size {
    rows: u32,
    cols: u32,
}

impl Size {
    /// The board that a question gets when it names none.
    pub const CHESSBOARD: Self = Self { rows: 8, cols: 8 };

    /// A board of `rows` × `cols`.
    pub fn new(rows: u32, cols: u32) -> Result<Self, InputError> {
        if rows == 0 || cols == 0 {
            return Err(InputError::TooSmall { least: 1.into() });
        }
        Ok(Self { rows, cols })
    }

    /// A board of `side` × `side`.
    pub fn square(side: u32) -> Result<Self, InputError> {
        Self::new(side, side)
    }

    /// Reads `8`, `2^3` or `8x11`, with no side longer than `most`.
    ///
    /// ```
    /// use boardcover::Size;
    /// assert_eq!(Size::parse("8 × 11", 32), Size::new(8, 11));
    /// assert_eq!(Size::parse("2^5", 32), Size::square(32));
    /// assert!(Size::parse("33", 32).is_err());
    /// ```
    pub fn parse(text: &str, most: u32) -> Result<Self, InputError> {
        let text = text::plain(text);
        let side = |side: &str| {
            let side = match side.trim().strip_prefix("2^") {
                Some(k) => 2u64.saturating_pow(text::whole_number(k, 0..=u32::MAX)?).to_string(),
                None => side.to_owned(),
            };
            text::whole_number(&side, 1..=most).map_err(|error| match error {
                InputError::TooLarge { .. } => InputError::BoardTooLarge { most },
                InputError::Empty | InputError::NotANumber if !text.is_empty() => {
                    InputError::NotASize
                }
                other => other,
            })
        };
        let (rows, cols) = text.split_once(['x', '×', '*']).unwrap_or((&text, &text));
        Self::new(side(rows)?, side(cols)?)
    }

    /// This size, unless a side is longer than `most`.
    pub fn at_most(self, most: u32) -> Result<Self, InputError> {
        if self.rows.max(self.cols) > most {
            return Err(InputError::BoardTooLarge { most });
        }
        Ok(self)
    }

    /// The number of rows.
    pub fn rows(self) -> u32 {
        self.rows
    }

    /// The number of columns.
    pub fn cols(self) -> u32 {
        self.cols
    }

    /// The number of squares.
    pub fn area(self) -> u64 {
        u64::from(self.rows) * u64::from(self.cols)
    }

    /// Whether the rows equal the columns.
    pub fn is_square(self) -> bool {
        self.rows == self.cols
    }

    /// The k of a 2^k × 2^k board.
    pub fn power_of_two(self) -> Option<u32> {
        (self.is_square() && self.rows.is_power_of_two()).then(|| self.rows.ilog2())
    }

    /// Whether `square` is on the board.
    pub fn contains(self, square: Square) -> bool {
        square.row < self.rows && square.col < self.cols
    }

    /// `square`, unless it is off the board.
    pub fn check(self, square: Square) -> Result<Square, InputError> {
        if !self.contains(square) {
            return Err(InputError::OffBoard { square, size: self });
        }
        Ok(square)
    }

    /// Every square, by row and then column.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Square { row, col }))
    }

    /// Where `square` comes in [`Size::squares`], on a board small enough to hold in memory.
    pub fn index_of(self, square: Square) -> usize {
        square.row as usize * self.cols as usize + square.col as usize
    }

    /// The inverse of [`Size::index_of`].
    pub fn square_at(self, index: usize) -> Square {
        let cols = self.cols as usize;
        Square::new((index / cols) as u32, (index % cols) as u32)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_square() {
            write!(formatter, "{}", self.rows)
        } else {
            write!(formatter, "{}x{}", self.rows, self.cols)
        }
    }
}
