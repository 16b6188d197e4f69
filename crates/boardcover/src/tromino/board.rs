//! The board to tile, validated once.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{InputError, Size, Square, text};

/// The largest k of a 2^k board.
pub const MAX_POWER: u32 = 30;
/// The longest side of any other board, and of any grid that is held whole.
pub const MAX_GRID_SIDE: u32 = 4096;

/// The square that stays uncovered, if there is one. Written as a square, or `none`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hole(pub Option<Square>);

impl Hole {
    /// The hole of a question that names none.
    pub fn default_for(size: Size) -> Self {
        Self((!size.area().is_multiple_of(3)).then_some(Square::new(0, 0)))
    }
}

impl FromStr for Hole {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        if text::plain(text) == "none" {
            return Ok(Self(None));
        }
        text.parse().map(|square| Self(Some(square)))
    }
}

impl fmt::Display for Hole {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(square) => square.fmt(formatter),
            None => formatter.write_str("none"),
        }
    }
}

/// A rectangle with at most one hole. It may have no tiling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Board {
    size: Size,
    #[cfg_attr(feature = "typescript", tsify(optional))]
    hole: Option<Square>,
}

impl Board {
    /// A board with its hole on it. A 2^k board may have k up to [`MAX_POWER`], and any other may
    /// have sides up to [`MAX_GRID_SIDE`].
    pub fn new(size: Size, hole: Option<Square>) -> Result<Self, InputError> {
        Ok(Self {
            size: Self::within_limits(size)?,
            hole: hole.map(|square| size.check(square)).transpose()?,
        })
    }

    fn within_limits(size: Size) -> Result<Size, InputError> {
        match size.power_of_two() {
            Some(_) => size.at_most(1 << MAX_POWER),
            None => size.at_most(MAX_GRID_SIDE),
        }
    }

    /// The rectangle.
    pub fn size(self) -> Size {
        self.size
    }

    /// The square that stays uncovered.
    pub fn hole(self) -> Option<Square> {
        self.hole
    }

    /// How many pieces the area calls for.
    pub fn piece_count(self) -> u64 {
        (self.size.area() - u64::from(self.hole.is_some())) / 3
    }
}

/// Reads a board's size. `allow` holds any tighter limit, which is then the one named.
pub fn parse_board_size<E: From<InputError>>(
    text: &str,
    allow: fn(Size) -> Result<Size, E>,
) -> Result<Size, E> {
    let size = match Size::parse(text, u32::MAX) {
        // Any size past every limit will do to find which limit to name.
        Err(InputError::BoardTooLarge { .. }) => Size::square(1 << 31)?,
        size => size?,
    };
    Ok(Board::within_limits(allow(size)?)?)
}
