//! What is right and wrong with an answer.

use serde::{Deserialize, Serialize};

use super::Diagnosis;
use crate::{Count, Size, Square, Squares, queens::Problem};

/// One input of the exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Case {
    /// The board.
    pub size: Size,
    /// M.
    pub queens: u32,
    /// Whether the queens may attack each other.
    pub attacks: bool,
}

impl Case {
    /// Its board and rules.
    pub fn problem(self) -> Problem {
        Problem::new(self.size)
            .expect("the size was checked as it was read")
            .allowing_attacks(self.attacks)
    }
}

/// The judgement on an answer.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    /// The case that was asked. Of a table, the smallest that is wrong, or else the largest.
    pub case: Case,
    /// How the text was understood.
    pub reading: Reading,
    /// The first hundred faults. An answer with none is right.
    pub faults: Vec<Fault>,
    /// How many faults there are, listed or not.
    pub fault_count: u32,
    /// The first placement in the answer.
    pub first: Option<Squares>,
    /// The search for the cause, still to be run.
    #[serde(skip)]
    pub diagnosis: Diagnosis,
}

/// What was found in a text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Reading {
    /// How its placements are written, if it has any.
    pub form: Option<Form>,
    /// How many placements it lists, right or wrong.
    pub placements: u32,
    /// The count that it gives.
    pub count: Option<String>,
    /// How many cases it answers, if it is a table.
    pub cases: u32,
}

/// The ways to write a placement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Form {
    /// The column of each row's queen.
    Columns,
    /// The same, after the placement's number.
    NumberedColumns,
    /// A symbol for each square.
    Boards,
    /// The row and column of each queen.
    Pairs,
    /// Squares such as `r1c2`, or `b4` as in chess.
    Squares,
}

/// One thing that is wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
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
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Flaw {
    /// The count is not the right one.
    WrongCount {
        /// As it was printed.
        found: String,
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
    /// The list has no total, and is not complete.
    Missing {
        /// How many placements it lacks, unless they would take long to count.
        count: Option<Count>,
    },
}

/// Why a text has no verdict. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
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
