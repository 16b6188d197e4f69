//! How a text was understood, or why it was not.

use serde::{Deserialize, Serialize};

use crate::InputError;

/// How a text was understood.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "AnswerReading"))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Reading {
    /// How the answer is written.
    pub form: Form,
    /// The line of its first row, counted from 1.
    pub first_line: u32,
    /// The line of its last row.
    pub last_line: u32,
    /// Whether column numbers above it were left out.
    pub column_header: bool,
    /// Whether row numbers beside it were left out.
    pub row_header: bool,
    /// How many other grids were passed over, as earlier states or copies of it.
    pub other_grids: u32,
}

/// The ways to write an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Form {
    /// A grid with spaces between its squares.
    Spaces,
    /// A grid with tabs.
    Tabs,
    /// A grid with commas.
    Commas,
    /// A grid with semicolons.
    Semicolons,
    /// A Markdown or boxed table.
    Table,
    /// Rows in brackets, as from Python, numpy, JSON or C.
    Lists,
    /// One character for each square.
    Characters,
    /// Columns of one width, some of which touch or are empty.
    Columns,
    /// Luogu's `row column shape` for each piece.
    Pieces,
}

/// Why a text has no verdict. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
pub enum Unreadable {
    /// There is no text.
    #[error("there is nothing to check")]
    Empty,
    /// There is only prose.
    #[error("found no grid, and no \"row column shape\" lines")]
    NoGrid,
    /// The board is past the limit.
    #[error("the board is too large: {error}")]
    TooLarge {
        /// The limit.
        #[from]
        error: InputError,
    },
    /// All the squares are in one row, or in one column.
    #[error(
        "the squares from line {line} on make a single row or column; print each row of the board on a line of its own"
    )]
    Flat {
        /// Where they start.
        line: u32,
    },
    /// Squares are replaced by `...`.
    #[error(
        "line {line} has \"...\" in place of some squares; print the whole board (with numpy, print board.tolist())"
    )]
    Elided {
        /// Where they are.
        line: u32,
    },
    /// Numbers touch, and are not in columns of one width.
    #[error("the numbers on line {line} run together; print a space after each")]
    RunTogether {
        /// Where they are.
        line: u32,
    },
    /// A list of pieces has a line that is not one.
    #[error(
        "line {line} is not \"row column shape\" with a shape from 1 to 4, as the lines around it are"
    )]
    NotAPiece {
        /// That line.
        line: u32,
    },
    /// Three columns of small numbers make as much sense in either format.
    #[error(
        "the lines from {line} on could be a grid of 3 columns or \"row column shape\" lines; give the board's size"
    )]
    GridOrPieces {
        /// Where they start.
        line: u32,
    },
    /// There are two grids, and neither is an earlier state of the other.
    #[error(
        "there are different grids at lines {first} and {second}; keep just one, with no text between its rows"
    )]
    SeveralGrids {
        /// The line where one starts.
        first: u32,
        /// The line where the other starts.
        second: u32,
    },
    /// The answer is right or wrong depending on whether a line is part of it.
    #[error(
        "cannot tell how much of line {line} is part of the answer; print only the board, a row on each line"
    )]
    Unclear {
        /// That line.
        line: u32,
    },
    /// The labels seem to name each piece's shape or colour, not the piece.
    #[error(
        "the labels from line {line} on look like shapes or colours; give each piece a label of its own"
    )]
    KindsOfPiece {
        /// Where they start.
        line: u32,
    },
    /// The text is an answer to the other puzzle.
    #[error("this looks like a board of queens")]
    Queens,
    /// The text is a program, and not its output.
    #[error("this is a program, as line {line} shows; run it, and check what it prints")]
    Source {
        /// The first line that shows it.
        line: u32,
    },
    /// The text has the message of a program that died.
    #[error("your program crashed, as line {line} says; mend that first")]
    Crashed {
        /// Where the message starts.
        line: u32,
    },
}
