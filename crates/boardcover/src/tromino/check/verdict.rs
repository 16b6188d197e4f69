//! What is right and wrong with an answer.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::{Count, Size, Square};

/// The most faults that a verdict lists. It counts the rest.
pub(super) const MOST_FAULTS: usize = 100;
/// The most squares that a fault lists.
pub(super) const MOST_SQUARES: usize = 6;

/// The judgement on an answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Verdict {
    /// The board that the answer shows.
    pub size: Size,
    /// The square that it leaves uncovered.
    pub hole: Option<Square>,
    /// Where a wrong answer leaves the hole in doubt, the square that the faults, the mistakes and
    /// the first wrong call suppose it to be.
    pub guessed_hole: Option<Square>,
    /// How many of its pieces are sound.
    pub pieces: Count,
    /// The first hundred faults. An answer with none is a valid tiling.
    pub faults: Vec<Fault>,
    /// How many faults there are, listed or not.
    pub fault_count: Count,
    /// For a valid tiling of a 2^k board, whether divide and conquer lays the same pieces.
    pub divide_and_conquer: Option<bool>,
    /// Something to know before trusting the verdict.
    pub remark: Option<Remark>,
    /// The mistakes with which divide and conquer gives this very answer.
    pub mistakes: Vec<Mistake>,
    /// The first call of divide and conquer whose piece a wrong answer lacks.
    #[cfg_attr(feature = "typescript", tsify(type = "TilingCall | undefined"))]
    pub first_wrong_call: Option<Call>,
}

/// A call of divide and conquer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "TilingCall"))]
#[non_exhaustive]
pub struct Call {
    /// The top left square of its part of the board.
    pub origin: Square,
    /// The side of that part.
    pub side: u32,
    /// The square of that part which is already taken.
    pub hole: Square,
    /// Its turn among the calls that lay a piece, from 1.
    pub number: u32,
    /// The squares of the piece that it lays.
    pub piece: [Square; 3],
}

impl Verdict {
    /// Whether the answer is a tiling, and answers the question as far as one was asked.
    pub fn is_valid(&self) -> bool {
        self.faults.is_empty()
    }
}

/// One thing that is wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Fault {
    /// What is wrong.
    pub cause: Cause,
    /// The number or symbol concerned. It is empty for blank squares, and where there is none.
    pub label: String,
    /// The first few squares concerned.
    pub squares: Vec<Square>,
    /// How many squares are concerned, listed or not.
    pub count: Count,
}

impl Fault {
    pub(super) fn new(cause: Cause, label: String, squares: Vec<Square>) -> Self {
        let count = (squares.len() as u64).into();
        Self { cause, label, squares, count }
    }
}

/// The kinds of fault.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
pub enum Cause {
    /// A row is shorter or longer than most.
    Ragged {
        /// The row, counted from 0.
        row: u32,
        /// How many squares it has.
        length: u32,
        /// How many most rows have.
        usual: u32,
    },
    /// A piece's three squares are in a line.
    Straight,
    /// A piece's three squares do not all touch.
    Scattered,
    /// A piece has more or fewer than three squares.
    WrongCount,
    /// The squares have the label of a sound piece elsewhere.
    Stray {
        /// Where that piece bends.
        piece: Square,
    },
    /// Several pieces have one label.
    Reused,
    /// No piece covers the squares.
    Uncovered,
    /// Four squares have the hole's label, and three of them make a piece.
    HoleSharesLabel,
    /// The squares stand alone, though the board has its hole already or needs none.
    ExtraHole {
        /// The board's hole.
        hole: Option<Square>,
    },
    /// The board needs a hole, and no label stands alone, or a piece covers the one asked for.
    MissingHole,
    /// A listed piece falls on another.
    Overlap {
        /// The other piece's label.
        other: String,
    },
    /// A listed piece sticks out of the board.
    OffBoard,
    /// The listed pieces make a tiling only once this mistake is undone.
    MixedUpPieces {
        /// The slip.
        mistake: Mistake,
    },
    /// The board is not the one asked for.
    WrongSize {
        /// The answer's board.
        found: Size,
        /// The question's board.
        asked: Size,
        /// The slip that would explain it, if one does.
        mistake: Option<Mistake>,
    },
    /// The hole, which is the fault's square if there is one, is not the one asked for.
    WrongHole {
        /// The question's hole.
        asked: Option<Square>,
        /// The slip that would explain it, if one does.
        mistake: Option<Mistake>,
    },
}

/// A common mistake that would explain an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Mistake {
    /// Rows and columns have changed places.
    Swapped,
    /// One side counts from 0 and the other from 1.
    FromZero,
    /// Both at once.
    SwappedFromZero,
    /// The piece number is a parameter, so all pieces of one depth share it.
    CounterByValue,
    /// The shared counter is read again after a recursive call has moved it on.
    CounterNotSaved,
    /// `<=` stands for `<` in deciding which quadrant holds the hole.
    Boundary,
    /// One quadrant's centre square is off by one.
    WrongCorner,
    /// One of the four recursive calls is missing.
    QuadrantSkipped,
    /// The recursion returns at 2 × 2 without laying a piece.
    StopsEarly,
}

impl Mistake {
    /// Its name for programs to read, such as `counter-by-value`.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// A second way to understand an answer, which would change the verdict.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
pub enum Remark {
    /// Reused labels are the only fault, so as colours they would show a tiling.
    Colours,
    /// A label that often means "uncovered" is on an L, and was taken for a piece.
    BackgroundAsPiece {
        /// The label.
        label: String,
        /// Where the L bends.
        corner: Square,
    },
}
