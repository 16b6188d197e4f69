//! Judging a tiling as somebody's program printed it.

mod answer;
mod diagnosis;
mod display;
mod judge;
mod label;
pub mod linked;
#[allow(missing_docs, reason = "its fields and variants are named for what they are")]
pub mod marked;
pub mod mistakes;
mod read;
mod reading;
mod uses;
mod verdict;

pub(crate) use diagnosis::Suspects;
pub use reading::{Form, Reading, Unreadable};
use serde::{Deserialize, Serialize};
pub use verdict::{Call, Cause, Fault, Mistake, Remark, Verdict};

use self::{label::Labels, read::Candidate, uses::LabelUses};
use super::{Hole, MAX_GRID_SIDE, Shape};
use crate::{InputError, Size, Square, output};

/// What an answer must answer. By default, any tiling will do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "CheckQuestion"))]
#[serde(rename_all = "camelCase")]
pub struct Question {
    size: Option<Size>,
    /// Whether `hole` is part of the question, even if it is none.
    names_hole: bool,
    hole: Option<Square>,
    longest_side: u32,
    /// Whether the text is known to be the answer and nothing else, as a link's grid is.
    is_only_answer: bool,
}

impl Default for Question {
    fn default() -> Self {
        Self {
            size: None,
            names_hole: false,
            hole: None,
            longest_side: MAX_GRID_SIDE,
            is_only_answer: false,
        }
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
    uses: LabelUses,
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
    let text = &*output::tidy(text);
    let report = match output::source_line(text) {
        _ if question.is_only_answer => Report::of(text, question),
        Some(line) => Err(Unreadable::Source { line }),
        None => Report::of_output(&output::without_asides(text), question),
    };
    match &report {
        Ok(report) if report.verdict.is_valid() => {}
        _ if text.trim().is_empty() => return Err(Unreadable::Empty),
        _ => output::crash_line(text).map_or(Ok(()), |line| Err(Unreadable::Crashed { line }))?,
    }
    report
}

impl Report {
    fn of_output(text: &str, question: Question) -> Result<Self, Unreadable> {
        let report = Self::of(text, question);
        let Err(Unreadable::RunTogether { line }) = report else { return report };
        let spaced = read::spaced_out(text, line).and_then(|text| Self::of(&text, question).ok());
        spaced.filter(|it| it.verdict.is_valid()).map_or(report, Ok)
    }

    fn of(text: &str, question: Question) -> Result<Self, Unreadable> {
        let mut labels = Labels::default();
        let found = read::read(text, question, &mut labels)?;
        let (mut verdict, uses) = judge::judge(&found.answer, &labels, question);
        if !verdict.is_valid() {
            diagnosis::diagnose(&found.answer, &labels, question, &mut verdict);
        }
        let report = Self { verdict, found, labels, uses };
        if !question.is_only_answer
            && report.verdict.mistakes.is_empty()
            && report.labels_name_kinds()
        {
            return Err(Unreadable::KindsOfPiece { line: report.reading().first_line });
        }
        Ok(report)
    }

    /// Whether the answer would be right if its labels stood for shapes, or for a few colours.
    fn labels_name_kinds(&self) -> bool {
        let (answer, LabelUses { sound, listed, unlisted, .. }) = (&self.found.answer, &self.uses);
        let kinds = || listed.iter().filter(|usage| usage.count > 1);
        let count = sound + unlisted + kinds().count() as u64;
        let is_cut = |label| Shape::ALL.into_iter().any(|shape| answer.is_cut_into(label, shape));
        let is_coloured = self.verdict.remark == Some(Remark::Colours);
        let is_only_reuse = self.verdict.faults.iter().all(|fault| fault.cause == Cause::Reused);
        (is_coloured && count * 6 <= answer.size.area())
            || (!self.verdict.is_valid()
                && is_only_reuse
                && count <= 4
                && kinds().all(|usage| is_cut(usage.label)))
    }

    /// What is right and wrong with the answer.
    pub fn verdict(&self) -> &Verdict {
        &self.verdict
    }

    pub(crate) fn set_mistakes(&mut self, mistakes: Vec<Mistake>) {
        self.verdict.mistakes = mistakes;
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
