//! Verdicts in English, for the command line and other users of the crate.

use std::fmt::{Display, Formatter, Result};

use super::{Cause, Fault, Form, Mistake, Reading, Remark, Verdict};
use crate::{Count, Size, Square};

fn by(size: Size) -> String {
    format!("{} × {}", size.rows(), size.cols())
}

fn so_many(count: &Count, noun: &str) -> String {
    format!("{count} {noun}{}", if *count == 1 { "" } else { "s" })
}

impl Display for Verdict {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        let hole = self.hole.map_or("no hole".to_owned(), |hole| format!("hole {hole}"));
        if self.is_valid() {
            write!(out, "Valid: {}, {hole}, {}.", by(self.size), so_many(&self.pieces, "piece"))?;
        } else {
            let faults = so_many(&self.fault_count, "fault");
            write!(out, "Wrong: {faults} on the {} board.", by(self.size))?;
        }
        for fault in &self.faults {
            write!(out, "\n- {fault}")?;
        }
        if self.fault_count != self.faults.len() as u64 {
            write!(out, "\nOnly the first {} are listed.", self.faults.len())?;
        }
        match self.divide_and_conquer {
            Some(true) => write!(out, "\nIt is the divide-and-conquer tiling.")?,
            Some(false) => write!(out, "\nIt is not the one that divide and conquer lays.")?,
            None => {}
        }
        self.remark.iter().try_for_each(|remark| write!(out, "\n{remark}"))
    }
}

impl Display for Fault {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        let Self { label, count, .. } = self;
        let listed: Vec<String> = self.squares.iter().map(Square::to_string).collect();
        let more = if *count == listed.len() as u64 { "" } else { " and more" };
        let at = listed.join(", ") + more;
        let squares = so_many(count, "square");
        let (has, stands) = if *count == 1 { ("has", "stands") } else { ("have", "each stand") };
        let mistake = match &self.cause {
            Cause::WrongSize { mistake, .. } | Cause::WrongHole { mistake, .. } => *mistake,
            _ => None,
        };
        match &self.cause {
            Cause::Ragged { row, length, usual } => {
                let length = so_many(&u64::from(*length).into(), "square");
                write!(out, "Row {} has {length}, and the others have {usual}.", row + 1)
            }
            Cause::Straight => write!(out, "Piece {label} is straight, not L-shaped: {at}."),
            Cause::Scattered => write!(out, "Piece {label} is not an L: {at} do not all touch."),
            Cause::WrongCount => write!(out, "Piece {label} covers {squares}, not 3: {at}."),
            Cause::Stray { piece } => {
                write!(out, "{at} {has} {label}, which is already used by the piece at {piece}.")
            }
            Cause::Reused => write!(out, "{label} is used for several pieces, on {squares}: {at}."),
            Cause::Uncovered if label.is_empty() => write!(out, "{squares} are uncovered: {at}."),
            Cause::Uncovered => write!(out, "{squares} are uncovered, holding {label}: {at}."),
            Cause::HoleSharesLabel => write!(
                out,
                "4 squares hold {label}: {at}. The hole and a piece share a number, or that piece was never laid."
            ),
            Cause::ExtraHole { hole: Some(hole) } => write!(
                out,
                "{at} {stands} alone, but the hole is {hole}: an extra hole, or a square left uncovered."
            ),
            Cause::ExtraHole { hole: None } => {
                write!(out, "{at} {stands} alone, but a board of this size has no hole.")
            }
            Cause::MissingHole if listed.is_empty() => {
                write!(out, "There is no hole, and a board of this size needs one.")
            }
            Cause::MissingHole => write!(out, "There is no hole; it should be {at}."),
            Cause::Overlap { other } => {
                write!(out, "Piece {label} overlaps piece {other} at {at}.")
            }
            Cause::OffBoard if listed.is_empty() => write!(out, "Piece {label} is off the board."),
            Cause::OffBoard => write!(out, "Piece {label}, at {at}, sticks out of the board."),
            Cause::MixedUpPieces { mistake } => {
                write!(out, "The pieces do not fit as listed. They would, but for this: {mistake}.")
            }
            Cause::WrongSize { found, asked, .. } => {
                write!(out, "The board is {}, but the question is {}.", by(*found), by(*asked))
            }
            Cause::WrongHole { asked, .. } => {
                let found = if listed.is_empty() {
                    "There is no hole".to_owned()
                } else {
                    format!("The hole is {at}")
                };
                let asked = asked.map_or("none".to_owned(), |asked| asked.to_string());
                write!(out, "{found}, but the question has {asked}.")
            }
        }?;
        mistake.iter().try_for_each(|mistake| write!(out, " Likely cause: {mistake}."))
    }
}

impl Display for Mistake {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        out.write_str(match self {
            Self::Swapped => "row and column are swapped",
            Self::FromZero => "counting from 0 instead of from 1",
            Self::SwappedFromZero => {
                "row and column are swapped, and counting from 0 instead of from 1"
            }
        })
    }
}

impl Display for Remark {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::Colours => out.write_str(
                "Every patch is an L, so if the labels are colours the pieces are right. Give each piece a label of its own.",
            ),
            Self::BackgroundAsPiece { label, corner } => write!(
                out,
                "The L of {label} at {corner} was taken for a piece. If {label} means uncovered, that piece is missing."
            ),
        }
    }
}

impl Display for Reading {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        let form = match self.form {
            Form::Spaces => "a grid separated by spaces",
            Form::Tabs => "a grid separated by tabs",
            Form::Commas => "a grid separated by commas",
            Form::Semicolons => "a grid separated by semicolons",
            Form::Table => "a table",
            Form::Lists => "a list of rows",
            Form::Characters => "a grid with one character for each square",
            Form::Columns => "a grid in columns of one width",
            Form::Pieces => "\"row column shape\" lines, numbering the pieces in their order",
        };
        match (self.first_line, self.last_line) {
            (first, last) if first == last => write!(out, "Read line {first} as {form}"),
            (first, last) => write!(out, "Read lines {first} to {last} as {form}"),
        }?;
        out.write_str(match (self.row_header, self.column_header) {
            (true, true) => ", without its row and column numbers.",
            (true, false) => ", without its row numbers.",
            (false, true) => ", without its column numbers.",
            (false, false) => ".",
        })?;
        if self.other_grids > 0 {
            let others = so_many(&u64::from(self.other_grids).into(), "other grid");
            write!(out, " Passed over {others} of the same board.")?;
        }
        Ok(())
    }
}
