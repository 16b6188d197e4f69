use serde::Serialize;

use crate::{Count, Size, Square};

/// Why a value was refused. `Display` is English; the page words it from the data.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
pub enum InputError {
    #[error("it is empty")]
    Empty,
    #[error("it is not a number")]
    NotANumber,
    #[error("it is negative")]
    Negative,
    #[error("it is not a whole number")]
    Fractional,
    #[error("the limit is {most}")]
    TooLarge { most: Count },
    #[error("the least allowed is {least}")]
    TooSmall { least: Count },
    #[error("it must be one of {}", allowed.join(", "))]
    NotOneOf { allowed: Vec<String> },
    #[error("it is not a size, such as 8 or 8x11")]
    NotASize,
    #[error("the limit is {most} × {most}")]
    BoardTooLarge { most: u32 },
    #[error("\"{text}\" is not a square, such as r3c5 for row 3, column 5")]
    NotASquare { text: String },
    #[error("rows and columns count from 1")]
    CountedFromZero,
    #[error("{square} is off the {} × {} board", size.rows(), size.cols())]
    OffBoard { square: Square, size: Size },
    #[error("{square} is given twice")]
    RepeatedSquare { square: Square },
    #[error("fixed queens cannot be counted up to symmetry")]
    FixedWithSymmetry,
    #[error("these queens are not one of the placements counted")]
    NotAPlacement,
    #[error("it disagrees with n = {size}")]
    DisagreesWithSize { size: Size },
    #[error("the trace ends at step {last}")]
    PastTheEnd { last: Count },
    #[error("the board must be a square whose side is a power of 2")]
    NotAPowerOfTwo,
    #[error("\"{text}\" is not a piece, such as r1c1s4")]
    NotAPiece { text: String },
    #[error("{square} is covered twice, or is the hole")]
    Overlap { square: Square },
    #[error("tilings are counted on boards up to {shorter} × {longer}")]
    TooLargeToCount { shorter: u32, longer: u32 },
    #[error("it is not a shared grid")]
    NotAGrid,
}
