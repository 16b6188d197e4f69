//! One L-shaped piece.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{InputError, Square, text};

/// A piece's shape, named by the square of its 2×2 box that stays open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Shape {
    /// `▟`, shape 1.
    TopLeft,
    /// `▙`, shape 2.
    TopRight,
    /// `▜`, shape 3.
    BottomLeft,
    /// `▛`, shape 4.
    BottomRight,
}

impl Shape {
    /// The four shapes, in the order of their numbers.
    pub const ALL: [Self; 4] = [Self::TopLeft, Self::TopRight, Self::BottomLeft, Self::BottomRight];

    /// The shape's number in links and in Luogu's format, from 1 to 4.
    pub fn number(self) -> u32 {
        self as u32 + 1
    }

    /// The shape after a quarter turn clockwise.
    pub fn turned(self) -> Self {
        [Self::TopRight, Self::BottomRight, Self::TopLeft, Self::BottomLeft][self as usize]
    }

    /// The open square, counted from the top left of the box.
    pub fn gap(self) -> Square {
        Square::new(self as u32 / 2, self as u32 % 2)
    }
}

/// A piece on a board. Written `r1c1s4`: its corner square, then its shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Piece {
    /// The top left square of the 2×2 box.
    pub origin: Square,
    /// Which square of the box stays open.
    pub shape: Shape,
}

impl Piece {
    /// The piece that bends at `corner`, unless it would stick out above or left of the board.
    pub fn from_corner(corner: Square, shape: Shape) -> Option<Self> {
        let gap = shape.gap();
        let row = corner.row.checked_sub(1 - gap.row)?;
        let col = corner.col.checked_sub(1 - gap.col)?;
        let origin = Square::new(row, col);
        Some(Self { origin, shape })
    }

    /// The square where the L bends, opposite the open one.
    pub fn corner(self) -> Square {
        let gap = self.shape.gap();
        Square::new(self.origin.row + 1 - gap.row, self.origin.col + 1 - gap.col)
    }

    /// The three squares covered, the corner first.
    pub fn squares(self) -> [Square; 3] {
        let (corner, gap) = (self.corner(), self.shape.gap());
        [
            corner,
            Square::new(corner.row, self.origin.col + gap.col),
            Square::new(self.origin.row + gap.row, corner.col),
        ]
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}s{}", self.corner(), self.shape.number())
    }
}

impl FromStr for Piece {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let read = || {
            let plain = text::plain(text);
            let (corner, number) = plain.split_once('s')?;
            let number = text::whole_number(number, 1..=4u32).ok()?;
            Self::from_corner(corner.parse().ok()?, Shape::ALL[number as usize - 1])
        };
        read().ok_or_else(|| InputError::NotAPiece { text: text.trim().to_owned() })
    }
}

/// A piece in its place in a tiling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Laid {
    /// Where it lies.
    pub piece: Piece,
    /// Its turn to be laid, from 1.
    pub number: u64,
    /// The depth of the call that lays it, from 0. Only a 2^k board is tiled by recursion: on any
    /// other, every piece has depth 0.
    pub depth: u32,
}
