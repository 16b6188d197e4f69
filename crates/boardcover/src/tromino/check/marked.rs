//! A judged answer as plain bytes, so that one thread can judge it and another draw it.

use super::{Cause, Report, label::Label};
use crate::{Size, Square, tromino::Shape};

const HEADER_BYTES: usize = 8;
const WIDEST_COLUMN: usize = 7;

/// What is on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    /// Its row is too short to reach it.
    Missing,
    Hole,
    /// Part of a patch that is not a sound piece.
    Loose,
    Arm,
    Corner,
}

/// One square. From the lowest bit: content (3 bits), shape (2), whether its patch goes on to the
/// right, whether it goes on below, and whether it is at fault.
#[derive(Clone, Copy, Debug)]
pub struct Mark(u8);

impl Mark {
    const JOINS_RIGHT: u8 = 1 << 5;
    const JOINS_BELOW: u8 = 1 << 6;
    const FAULTY: u8 = 1 << 7;

    pub fn content(self) -> Content {
        use Content::*;
        [Missing, Hole, Loose, Arm, Corner][usize::from(self.0 & 7).min(4)]
    }

    pub fn shape(self) -> Shape {
        Shape::ALL[usize::from(self.0 >> 3 & 3)]
    }

    pub fn joins_right(self) -> bool {
        self.0 & Self::JOINS_RIGHT != 0
    }

    pub fn joins_below(self) -> bool {
        self.0 & Self::JOINS_BELOW != 0
    }

    pub fn is_faulty(self) -> bool {
        self.0 & Self::FAULTY != 0
    }
}

/// The bytes of [`marked_bytes`], ready to draw: the size, a mark for each square, then the
/// labels as text.
#[derive(Clone, Copy, Debug)]
pub struct MarkedGrid<'a> {
    size: Size,
    marks: &'a [u8],
    text: &'a [u8],
}

impl<'a> MarkedGrid<'a> {
    /// The grid in `bytes`, if they are one.
    pub fn new(bytes: &'a [u8]) -> Option<Self> {
        let side = |at: usize| Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?));
        let size = Size::new(side(0)?, side(4)?).ok()?;
        let (marks, text) = bytes[HEADER_BYTES..].split_at_checked(size.area().try_into().ok()?)?;
        Some(Self { size, marks, text })
    }

    /// The board, which is as wide as the longest row.
    pub fn size(self) -> Size {
        self.size
    }

    /// The labels in columns, with a dot for a blank square.
    pub fn text(self) -> &'a str {
        str::from_utf8(self.text).unwrap_or_default()
    }

    /// The label on `square`, unless its row is too short to reach it.
    pub fn label(self, square: Square) -> Option<&'a str> {
        self.text().lines().nth(square.row as usize)?.split_whitespace().nth(square.col as usize)
    }

    pub fn has_faulty_square(self) -> bool {
        self.marks.iter().any(|&mark| Mark(mark).is_faulty())
    }

    pub fn mark(self, square: Square) -> Mark {
        Mark(self.marks[self.size.index_of(square)])
    }
}

/// A line of `labels`, each padded on the left to `width`, or as near to it as stays tidy.
pub fn aligned_row(labels: &[String], width: usize, separator: &str) -> String {
    let width = width.min(WIDEST_COLUMN);
    let padded: Vec<String> = labels.iter().map(|label| format!("{label:>width$}")).collect();
    padded.join(separator) + "\n"
}

/// All that a picture of the answer needs, for [`MarkedGrid::new`].
pub fn marked_bytes(report: &Report) -> Vec<u8> {
    report.marked_bytes()
}

impl Report {
    fn marked_bytes(&self) -> Vec<u8> {
        let size = self.found.answer.size;
        let mut bytes = [size.rows(), size.cols()].map(u32::to_le_bytes).concat();
        bytes.extend(size.squares().map(|square| self.mark(square)));
        for fault in &self.verdict.faults {
            // The rest are marked through their labels, listed or not.
            if matches!(
                fault.cause,
                Cause::Overlap { .. } | Cause::OffBoard | Cause::WrongHole { .. }
            ) {
                for &square in &fault.squares {
                    bytes[HEADER_BYTES + size.index_of(square)] |= Mark::FAULTY;
                }
            }
        }
        let width = self.rows().flatten().map(|label| label.chars().count()).max().unwrap_or(0);
        for mut row in self.rows() {
            row.iter_mut().filter(|label| label.is_empty()).for_each(|blank| blank.push('.'));
            bytes.extend(aligned_row(&row, width, " ").bytes());
        }
        bytes
    }

    fn mark(&self, square: Square) -> u8 {
        let answer = &self.found.answer;
        let is_on_board = self.verdict.size.contains(square);
        let Some(label) = answer.at(square) else {
            return Content::Missing as u8 | if is_on_board { Mark::FAULTY } else { 0 };
        };
        if self.verdict.hole == Some(square) {
            return Content::Hole as u8;
        }
        let is_blameless = self.uses.is_blameless(label);
        let content =
            match answer.piece_at(square).filter(|_| is_blameless && label != Label::BLANK) {
                Some(piece) if piece.corner() == square => {
                    Content::Corner as u8 | (piece.shape as u8) << 3
                }
                Some(piece) => Content::Arm as u8 | (piece.shape as u8) << 3,
                None => Content::Loose as u8,
            };
        let joins = |row, col| answer.at(Square { row, col }) == Some(label);
        let flags = [
            (joins(square.row, square.col + 1), Mark::JOINS_RIGHT),
            (joins(square.row + 1, square.col), Mark::JOINS_BELOW),
            (!is_on_board || !is_blameless, Mark::FAULTY),
        ];
        flags
            .into_iter()
            .fold(content, |mark, (is_set, flag)| if is_set { mark | flag } else { mark })
    }
}
