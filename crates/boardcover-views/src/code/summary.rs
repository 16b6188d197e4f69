//! The verdict on a program, for other programs to read.

use boardcover::judge::{Report, Template, TestCase};
use serde::Serialize;
use tsify::Tsify;

use crate::{
    check::{Grade, Summary},
    queens, tromino,
};

/// What `judge --json` prints, and the `verdict` event holds.
#[derive(Serialize, Tsify)]
pub struct ProgramSummary {
    verdict: Grade,
    causes: Vec<String>,
    link: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    case: Option<String>,
    passed: usize,
    cases: usize,
    upto: u32,
    input: String,
}

impl ProgramSummary {
    /// The summary given is of the first failure, or else of the last case.
    pub fn new(report: &Report, Summary { verdict, causes, link }: Summary) -> Self {
        let Report { passed, cases, upto, .. } = *report;
        let case = report.failure.as_ref().map(|it| on_one_line(&report.input, it.case));
        Self { verdict, causes, link, case, passed, cases, upto, input: report.input.text().into() }
    }
}

pub fn on_one_line(template: &Template, case: TestCase) -> String {
    template.fill(case).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// With a link to the question, and no cause.
pub fn summary_of(case: TestCase, verdict: Grade) -> Summary {
    let unread = match case.queens {
        Some(_) => queens::check::summary(&case.queens_question(), None, &[]),
        None => tromino::check::summary(case.tromino_question(), None),
    };
    Summary { verdict, ..unread }
}
