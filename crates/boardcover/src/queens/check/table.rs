//! Judging a table of counts.

use super::{
    Case, Clue, Habit, MOST_FAULTS, QueensJudge, Reading, Step, Unreadable, Verdict, evidence_from,
    read::Entry, wrong_count,
};
use crate::queens::{count::estimate::rough_seconds, obstacle::obstacle};

/// The counting that a table may set off beyond what was asked, on one core.
const MOST_SECONDS: f64 = 10.0;

/// Whether lines that read as `N M count` are meant so, when `asked` is the question.
pub(super) fn is_meant(lines: &[Entry], asked: Case) -> bool {
    let is_column = |number: u32| number <= asked.size.cols();
    let is_placement =
        |it: &Entry| is_column(it.size.rows()) && it.count.parse().is_ok_and(is_column);
    let is_asked = |it: &Entry| (it.size, it.queens) == (asked.size, asked.queens);
    match (lines, asked.size.rows()) {
        // With the question's own N and M, one line is a count like any other.
        ([only], rows) if is_asked(only) => rows <= 3 && !only.has_words,
        ([only], 3..) => only.has_words || !is_placement(only),
        // On two rows, three numbers may be a placement after its number.
        (_, 2) => lines[0].size.rows() > 1,
        (_, rows) => !lines.iter().all(is_placement) || (rows > 3 && lines.iter().any(is_asked)),
    }
}

impl QueensJudge<'_> {
    /// Judges every line. Where one case was `asked`, a table without it can be wrong, but not right.
    pub(super) fn table(
        &self,
        mut table: Vec<Entry>,
        asked: Option<Case>,
    ) -> Result<Verdict, Step> {
        table.sort_by_key(|entry| (entry.size.area(), entry.queens));
        let attacks = self.question.attacks;
        let case_of = |entry: &Entry| Case { size: entry.size, queens: entry.queens, attacks };
        let is_asked =
            |case: Case| asked.map_or(Some(case.size) == self.question.size, |it| it == case);
        let (mut seconds, mut uncounted, mut too_slow) = (0.0, Vec::new(), None);
        for lines in table.chunk_by(|a, b| case_of(a) == case_of(b)) {
            let case = case_of(&lines[0]);
            if !is_asked(case)
                && seconds < MOST_SECONDS
                && obstacle(&case.problem(), case.queens).is_none()
            {
                seconds += rough_seconds(&case.problem(), case.queens);
            }
            if !is_asked(case) && seconds >= MOST_SECONDS {
                too_slow.get_or_insert(Unreadable::TooSlow { line: lines[0].line, case });
            } else if self.count(case).is_err() {
                uncounted.push(case);
            }
        }
        let (mut faults, mut clues) = (Vec::new(), Vec::new());
        for entry in &table {
            let Ok(expected) = self.count(case_of(entry)) else { continue };
            faults.extend(wrong_count(case_of(entry), expected, &entry.count, entry.line));
            let evidence = evidence_from(case_of(entry), expected, &entry.count);
            clues.push(evidence.map_or_else(Clue::fitting_nothing, Clue::of_count));
        }
        // A large board is counted last, and only if all the rest is right.
        let (quick, large): (Vec<Case>, Vec<Case>) =
            uncounted.into_iter().partition(|it| it.is_quick());
        let refusal = match asked.filter(|&asked| table.iter().all(|it| case_of(it) != asked)) {
            Some(asked) => Some(Unreadable::OtherCases { asked }),
            None => too_slow,
        };
        match (faults.first(), refusal) {
            _ if !quick.is_empty() => return Err(Step::Count(quick)),
            (Some(_), Some(cause @ Unreadable::OtherCases { .. })) if table.len() == 1 => {
                return Err(cause.into());
            }
            (None, Some(cause)) => return Err(cause.into()),
            (None, None) if !large.is_empty() => return Err(Step::Count(vec![large[0]])),
            _ => {}
        }
        let case = faults
            .first()
            .map_or(asked.unwrap_or(case_of(&table[table.len() - 1])), |fault| fault.case);
        let (fault_count, reading) =
            (faults.len() as u32, Reading { cases: clues.len() as u32, ..Reading::default() });
        faults.truncate(MOST_FAULTS);
        Ok(Verdict {
            case,
            reading,
            faults,
            fault_count,
            first: None,
            remark: None,
            clues,
            habit: Habit::default(),
        })
    }
}
