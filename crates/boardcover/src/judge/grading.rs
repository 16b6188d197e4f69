//! Judging one run, with the help of the same program's others.

use serde::{Deserialize, Serialize};

use super::{End, Finding, Grade, Puzzle, Results, Step, Template, TestCase};
use crate::{
    queens::check::{self as queens_check, Clue, Habit},
    tromino::check::{self as tromino_check, Suspects},
};

/// The parts of the search that are tried for a placement that a list lacks.
const MOST_PARTS_SEARCHED: u32 = 1000;

/// What the cases so far show of the program's mistake.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Evidence {
    pub(super) clues: Vec<Clue>,
    pub(super) suspects: Suspects,
}

impl Evidence {
    pub(super) fn add(&mut self, case: TestCase, grade: Grade, finding: &Finding) {
        match (grade, finding) {
            (Grade::Slow | Grade::Timeout, _) => {}
            (Grade::Right | Grade::Wrong, Finding::Queens(Ok(verdict))) => {
                self.clues.extend_from_slice(&verdict.clues)
            }
            (Grade::Right | Grade::Wrong, Finding::Tromino(Ok(report))) => {
                self.suspects.narrow(report, case.hole)
            }
            // No mistake on our lists crashes, or prints what cannot be read.
            _ => {
                self.clues.push(Clue::fitting_nothing());
                self.suspects = Suspects::none();
            }
        }
    }

    /// Gives `finding` the clues of every case, in place of its own.
    pub(super) fn explain(&self, finding: &mut Finding) {
        match finding {
            Finding::Queens(Ok(verdict)) => {
                verdict.clues = self.clues.clone();
                verdict.remark.take_if(|it| matches!(it, queens_check::Remark::RightFor { .. }));
            }
            Finding::Tromino(Ok(report)) => report.set_mistakes(self.suspects.named()),
            _ => {}
        }
    }

    pub(super) fn has_suspects(&self, puzzle: Puzzle) -> bool {
        match puzzle {
            Puzzle::Queens => self.clues.iter().all(Clue::has_suspects),
            Puzzle::Tromino => !self.suspects.is_empty(),
        }
    }
}

impl Results {
    /// What the program printed for `case`, judged.
    pub(super) fn finding(&self, template: &Template, case: TestCase) -> Result<Finding, Step> {
        let run = self.run(&template.fill(case))?;
        if matches!(run.end, End::TimedOut | End::PrintedTooMuch) {
            return Ok(Finding::None);
        }
        let finding = self.check(&run.output, case, &Habit::default())?;
        let may_be_misread = matches!(&finding, Finding::Queens(Ok(it)) if it.case.is_tiny() && it.reading.placements > 0);
        if (finding.grade() == Grade::Right && !may_be_misread) || case.queens.is_none() {
            return Ok(finding);
        }
        // On a small board, the forms of output look alike, and a count looks like the input.
        self.check(&run.output, case, &self.habit(template, case)?)
    }

    /// How the program prints an answer that is large enough to be plain.
    fn habit(&self, template: &Template, case: TestCase) -> Result<Habit, Step> {
        let probe = if template.has_size() { template.probes()[0] } else { case };
        let printed = &self.run(&template.fill(probe))?.output;
        Ok(match self.check(printed, probe, &Habit::seeking())? {
            Finding::Queens(Ok(verdict)) => verdict.habit,
            _ => Habit::default(),
        })
    }

    pub(super) fn check(&self, text: &str, case: TestCase, habit: &Habit) -> Result<Finding, Step> {
        if case.queens.is_none() {
            return Ok(Finding::Tromino(tromino_check::check(text, case.tromino_question())));
        }
        let mut parts = 0..MOST_PARTS_SEARCHED;
        match queens_check::check(text, &case.queens_question(), habit, &self.counts, &mut || {
            parts.next().is_none()
        }) {
            queens_check::Step::Count(cases) => Err(Step::Count(cases)),
            queens_check::Step::Judged(verdict) => Ok(Finding::Queens(Ok(*verdict))),
            queens_check::Step::Unread(cause) => Ok(Finding::Queens(Err(cause))),
        }
    }
}
