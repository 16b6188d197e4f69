//! Judging a program: which input it gets next, when to stop, and what it comes to.
//!
//! A [`Plan`] is plain data, and runs nothing. Its driver asks for the next [`Step`], runs the
//! program or counts as it is told, hands the result back, and asks again.

mod forms;
mod grading;
mod report;
mod template;

use std::collections::BTreeMap;

pub use forms::common_forms;
pub use report::{Failure, Finding, Grade, Remark, Report};
use serde::{Deserialize, Serialize};
pub use template::{BadTemplate, Exercise, Puzzle, Template, TestCase};

use self::{forms::FormSearch, grading::Evidence};
use crate::queens::check::{Case, Counted};

/// The time that the course allows for a case.
pub const COURSE_SECONDS: f64 = 1.0;
/// A longer output is forgotten once its case has been judged.
const MOST_KEPT_BYTES: usize = 1 << 16;

/// What the user has chosen.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Settings {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// With one, only its forms of input are tried.
    pub exercise: Option<Exercise>,
    /// The form of input, or none to find the one that the program follows.
    pub input: Option<Template>,
    /// The largest side.
    pub upto: Option<u32>,
    /// The time for each case.
    pub seconds: Option<f64>,
    /// Whether every case is run, even after a failure.
    pub keeps_going: bool,
}

/// What came of running the program once.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "ProgramRun"))]
#[serde(rename_all = "camelCase")]
pub struct Run {
    /// Its standard output.
    pub output: String,
    /// The last of its standard error.
    pub errors: String,
    /// How it ended.
    pub end: End,
    /// Whether it took any of its input.
    pub has_read: bool,
    /// How many numbers it took, if it is known to have left others unread.
    pub only_read: Option<usize>,
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum End {
    /// With exit code 0.
    Exited,
    /// With this other status.
    Crashed(String),
    /// It was stopped at the time limit.
    TimedOut,
    /// It was stopped at the limit on its output.
    PrintedTooMuch,
}

/// What the driver is to do next.
#[derive(Debug)]
pub enum Step {
    /// Run the program on this input, and call [`Plan::add_run`].
    Run(String),
    /// Count these, and call [`Plan::add_count`].
    Count(Vec<Case>),
    /// Nothing: this is the verdict.
    Done(Box<Report>),
}

/// All that the driver has handed back.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Results {
    /// By input. A second run on one input shows whether the output is random.
    runs: BTreeMap<String, Vec<Run>>,
    counts: Vec<Counted>,
}

impl Results {
    fn nth_run(&self, input: &str, nth: usize) -> Result<&Run, Step> {
        self.runs
            .get(input)
            .and_then(|runs| runs.get(nth))
            .ok_or_else(|| Step::Run(input.to_owned()))
    }

    fn run(&self, input: &str) -> Result<&Run, Step> {
        self.nth_run(input, 0)
    }
}

/// The judging of one program, part way through.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Plan {
    settings: Settings,
    results: Results,
    search: FormSearch,
    /// The form of input that is judged, and its cases, once they are known.
    chosen: Option<(Template, Vec<TestCase>)>,
    /// For each case that has been judged, in order.
    grades: Vec<Grade>,
    evidence: Evidence,
}

impl Plan {
    /// A plan that has run nothing yet. `upto` is at least 2 unless the input has N alone.
    pub fn new(settings: Settings) -> Self {
        let (results, search, evidence) = Default::default();
        Self { settings, results, search, chosen: None, grades: Vec::new(), evidence }
    }

    /// The time to allow each run.
    pub fn seconds(&self) -> f64 {
        self.settings.seconds.unwrap_or(COURSE_SECONDS)
    }

    /// How many cases have been judged, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.grades.len(), self.chosen.as_ref().map_or(0, |(_, cases)| cases.len()))
    }

    /// The form of input that is judged, and its cases, once they are known.
    pub fn chosen(&self) -> Option<&(Template, Vec<TestCase>)> {
        self.chosen.as_ref()
    }

    /// The grade of each case that has been judged, in order.
    pub fn grades(&self) -> &[Grade] {
        &self.grades
    }

    /// Takes the result of a [`Step::Run`].
    pub fn add_run(&mut self, input: String, run: Run) {
        self.results.runs.entry(input).or_default().push(run);
    }

    /// Takes a result of a [`Step::Count`].
    pub fn add_count(&mut self, counted: Counted) {
        self.results.counts.push(counted);
    }

    /// Judges all that it can, and says what it needs next.
    pub fn step(&mut self) -> Step {
        self.advance().map_or_else(|step| step, |report| Step::Done(Box::new(report)))
    }

    fn advance(&mut self) -> Result<Report, Step> {
        if self.chosen.is_none() {
            let template = match self.settings.input.clone() {
                Some(template) => template,
                None => self.followed_form()?.0,
            };
            let sizes = self.results.sizes(&template, self.settings.upto)?;
            self.chosen = Some((template.clone(), template.cases(&sizes)));
        }
        let (template, cases) = self.chosen.clone().expect("it was just chosen");
        while let Some(&case) = cases.get(self.grades.len()).filter(|_| self.goes_on(&cases)) {
            let (input, finding) = (template.fill(case), self.results.finding(&template, case)?);
            let run = self.results.run(&input)?;
            let mut grade = Grade::of(run, &finding);
            if grade == Grade::Timeout && self.may_be_slow(case) {
                grade = Grade::Slow;
            }
            self.evidence.add(case, grade, &finding);
            if run.output.len() > MOST_KEPT_BYTES
                && (self.first_failure().is_some() || !grade.is_failure())
            {
                self.results.runs.remove(&input);
            }
            self.grades.push(grade);
        }
        self.report(template, &cases)
    }

    fn first_failure(&self) -> Option<usize> {
        self.grades.iter().position(|grade| grade.is_failure())
    }

    /// Whether running out of time on `case` only ends the judging.
    fn may_be_slow(&self, case: TestCase) -> bool {
        let has_no_limits = self.settings.seconds.is_none() && self.settings.upto.is_none();
        let has_small_cases = self.grades.contains(&Grade::Right);
        has_no_limits && has_small_cases && case.side > self.settings.puzzle.small_side()
    }

    /// Whether the next case is to be run. After a wrong answer, a few more test its causes.
    fn goes_on(&self, cases: &[TestCase]) -> bool {
        let is_out_of_time = matches!(self.grades.last(), Some(Grade::Slow | Grade::Timeout));
        let is_of_use = |failed: usize| {
            // They go one size past both the failure and the small boards.
            let side = cases[failed].side.max(self.settings.puzzle.small_side());
            let last_side =
                cases.iter().map(|case| case.side).find(|&it| it > side).unwrap_or(side);
            self.evidence.has_suspects(self.settings.puzzle)
                && cases[self.grades.len()].side <= last_side
        };
        self.settings.keeps_going || (!is_out_of_time && self.first_failure().is_none_or(is_of_use))
    }
}
