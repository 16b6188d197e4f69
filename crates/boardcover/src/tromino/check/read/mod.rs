//! Finding the answer in what a program printed.
//!
//! Text becomes tokens, tokens become rows, and rows become tables. Each table is read as a grid
//! or as a list of pieces, and the last is the answer if the others are only its earlier states.

mod candidate;
mod cells;
mod line;
mod margins;
mod markup;
mod pieces;
mod segment;
mod table;
mod token;

pub(super) use candidate::Candidate;
pub(super) use markup::with_punctuation_as_labels;
use serde::Serialize;

use self::table::Table;
use super::{
    Question,
    answer::Answer,
    judge::is_tiling,
    label::{Label, Labels},
};
use crate::InputError;

/// How a text was understood. `Display` is English; the page words it from the data.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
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
}

pub(super) fn read(
    text: &str,
    question: Question,
    labels: &mut Labels,
) -> Result<Candidate, Unreadable> {
    let text = &*markup::without_markup(text);
    if let Some(only_hole) = only_hole(text, question, labels) {
        return Ok(only_hole);
    }
    let lines = line::lines(text, question.longest_side)?;
    let tables = table::tables(&lines, labels);
    // Prompts and statistics make small tables of their own.
    let bulk = |table: Table| match table {
        [only] if only.is_solid || only.has_prose => 0,
        _ => table.iter().map(|line| line.width).sum::<u32>(),
    };
    let largest = tables.iter().map(|table| bulk(table)).max().unwrap_or(0);
    let mut answer: Option<Candidate> = None;
    let mut later = Vec::new();
    for table in tables.iter().rev().filter(|table| bulk(table) > 1) {
        // A log of the recursion may well be longer than the grid below it.
        let is_log = later.iter().any(|other: &Candidate| other.answer.size.rows() > 2)
            && table.iter().all(|line| line.has_prose);
        if answer.is_none() && bulk(table) * 2 > largest && !is_log {
            answer = Candidate::of(table, question, labels)?;
            continue;
        }
        // Three stray numbers must not be taken for a piece on a vast board.
        let modest = Question::default().up_to(bulk(table).min(question.longest_side));
        match (&mut answer, Candidate::of(table, modest, labels)) {
            (Some(answer), Ok(Some(other))) => pass_over(&other, answer, labels)?,
            (None, Ok(Some(other))) => later.push(other),
            _ => {}
        }
    }
    let nothing = if text.trim().is_empty() { Unreadable::Empty } else { Unreadable::NoGrid };
    // What was largest may have been prose after all.
    let mut answer =
        answer.or_else(|| (!later.is_empty()).then(|| later.remove(0))).ok_or(nothing)?;
    for other in &later {
        pass_over(other, &mut answer, labels)?;
    }
    Ok(answer)
}

/// The 1 × 1 board, whose grid is one mark and whose list of pieces is empty.
fn only_hole(text: &str, question: Question, labels: &mut Labels) -> Option<Candidate> {
    let is_asked = question.size.is_some_and(|size| size.area() == 1);
    let (label, form) = match text.trim() {
        "" if is_asked => (Label::BLANK, Form::Pieces),
        mark @ ("0" | "1" | "-1" | "#" | "*" | "X" | "x") => (labels.read(mark), Form::Spaces),
        _ => return None,
    };
    let line = text[..text.len() - text.trim_start().len()].matches('\n').count() as u32 + 1;
    Some(Candidate::new(Answer::new(vec![vec![label]])?, form, line, line))
}

/// Lets `answer` stand beside `other`, unless that could as well be the answer, or part of it.
fn pass_over(other: &Candidate, answer: &mut Candidate, labels: &Labels) -> Result<(), Unreadable> {
    let (theirs, ours) = (&other.answer, &answer.answer);
    let is_as_wide =
        theirs.size.cols() == ours.size.cols() && other.reading.form == answer.reading.form;
    let is_tiling = is_tiling(theirs, labels)
        && (theirs.size.area() > 4 || is_as_wide || other.entries.is_empty());
    let is_rival = if theirs.size == ours.size {
        (is_tiling || !theirs.is_draft_of(ours)) && !(is_tiling && theirs.has_patches_of(ours))
    } else {
        is_tiling || (is_as_wide && !ours.size.is_square())
    };
    if is_rival {
        let [a, b] = [other, answer].map(|candidate| candidate.reading.first_line);
        return Err(Unreadable::SeveralGrids { first: a.min(b), second: a.max(b) });
    }
    answer.reading.other_grids += u32::from(theirs.size == ours.size);
    Ok(())
}
