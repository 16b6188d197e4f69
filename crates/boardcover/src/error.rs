use serde::{Deserialize, Serialize};

use crate::{Count, Size, Square};

/// Why a value was refused. `Display` is English; the page words it from the data.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
pub enum InputError {
    /// There is no text.
    #[error("it is empty")]
    Empty,
    /// The text is not a number.
    #[error("it is not a number")]
    NotANumber,
    /// The number has a minus sign.
    #[error("it is negative")]
    Negative,
    /// The number has a decimal point.
    #[error("it is not a whole number")]
    Fractional,
    /// The number is past its limit.
    #[error("the limit is {most}")]
    TooLarge {
        /// The largest allowed.
        most: Count,
    },
    /// The number is below its limit.
    #[error("the least allowed is {least}")]
    TooSmall {
        /// The smallest allowed.
        least: Count,
    },
    /// The text is not a [`Size`].
    #[error("it is not a size, such as 8 or 8x11")]
    NotASize,
    /// A side of the board is past its limit.
    #[error("the limit is {most} × {most}")]
    BoardTooLarge {
        /// The longest side allowed.
        most: u32,
    },
    /// The board is past the limit for counting its tilings.
    #[error("tilings are counted on boards up to {shorter} × {longer}")]
    TooLargeToCount {
        /// The limit on the shorter side.
        shorter: u32,
        /// The limit on the longer side.
        longer: u32,
    },
    /// The text is not a [`Square`].
    #[error("\"{text}\" is not a square, such as r3c5 for row 3, column 5")]
    NotASquare {
        /// As it was given.
        text: String,
    },
    /// A square is written with row 0 or column 0.
    #[error("rows and columns count from 1")]
    CountedFromZero,
    /// A square is not on the board.
    #[error("{square} is off the {} × {} board", size.rows(), size.cols())]
    OffBoard {
        /// The square.
        square: Square,
        /// The board.
        size: Size,
    },
    /// A list has a square twice.
    #[error("{square} is given twice")]
    RepeatedSquare {
        /// The square.
        square: Square,
    },
    /// A problem has fixed queens, and is also counted up to symmetry.
    #[error("fixed queens cannot be counted up to symmetry")]
    FixedWithSymmetry,
    /// The text is not a [`Piece`](crate::tromino::Piece).
    #[error("\"{text}\" is not a piece, such as r1c1s4")]
    NotAPiece {
        /// As it was given.
        text: String,
    },
}
