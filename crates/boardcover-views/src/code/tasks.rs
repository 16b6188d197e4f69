//! Judging a program as tasks. The page runs the program, and these say what to run it on.

use boardcover::{
    Count,
    judge::{
        Exercise, Finding, Grade as CaseGrade, Plan, Puzzle, Remark, Report, Run, Settings, Step,
        Template, TestCase,
    },
    queens::{
        Amount,
        check::{Case, Counted},
        count::{Goal, Job},
    },
};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::summary::{ProgramSummary, summary_of};
use crate::{
    check::Grade,
    queens::check::QueensFindings,
    task::{Slice, Sliced, Task, Worker},
    tromino::check::{sample, tasks::Checked},
};

/// The largest sides at which an input of the reader's own is judged in a moment.
const LARGEST_QUEENS_SIDE: u32 = 12;
const LARGEST_TROMINO_SIDE: u32 = 128;

#[derive(Clone, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct JudgingChoices {
    #[tsify(type = "JudgedPuzzle")]
    puzzle: Puzzle,
    #[tsify(type = "ProgramExercise | undefined")]
    exercise: Option<Exercise>,
    input: Option<Template>,
    keeps_going: bool,
}

#[derive(Serialize, Deserialize, Tsify)]
pub struct PlannedCase {
    case: TestCase,
    input: String,
    #[tsify(type = "CaseGrade | undefined")]
    grade: Option<CaseGrade>,
}

/// How far the judging has got.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Standing {
    #[tsify(type = "unknown")]
    plan: Plan,
    /// The time to allow each run.
    seconds: f64,
    /// With no form of input yet, there are no cases.
    form: Option<Template>,
    cases: Vec<PlannedCase>,
}

impl Standing {
    fn of(plan: Plan) -> Self {
        let planned = |(form, cases): &(Template, Vec<TestCase>)| {
            let grades = plan.grades().iter().copied().map(Some).chain(std::iter::repeat(None));
            let planned = |(&case, grade)| PlannedCase { case, input: form.fill(case), grade };
            cases.iter().zip(grades).map(planned).collect()
        };
        let cases = plan.chosen().map(planned).unwrap_or_default();
        Self { form: plan.chosen().map(|it| it.0.clone()), cases, seconds: plan.seconds(), plan }
    }
}

#[derive(Serialize, Deserialize, Tsify)]
pub struct Judging {
    choices: JudgingChoices,
    #[tsify(optional)]
    standing: Option<Standing>,
    /// The input that it waits for. Run the program on it, and set `run`.
    #[tsify(optional)]
    wanted: Option<String>,
    #[tsify(optional, type = "ProgramRun")]
    run: Option<Run>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ProgramVerdict {
    standing: Standing,
    /// Without the causes, which [`Inspecting`] the first failure begins to find.
    summary: ProgramSummary,
    #[tsify(type = "ProgramRemark | undefined")]
    remark: Option<Remark>,
    lists_one: bool,
}

impl ProgramVerdict {
    fn new(report: Report, plan: Plan) -> Self {
        let summary = match &report.failure {
            None => summary_of(report.last_passed.expect("it has passed a case"), Grade::Right),
            Some(failure) => summary_of(
                failure.case,
                match failure.grade {
                    CaseGrade::Unread => Grade::Unread,
                    CaseGrade::Timeout => Grade::Timeout,
                    CaseGrade::Crash => Grade::Crash,
                    _ => Grade::Wrong,
                },
            ),
        };
        Self {
            standing: Standing::of(plan),
            summary: ProgramSummary::new(&report, summary),
            lists_one: report.lists_one,
            remark: report.failure.and_then(|it| it.remark),
        }
    }
}

impl Task for Judging {
    type Answer = ProgramVerdict;

    fn run(self, _: &mut Worker) -> Slice<Self> {
        let JudgingChoices { puzzle, exercise, input, keeps_going } = self.choices.clone();
        let settings = Settings { puzzle, exercise, input, upto: None, seconds: None, keeps_going };
        let mut plan = self.standing.map_or_else(|| Plan::new(settings), |it| it.plan);
        if let Some((input, run)) = self.wanted.zip(self.run) {
            plan.add_run(input, run);
        }
        loop {
            match plan.step() {
                Step::Count(cases) => add_counts(&mut plan, cases),
                Step::Done(report) => return Ok(Sliced::Done(ProgramVerdict::new(*report, plan))),
                Step::Run(input) => {
                    let (standing, wanted) = (Some(Standing::of(plan)), Some(input));
                    let task = Self { choices: self.choices, standing, wanted, run: None };
                    return Ok(Sliced::Paused { task, share: None });
                }
            }
        }
    }
}

fn count(case: Case) -> Count {
    Job::new(&case.problem(), Goal::Count(Amount::Exactly(case.queens))).solve().count
}

fn add_counts(plan: &mut Plan, cases: Vec<Case>) {
    cases.into_iter().for_each(|case| plan.add_count(Counted { case, count: count(case) }));
}

/// Looking at one run of a program that is being judged.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Inspecting {
    standing: Standing,
    input: String,
    #[tsify(type = "ProgramRun")]
    run: Run,
}

#[derive(Serialize, Tsify)]
pub struct Inspected {
    case: TestCase,
    #[tsify(type = "CaseGrade")]
    grade: CaseGrade,
    /// The count, or one of the tilings.
    expected: String,
    queens: Option<QueensFindings>,
    tiling: Option<Checked>,
}

impl Task for Inspecting {
    /// Nothing, if the input is no case that can be judged.
    type Answer = Option<Inspected>;

    fn run(self, _: &mut Worker) -> Slice<Self> {
        Ok(Sliced::Done(self.inspected()))
    }
}

impl Inspecting {
    fn inspected(self) -> Option<Inspected> {
        let Standing { mut plan, form, cases, .. } = self.standing;
        let is_queens = cases.first()?.case.queens.is_some();
        let largest = if is_queens { LARGEST_QUEENS_SIDE } else { LARGEST_TROMINO_SIDE };
        let planned = cases.iter().find(|it| it.input == self.input).map(|it| it.case);
        let case =
            planned.or_else(|| form.filter(Template::has_size)?.case_of(&self.input, largest))?;
        let finding = loop {
            match plan.finding(case, &self.run) {
                Err(Step::Count(cases)) => add_counts(&mut plan, cases),
                finding => break finding.ok()?,
            }
        };
        let expected = match case.queens {
            Some(queens) => count(Case { size: case.size(), queens, attacks: false }).to_string(),
            None => sample(case.tromino_question(), true)?,
        };
        let grade = CaseGrade::of(&self.run, &finding);
        let (mut queens, mut tiling) = (None, None);
        match finding {
            Finding::Queens(it) => queens = Some(QueensFindings::new(&case.queens_question(), it)),
            Finding::Tromino(it) => tiling = Some(Checked::new(case.tromino_question(), it)),
            Finding::None => {}
        }
        Some(Inspected { case, grade, expected, queens, tiling })
    }
}
