//! Judging a count, a table of counts or a list of placements, as somebody's program printed it.
//!
//! Counting can take any time, so [`check`] does none: it asks for the counts that it needs, and
//! is called again with them. The verdict's [`Diagnosis`] then looks for the cause, in slices.

mod diagnosis;
mod list;
mod mistakes;
mod read;
mod verdict;

pub use diagnosis::{Diagnosis, Evidence, Example, Match, evidence_of};
pub use mistakes::Mistake;
use serde::{Deserialize, Serialize};
pub use verdict::{Case, Fault, Flaw, Form, Reading, Unreadable, Verdict};

use self::{list::PlacementList, read::Claim};
use super::Amount;
use crate::{Count, Size, output};

/// The longest text that is checked.
pub const MOST_BYTES: usize = 64 << 20;
/// The most faults that a verdict lists. It counts the rest.
const MOST_FAULTS: usize = 100;
/// A board of up to this area is counted in a moment, so it is counted even if the answer is
/// already known to be wrong.
const QUICK_AREA: u64 = 144;
const LONG_TEXT_BYTES: usize = 1 << 16;
/// No count has more digits.
const MOST_DIGITS: usize = 320;

/// What an answer must answer. Without a board and an M, it must be a table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    /// The board, with no side longer than [`MAX_SIDE`](super::MAX_SIDE).
    pub size: Option<Size>,
    /// M.
    pub amount: Option<Amount>,
    /// Whether the queens may attack each other.
    pub attacks: bool,
}

/// A case with its right count.
#[derive(Clone, Debug, Serialize, Deserialize)]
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

/// Judges `text`, given the counts that earlier calls asked for. `out_of_time` ends the search for
/// an example of what a list lacks.
pub fn check(
    text: &str,
    question: &Question,
    known: &[Counted],
    out_of_time: &mut dyn FnMut() -> bool,
) -> Step {
    if text.len() > MOST_BYTES {
        return Unreadable::TooLong.into();
    }
    let text = &*output::tidy(text);
    if let Some(line) = output::crash_line(text) {
        return Unreadable::Crashed { line }.into();
    }
    let judge = QueensJudge { question, known };
    let verdict = match (read::table(text, question), question.size.zip(question.amount)) {
        (Ok(table), None) => judge.table(table),
        (Err(_), None) if text.trim().is_empty() => Err(Unreadable::Empty.into()),
        (Err(cause), None) => Err(cause.into()),
        (table, Some((size, amount))) => judge.case(size, amount).and_then(|case| match table {
            Ok(table) if is_table(&table, case) => judge.table(table),
            _ => judge.answer(text, case, out_of_time),
        }),
    };
    verdict.map_or_else(|step| step, |verdict| Step::Judged(Box::new(verdict)))
}

/// Whether lines that read as `N M count` are meant so, when `asked` is the question.
fn is_table(lines: &[read::Entry], asked: Case) -> bool {
    let is_column = |number: u32| number <= asked.size.cols();
    let is_placement =
        |it: &read::Entry| is_column(it.size.rows()) && it.count.parse().is_ok_and(is_column);
    match (lines, asked.size.rows()) {
        ([only], _) => (only.size, only.queens) == (asked.size, asked.queens),
        // On two rows, three numbers may be a placement after its number.
        (_, 2) => lines[0].size.rows() > 1,
        (_, 3) => !lines.iter().all(is_placement),
        _ => true,
    }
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

    fn table(&self, mut table: Vec<read::Entry>) -> Result<Verdict, Step> {
        table.sort_by_cached_key(|entry| (entry.size.area(), entry.queens));
        let attacks = self.question.attacks;
        let case_of =
            |entry: &read::Entry| Case { size: entry.size, queens: entry.queens, attacks };
        let is_quick = |case: &Case| case.size.area() <= QUICK_AREA;
        let mut uncounted: Vec<Case> = table
            .iter()
            .map(case_of)
            .filter(|&it| is_quick(&it) && self.count(it).is_err())
            .collect();
        uncounted.dedup();
        if !uncounted.is_empty() {
            return Err(Step::Count(uncounted));
        }
        let (mut faults, mut evidence) = (Vec::new(), Vec::new());
        for entry in &table {
            let case = case_of(entry);
            if !faults.is_empty() && !is_quick(&case) {
                break;
            }
            let expected = self.count(case)?;
            faults.extend(wrong_count(case, expected, &entry.count, entry.line));
            evidence.push(evidence_from(case, expected, &entry.count));
        }
        let case = faults.first().map_or(case_of(&table[table.len() - 1]), |fault| fault.case);
        let diagnosis =
            Diagnosis::new(evidence.into_iter().collect::<Option<_>>().unwrap_or_default());
        let (fault_count, reading) =
            (faults.len() as u32, Reading { cases: table.len() as u32, ..Reading::default() });
        faults.truncate(MOST_FAULTS);
        Ok(Verdict { case, reading, faults, fault_count, first: None, diagnosis })
    }

    fn answer(
        &self,
        text: &str,
        case: Case,
        out_of_time: &mut dyn FnMut() -> bool,
    ) -> Result<Verdict, Step> {
        let is_quick = case.size.area() <= QUICK_AREA;
        // So that a long list is read just once.
        if is_quick && text.len() > LONG_TEXT_BYTES {
            self.count(case)?;
        }
        let mut printed = read::read(text, case.size, case.queens);
        if let Some(line) = printed.stray {
            return Err(Unreadable::Unclear { line }.into());
        }
        let mut claims = std::mem::take(&mut printed.claims);
        drop_question(&mut claims, &printed, case);
        let length = printed.placements().count();
        if is_quick && length > 1 {
            self.count(case)?;
        }
        let mut list = PlacementList::judge(&printed, case);
        let is_wrong = list.fault_count > 0;
        let (mut total, mut faults) = (None, Vec::new());
        if !claims.is_empty() && (is_quick || !is_wrong) {
            let expected = self.count(case)?;
            total = self.total(&claims, case, expected, length > 0)?;
            faults.extend(total.and_then(|it| wrong_count(case, expected, &it.value, it.line)));
        } else if length == 0 {
            // The list of no placements is empty.
            let is_empty = text.trim().is_empty();
            if !(is_empty && is_quick && self.count(case)?.is_zero()) {
                let unclear = printed.guess.map(|line| Unreadable::Unclear { line });
                return Err(unclear
                    .unwrap_or(if is_empty { Unreadable::Empty } else { Unreadable::NoAnswer })
                    .into());
            }
        }
        let is_single = list.length == 1 || (list.distinct() == 1 && !is_wrong);
        if total.is_none() && length > 0 && !is_single && (is_quick || !is_wrong) {
            let lacks = |expected: &Count| Count(&expected.0 - list.distinct());
            let count = self.count(case).map(lacks);
            let is_complete = count.as_ref().is_ok_and(Count::is_zero);
            let queens = (!is_complete).then(|| list.missing(case, out_of_time)).flatten();
            let count = if queens.is_some() { count.ok() } else { Some(count?) };
            let missing = Fault { flaw: Flaw::Missing { count }, line: None, case, queens };
            faults.extend((!is_complete).then_some(missing));
        }
        let fault_count = list.fault_count + faults.len() as u32;
        if let Some(line) = printed.guess.or(list.guess).filter(|_| fault_count > 0) {
            return Err(Unreadable::Unclear { line }.into());
        }
        list.faults.truncate(MOST_FAULTS - faults.len());
        faults.splice(..0, std::mem::take(&mut list.faults));

        let count = total.map(|claim| claim.value.clone());
        let found = count.clone().or((!is_single).then(|| list.length.to_string()));
        let evidence = self
            .count(case)
            .ok()
            .zip(found)
            .and_then(|(right, found)| evidence_from(case, right, &found));
        let suspects =
            if fault_count > 0 { list.suspects(case, total.is_some()) } else { Vec::new() };
        let diagnosis = Diagnosis::among(suspects, Vec::from_iter(evidence));
        let reading = Reading { form: list.form, placements: list.length, count, cases: 0 };
        Ok(Verdict {
            case,
            reading,
            faults,
            fault_count,
            first: list.sample.into_iter().next(),
            diagnosis,
        })
    }

    /// The number that is given as the count, unless it takes a guess to say which that is.
    fn total<'a>(
        &self,
        claims: &'a [Claim],
        case: Case,
        expected: &Count,
        has_list: bool,
    ) -> Result<Option<&'a Claim>, Unreadable> {
        let (expected, fewest) = (expected.to_string(), case.queens.to_string());
        let is_fewest = |it: &&Claim| {
            self.question.amount == Some(Amount::Fewest)
                && it.value == fewest
                && it.value != expected
        };
        let claims: Vec<&Claim> = claims.iter().filter(|it| !is_fewest(it)).collect();
        let is_sure = |it: &&&Claim| it.is_named || it.is_bare || (!has_list && claims.len() == 1);
        let right = claims.iter().find(|it| it.value == expected);
        let Some(total) = claims.iter().rfind(is_sure).or(right.filter(|_| has_list)) else {
            return claims
                .first()
                .map_or(Ok(None), |it| Err(Unreadable::Unclear { line: it.line }));
        };
        match claims.iter().filter(is_sure).chain(right).find(|other| other.value != total.value) {
            Some(other) => Err(Unreadable::SeveralCounts {
                first: other.line.min(total.line),
                second: other.line.max(total.line),
            }),
            None => Ok(Some(total)),
        }
    }
}

/// Drops the numbers above an answer that only repeat the question, or head its one placement.
fn drop_question(claims: &mut Vec<Claim>, printed: &read::Printed, case: Case) {
    let first = printed.placements().next().map(|(listed, _)| listed.line);
    let question = [case.size.rows(), case.size.cols(), case.queens].map(|it| it.to_string());
    let (is_single, mut left) = (printed.placements().nth(1).is_none(), claims.len());
    claims.retain(|claim| {
        left -= 1;
        let is_above = first.map_or(left > 0, |first| claim.line < first);
        let is_heading = first.is_some() && is_single && claim.is_first_heading() && !claim.is_bare;
        !is_above || !(is_heading || (question.contains(&claim.value) && !claim.is_named))
    });
}

fn wrong_count(case: Case, expected: &Count, found: &str, line: u32) -> Option<Fault> {
    let shown = found.chars().take(MOST_DIGITS).collect();
    let flaw = Flaw::WrongCount { found: shown, expected: expected.clone() };
    (found != expected.to_string()).then_some(Fault { flaw, line: Some(line), case, queens: None })
}

fn evidence_from(case: Case, expected: &Count, found: &str) -> Option<Evidence> {
    let found = Some(found).filter(|found| found.len() <= MOST_DIGITS)?.parse().ok()?;
    Some(Evidence { case, expected: expected.clone(), found })
}
