//! What the judging of a program comes to.

use serde::{Deserialize, Serialize};

use super::{End, Evidence, Plan, Run, Step, Template, TestCase};
use crate::{
    queens::check::{self as queens_check, Habit},
    tromino::check as tromino_check,
};

/// How a program did on one case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "CaseGrade"))]
#[serde(rename_all = "camelCase")]
pub enum Grade {
    /// It passed.
    Right,
    /// It ran out of time on a large board, with no limit set. That is no failure.
    Slow,
    /// Its answer is wrong.
    Wrong,
    /// It has no answer that can be read.
    Unread,
    /// It ran out of time.
    Timeout,
    /// It did not exit with 0.
    Crash,
}

impl Grade {
    /// The grade of a run whose output was judged so.
    pub fn of(run: &Run, finding: &Finding) -> Self {
        match run.end {
            End::Exited | End::PrintedTooMuch => finding.grade(),
            End::Crashed(_) => Self::Crash,
            End::TimedOut => Self::Timeout,
        }
    }

    pub(super) fn is_failure(self) -> bool {
        !matches!(self, Self::Right | Self::Slow)
    }
}

/// The checker's verdict on what one run printed.
#[derive(Debug)]
#[allow(clippy::large_enum_variant, reason = "only one is kept at a time")]
pub enum Finding {
    /// On a queens answer. Its clues are those of every case that was run.
    Queens(Result<queens_check::Verdict, queens_check::Unreadable>),
    /// On a tiling. Its mistakes are those that fit every case that was run.
    Tromino(Result<tromino_check::Report, tromino_check::Unreadable>),
    /// The run was stopped.
    None,
}

impl Finding {
    /// Whether it found no count and no placement, which is right where there are none.
    fn is_empty(&self) -> bool {
        matches!(self, Self::Queens(Ok(it)) if it.reading == queens_check::Reading::default())
    }

    pub(super) fn grade(&self) -> Grade {
        match self {
            Self::Queens(Ok(verdict)) if verdict.fault_count == 0 => Grade::Right,
            Self::Tromino(Ok(report)) if report.verdict().is_valid() => Grade::Right,
            Self::Queens(Ok(_)) | Self::Tromino(Ok(_)) => Grade::Wrong,
            _ => Grade::Unread,
        }
    }
}

/// The verdict on a program.
#[derive(Debug)]
pub struct Report {
    /// The form of input that it was judged under.
    pub input: Template,
    /// How many cases that form has.
    pub cases: usize,
    /// How many it passed: before its first failure, unless every case was run.
    pub passed: usize,
    /// The largest side up to which it passed every case, or 0.
    pub upto: u32,
    /// The last case that it passed on the way there.
    pub last_passed: Option<TestCase>,
    /// The first case that it was only too slow for.
    pub slow: Option<TestCase>,
    /// Whether each of its answers is one placement alone.
    pub lists_one: bool,
    /// Its smallest failure. With none, it is right.
    pub failure: Option<Failure>,
}

/// A case that was not passed.
#[derive(Debug)]
pub struct Failure {
    /// The case.
    pub case: TestCase,
    /// How it failed.
    pub grade: Grade,
    /// What the program did.
    pub run: Run,
    /// What is wrong with its output.
    pub finding: Finding,
    /// What would mend it, if that is not the algorithm.
    pub remark: Option<Remark>,
}

/// A reason for a failure that lies outside the algorithm.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "ProgramRemark"))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Remark {
    /// The answer is right, but the exit code is not 0.
    RightButForExit,
    /// The answer is right, but is on standard error.
    RightOnStandardError,
    /// The program follows another form of input.
    OtherForm {
        /// That form.
        input: Template,
        /// Whether it passes the few cases that were tried under it.
        passes: bool,
    },
}

impl Plan {
    /// What is wrong with the program's `run` on any `case`, read as its other runs were.
    pub fn finding(&mut self, case: TestCase, run: &Run) -> Result<Finding, Step> {
        let Some((template, cases)) = self.chosen.clone() else { return Ok(Finding::None) };
        self.results.runs.insert(template.fill(case), vec![run.clone()]);
        let mut finding = self.results.finding(&template, case)?;
        // A cause must fit every case, so only the first failure is given one.
        let is_first = self.first_failure().is_some_and(|at| cases[at] == case);
        let nothing = Evidence { clues: Vec::new(), suspects: tromino_check::Suspects::none() };
        if is_first { &self.evidence } else { &nothing }.explain(&mut finding);
        Ok(finding)
    }

    pub(super) fn report(&mut self, input: Template, cases: &[TestCase]) -> Result<Report, Step> {
        let failure = self
            .first_failure()
            .map(|at| self.failure(&input, cases[at], self.grades[at]))
            .transpose()?;
        let streak = self.grades.iter().take_while(|grade| **grade == Grade::Right).count();
        let right = self.grades.iter().filter(|grade| **grade == Grade::Right).count();
        let next_side = cases.get(streak).map(|case| case.side);
        let mut sides = cases[..streak].iter().map(|case| case.side);
        Ok(Report {
            input,
            cases: cases.len(),
            passed: if self.settings.keeps_going { right } else { streak },
            upto: sides.rfind(|&side| Some(side) != next_side).unwrap_or(0),
            last_passed: cases[..streak].last().copied(),
            slow: self.grades.iter().position(|grade| *grade == Grade::Slow).map(|at| cases[at]),
            lists_one: queens_check::Clue::are_singles(&self.evidence.clues),
            failure,
        })
    }

    fn failure(
        &mut self,
        template: &Template,
        case: TestCase,
        grade: Grade,
    ) -> Result<Failure, Step> {
        let (input, fit) = self.followed_form()?;
        let (run, mut finding) = (
            self.results.run(&template.fill(case))?.clone(),
            self.results.finding(template, case)?,
        );
        let on_errors =
            || self.results.check(&run.errors, case, &Habit::default()).map(|it| it.grade());
        let remark = if input != *template && self.results.prefers((&input, fit), template)? {
            Some(Remark::OtherForm { input, passes: fit.passes })
        } else if grade == Grade::Crash && finding.grade() == Grade::Right && !finding.is_empty() {
            Some(Remark::RightButForExit)
        } else if grade == Grade::Unread && !run.errors.is_empty() && on_errors()? == Grade::Right {
            Some(Remark::RightOnStandardError)
        } else {
            None
        };
        // A program that answers another question needs no hunt for its bug.
        if remark.is_some() {
            self.evidence.clues.clear();
        }
        self.evidence.explain(&mut finding);
        Ok(Failure { case, grade, run, finding, remark })
    }
}
