//! Judging a tiling as somebody's program printed it.

mod answer;
mod census;
mod english;
mod judge;
mod label;
mod read;
#[allow(missing_docs, reason = "it is exported only as `internal`")]
mod sheet;
mod verdict;

pub use read::{Form, Reading, Unreadable};
use serde::{Deserialize, Serialize};
pub use verdict::{Cause, Fault, Mistake, Remark, Verdict};

use self::{census::Census, label::Labels, read::Candidate};
use super::{Hole, MAX_GRID_SIDE};
use crate::{InputError, Size, Square};

/// What an answer must answer. By default, any tiling will do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Question {
    size: Option<Size>,
    /// Whether `hole` is part of the question, even if it is none.
    names_hole: bool,
    hole: Option<Square>,
    longest_side: u32,
}

impl Default for Question {
    fn default() -> Self {
        Self { size: None, names_hole: false, hole: None, longest_side: MAX_GRID_SIDE }
    }
}

impl Question {
    /// Asks for a board of `size` and for `hole`, each only if it is given.
    pub fn new(size: Option<Size>, hole: Option<Hole>) -> Result<Self, InputError> {
        let size = size.map(|size| size.at_most(MAX_GRID_SIDE)).transpose()?;
        let (names_hole, hole) = (hole.is_some(), hole.and_then(|hole| hole.0));
        if let Some((size, square)) = size.zip(hole) {
            size.check(square)?;
        }
        Ok(Self { size, names_hole, hole, ..Self::default() })
    }

    pub(crate) fn up_to(self, most: u32) -> Self {
        Self { longest_side: most, ..self }
    }
}

/// An answer, read and judged.
#[derive(Debug)]
pub struct Report {
    verdict: Verdict,
    found: Candidate,
    labels: Labels,
    census: Census,
}

/// Finds the answer in `text` and judges it, in time and memory linear in the text and the board.
///
/// ```
/// use boardcover::{Square, tromino::check::{Cause, Question, check}};
/// let report = check("Enter k: 1\n[[7, 7], [7, -1]]", Question::default())?;
/// assert!(report.verdict().is_valid());
/// assert_eq!(report.verdict().hole, Some(Square::new(1, 1)));
///
/// let report = check("AAAA\nBCCB\nBC#B", Question::default())?;
/// assert_eq!(report.verdict().faults[0].cause, Cause::WrongCount);
/// # Ok::<(), boardcover::tromino::check::Unreadable>(())
/// ```
pub fn check(text: &str, question: Question) -> Result<Report, Unreadable> {
    let plain = Report::of(text, question);
    if plain.as_ref().is_ok_and(|report| report.verdict.is_valid()) {
        return plain;
    }
    // A sign such as `=` is punctuation, unless the answer makes more sense with it as a label.
    let makes_more_sense = |other: &Report| {
        other.verdict.is_valid()
            || plain.as_ref().is_ok_and(|plain| other.verdict.pieces > plain.verdict.pieces)
    };
    match read::with_punctuation_as_labels(text).map(|text| Report::of(&text, question)) {
        Some(Ok(other)) if makes_more_sense(&other) => Ok(other),
        _ => plain,
    }
}

impl Report {
    fn of(text: &str, question: Question) -> Result<Self, Unreadable> {
        let mut labels = Labels::default();
        let found = read::read(text, question, &mut labels)?;
        let (verdict, census) = judge::judge(&found.answer, &labels, question);
        Ok(Self { verdict, found, labels, census })
    }

    /// What is right and wrong with the answer.
    pub fn verdict(&self) -> &Verdict {
        &self.verdict
    }

    /// How the text was understood.
    pub fn reading(&self) -> Reading {
        self.found.reading
    }

    /// The label on each square, a row at a time. A square with none has an empty one.
    pub fn rows(&self) -> impl Iterator<Item = Vec<String>> {
        let spell = |row: &Vec<_>| row.iter().map(|&label| self.labels.spell(label)).collect();
        self.found.answer.rows.iter().map(spell)
    }
}

pub(super) mod internal {
    pub use super::sheet::{Content, Mark, Sheet, aligned_row, sheet_of};
    use super::{Question, Report};

    /// The same question, refusing an answer with a side longer than `most`.
    pub fn question_up_to(question: Question, most: u32) -> Question {
        question.up_to(most)
    }

    /// The answer as it was printed, a list of pieces as its three columns, unless its board has a
    /// side longer than `most`.
    pub fn printed_rows(report: &Report, most: u32) -> Option<Vec<Vec<String>>> {
        report.found.answer.size.at_most(most).ok()?;
        let entry = |entry: &[u32; 3]| entry.iter().map(u32::to_string).collect();
        Some(match &report.found.entries[..] {
            [] => report.rows().collect(),
            entries => entries.iter().map(entry).collect(),
        })
    }
}
