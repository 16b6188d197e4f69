//! What is right and wrong with an answer.

use serde::{Deserialize, Serialize};

use super::Clue;
use crate::{
    Count, Size, Square, Squares,
    queens::{Problem, rules::Line},
};

/// One input of the exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Case {
    /// The board.
    pub size: Size,
    /// M.
    pub queens: u32,
    /// Whether the queens may attack each other.
    pub attacks: bool,
}

impl Case {
    /// Whether it is counted in a moment, and so even for an answer that is known to be wrong.
    pub(crate) fn is_quick(self) -> bool {
        self.size.area() <= if self.attacks { 36 } else { 144 }
    }

    /// Whether the ways to print a placement on it look like each other, or like a count.
    pub(crate) fn is_tiny(self) -> bool {
        self.size.area() <= 9
    }

    /// Its board and rules.
    pub fn problem(self) -> Problem {
        Problem::new(self.size)
            .expect("the size was checked as it was read")
            .allowing_attacks(self.attacks)
    }
}

/// The judgement on an answer.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "QueensVerdict"))]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    /// The case that was asked. Of a table, the smallest that is wrong, or else the largest.
    pub case: Case,
    /// How the text was understood.
    #[cfg_attr(feature = "typescript", tsify(type = "QueensReading"))]
    pub reading: Reading,
    /// The first hundred faults. An answer with none is right.
    #[cfg_attr(feature = "typescript", tsify(type = "QueensFault[]"))]
    pub faults: Vec<Fault>,
    /// How many faults there are, listed or not.
    pub fault_count: u32,
    /// The first placement in the answer.
    pub first: Option<Squares>,
    /// Something to know beside the faults.
    #[cfg_attr(feature = "typescript", tsify(type = "QueensRemark | undefined"))]
    pub remark: Option<Remark>,
    /// What each case shows of the program, for a [`Diagnosis`](super::Diagnosis).
    #[serde(skip)]
    pub clues: Vec<Clue>,
    /// How the answer is laid out, to read the same program's other answers by.
    #[serde(skip)]
    pub habit: Habit,
}

/// How a program prints its answers. The default knows nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Habit {
    /// The form of its placements, and which of that form's ways of numbering it uses.
    pub(crate) notation: Option<(Form, usize)>,
    /// The words before its count, and how many earlier numbers have the same.
    pub(crate) count_place: Option<(String, usize)>,
    /// Whether the habit is being learnt, from a count too large to be right by chance.
    pub(crate) is_sought: bool,
}

impl Habit {
    pub(crate) fn seeking() -> Self {
        Self { is_sought: true, ..Self::default() }
    }

    pub(crate) fn lists_placements(&self) -> bool {
        self.notation.is_some()
    }

    pub(crate) fn is_known(&self) -> bool {
        self.lists_placements() || self.count_place.is_some()
    }
}

/// What an answer's faults share, or what it leaves unsaid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "QueensRemark"))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Remark {
    /// The answer is right, but is only one of the placements.
    OneOf {
        /// How many there are, unless they would take long to count.
        count: Option<Count>,
    },
    /// The count is the right one for another case.
    RightFor {
        /// That case.
        case: Case,
    },
    /// Every faulty placement has queens that attack each other, and always along one kind of line.
    Clashes {
        /// That line, or none for both directions of diagonal.
        line: Option<Line>,
    },
    /// No queens attack each other, but every faulty placement leaves a square open.
    OnlyOpen,
    /// Every placement is valid, but some come more than once.
    OnlyRepeats,
    /// Every placement is valid and new, but some are missing.
    OnlyMissing {
        /// How many, unless they would take long to count.
        count: Option<Count>,
    },
}

/// What was found in a text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "QueensReading"))]
pub struct Reading {
    /// How its placements are written, if it has any.
    #[cfg_attr(feature = "typescript", tsify(type = "QueensForm | undefined"))]
    pub form: Option<Form>,
    /// How many placements it lists, right or wrong.
    pub placements: u32,
    /// The count that it gives.
    pub count: Option<String>,
    /// How many cases it answers, if it is a table.
    pub cases: u32,
}

/// The ways to write a placement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "QueensForm"))]
#[serde(rename_all = "camelCase")]
pub enum Form {
    /// The column of each row's queen.
    Columns,
    /// A symbol for each square.
    Boards,
    /// The row and column of each queen.
    Pairs,
    /// Squares such as `r1c2`, or `b4` as in chess.
    Squares,
}

/// One thing that is wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "QueensFault"))]
pub struct Fault {
    /// What is wrong.
    pub flaw: Flaw,
    /// The line at fault, counted from 1. What is missing has none.
    pub line: Option<u32>,
    /// The case concerned.
    pub case: Case,
    /// The placement concerned.
    pub queens: Option<Squares>,
}

/// The kinds of fault.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Flaw {
    /// The count is not the right one.
    WrongCount {
        /// As it was printed.
        found: String,
        /// The right one.
        expected: Count,
    },
    /// Any of several numbers could be the count, and none is the right one.
    NoRightCount {
        /// As they were printed.
        found: Vec<String>,
        /// The right one.
        expected: Count,
    },
    /// A queen is off the board.
    OffBoard,
    /// There are not M queens.
    WrongNumber,
    /// Two queens attack each other.
    Attack {
        /// The first such pair.
        pair: [Square; 2],
    },
    /// No queen controls a square.
    Open {
        /// The first such square.
        square: Square,
    },
    /// The placement was listed before.
    Repeat {
        /// The line where it first came.
        first: u32,
    },
    /// The list is given as complete, and is not.
    Missing {
        /// How many placements it lacks, unless they would take long to count.
        count: Option<Count>,
    },
}

/// Why a text has no verdict. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "QueensUnreadable"))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Unreadable {
    /// There is no text.
    Empty,
    /// The text is past [`MOST_BYTES`](super::MOST_BYTES).
    TooLong,
    /// There is only prose.
    NoAnswer,
    /// The question is not given in full, and the text is not a table of counts.
    NoTable,
    /// A table has a line that is not `N M count`.
    BadTableLine {
        /// That line.
        line: u32,
    },
    /// The text is a table, and has no line for the case that was asked.
    OtherCases {
        /// That case.
        asked: Case,
    },
    /// A line of a table was not asked for, and would take long to count.
    TooSlow {
        /// That line.
        line: u32,
        /// Its case.
        case: Case,
    },
    /// The text is a program, and not its output.
    Source {
        /// The first line that shows it.
        line: u32,
    },
    /// The verdict depends on what a line means.
    Unclear {
        /// That line.
        line: u32,
    },
    /// Two different numbers could each be the count.
    SeveralCounts {
        /// The line of one.
        first: u32,
        /// The line of the other.
        second: u32,
    },
    /// The text has the message of a program that died.
    Crashed {
        /// Where the message starts.
        line: u32,
    },
}
