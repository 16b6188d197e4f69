//! Judging a count, a table of counts or a list of placements, as somebody's program printed it.
//!
//! Counting can take any time, so [`check`] does none: it asks for the counts that it needs, and
//! is called again with them. A [`Diagnosis`] of the verdict's clues then looks for the cause.

mod answer;
mod diagnosis;
mod list;
mod mistakes;
mod read;
mod table;
mod verdict;

pub use diagnosis::{Clue, Diagnosis, Evidence, Example, Match, evidence_of};
pub use mistakes::Mistake;
use serde::{Deserialize, Serialize};
pub use verdict::{Case, Fault, Flaw, Form, Habit, Reading, Remark, Unreadable, Verdict};

use super::Amount;
use crate::{Count, Size, output};

/// The longest text that is checked.
pub const MOST_BYTES: usize = 64 << 20;
/// The most faults that a verdict lists. It counts the rest.
const MOST_FAULTS: usize = 100;
/// No count has more digits.
const MOST_DIGITS: usize = 320;

/// What an answer must answer. Without a board and an M, it must be a table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "AnyQueensQuestion"))]
pub struct Question {
    /// The board, with no side longer than [`MAX_SIDE`](super::MAX_SIDE).
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub size: Option<Size>,
    /// M.
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub amount: Option<Amount>,
    /// Whether the queens may attack each other.
    pub attacks: bool,
}

/// A case with its right count.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Counted {
    /// The case.
    pub case: Case,
    /// Its number of placements.
    pub count: Count,
}

/// How far [`check`] got.
#[derive(Clone, Debug)]
pub enum Step {
    /// It needs these cases counted.
    Count(Vec<Case>),
    /// The verdict.
    Judged(Box<Verdict>),
    /// There can be no verdict.
    Unread(Unreadable),
}

impl From<Unreadable> for Step {
    fn from(cause: Unreadable) -> Self {
        Self::Unread(cause)
    }
}

/// Judges `text`, given the counts that earlier calls asked for, and the `habit` of the program if
/// it has been seen before. `out_of_time` ends the search for an example of what a list lacks.
pub fn check(
    text: &str,
    question: &Question,
    habit: &Habit,
    known: &[Counted],
    out_of_time: &mut dyn FnMut() -> bool,
) -> Step {
    if text.len() > MOST_BYTES {
        return Unreadable::TooLong.into();
    }
    let text = &*output::tidy(text);
    if let Some(line) = output::crash_line(text) {
        return Unreadable::Crashed { line }.into();
    } else if let Some(line) = output::source_line(text) {
        return Unreadable::Source { line }.into();
    }
    let (text, judge) = (&*output::without_asides(text), QueensJudge { question, known });
    let verdict = match (read::table(text, question), question.size.zip(question.amount)) {
        (Ok(table), None) => judge.table(table, None),
        (Err(_), None) if text.trim().is_empty() => Err(Unreadable::Empty.into()),
        (Err(cause), None) => Err(cause.into()),
        (table, Some((size, amount))) => judge.case(size, amount).and_then(|case| match table {
            Ok(table) if !habit.is_known() && table::is_meant(&table, case) => {
                judge.table(table, Some(case))
            }
            // On up to three rows, a list of placements has three numbers a line too.
            Err(cause @ Unreadable::BadTableLine { .. }) if size.rows() > 3 => Err(cause.into()),
            _ => judge.answer(text, case, habit, out_of_time),
        }),
    };
    verdict.map_or_else(|step| step, |verdict| Step::Judged(Box::new(verdict)))
}

struct QueensJudge<'a> {
    question: &'a Question,
    known: &'a [Counted],
}

impl QueensJudge<'_> {
    fn count(&self, case: Case) -> Result<&Count, Step> {
        let known = self.known.iter().find(|known| known.case == case);
        known.map(|known| &known.count).ok_or_else(|| Step::Count(vec![case]))
    }

    /// The case that is asked, with the fewest queens found if they are.
    fn case(&self, size: Size, amount: Amount) -> Result<Case, Step> {
        let mut case = Case { size, queens: 1, attacks: self.question.attacks };
        match amount {
            Amount::Exactly(queens) => case.queens = queens,
            Amount::Fewest => {
                while self.count(case)?.is_zero() {
                    case.queens += 1;
                }
            }
        }
        Ok(case)
    }
}

fn wrong_count(case: Case, expected: &Count, found: &str, line: u32) -> Option<Fault> {
    let flaw = Flaw::WrongCount { found: shortened(found), expected: expected.clone() };
    (found != expected.to_string()).then_some(Fault { flaw, line: Some(line), case, queens: None })
}

fn shortened(number: &str) -> String {
    number.chars().take(MOST_DIGITS).collect()
}

fn evidence_from(case: Case, expected: &Count, found: &str) -> Option<Evidence> {
    let found = Some(found).filter(|found| found.len() <= MOST_DIGITS)?.parse().ok()?;
    Some(Evidence { case, expected: expected.clone(), found })
}
