//! `boardcover judge`: runs a program on every case, and explains its first failure.

mod cases;
mod process;

use std::{
    ffi::OsString,
    io::{self, Write},
    process::ExitCode,
    time::Duration,
};

use boardcover::{
    Count,
    internal::queens_check::{self, Unreadable},
    queens::Amount,
    tromino::{Hole, check as tromino_check},
};
use boardcover_views::check::{Grade, Summary};
use indicatif::ProgressIterator;
use serde::Serialize;

use self::{
    cases::JudgedCase,
    process::{MOST_OUTPUT_MEBIBYTES, ProcessEnd},
};
use crate::{
    check::{AnyQuestion, Judgement, LenientStdout, PuzzleName, json, queens, so_many},
    failure::{Failure, note},
};

const LONGEST_LIMIT_SECONDS: f64 = 86_400.0;
/// How much of a crashed program's standard error is shown.
const ERROR_LINES: usize = 10;

#[derive(clap::Args)]
#[command(
    after_help = "This is no sandbox: the program can do all that you can. Run only code that you trust."
)]
pub(crate) struct Arguments {
    #[arg(value_enum, ignore_case = true)]
    puzzle: PuzzleName,
    /// The largest side [default: 10 for queens, 64 for tromino]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    upto: Option<String>,
    /// The time allowed for each case
    #[arg(long, value_name = "SECONDS", default_value = "1", allow_negative_numbers = true)]
    time_limit: String,
    #[arg(
        long,
        value_name = "TEMPLATE",
        help = "The program's input. Queens: n and m, each in braces; without m, M = N. Tromino: k, side, row, column, row0 and column0, each in braces"
    )]
    input: Option<String>,
    /// Print the verdict as an object on one line
    #[arg(long)]
    json: bool,
    /// The program and its arguments, after --
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

#[derive(Serialize)]
struct CaseLine<'a> {
    #[serde(flatten)]
    summary: &'a Summary,
    #[serde(skip_serializing_if = "Option::is_none")]
    case: Option<&'a str>,
}

/// A case that was not passed.
struct Failed {
    input: String,
    summary: Summary,
    explanation: String,
}

/// What the passed queens cases show of the program.
#[derive(Default)]
struct Record {
    /// The counts that it got right, which rule mistakes out.
    counts: Vec<(queens_check::Case, Count)>,
    lists_placements: bool,
}

pub(crate) fn run(arguments: &Arguments) -> Result<ExitCode, Failure> {
    let cases =
        cases::all(arguments.puzzle, arguments.upto.as_deref(), arguments.input.as_deref())?;
    let limit = arguments.limit()?;
    process::pass_on_interrupts()?;
    let (mut record, mut failed) = (Record::default(), None);
    for (case, input) in cases.iter().progress() {
        let ending = process::run(&arguments.command, input.clone(), limit).map_err(|cause| {
            Failure::BadInput(format!("cannot start {:?}: {cause}", arguments.command[0]))
        })?;
        // For one queen on one square, "0" is a wrong count or her column. Later cases tell which.
        let is_doubtful = matches!((case, &ending), (JudgedCase::Queens(case), ProcessEnd::Printed(text)) if case.size.area() == 1 && text.trim_end().ends_with('0'));
        let this = record.judge(*case, input, ending, limit)?;
        let must_stop = this.is_some() && !is_doubtful;
        failed = failed.filter(|_| !record.lists_placements).or(this);
        if must_stop {
            break;
        }
    }
    let out = &mut LenientStdout;
    let passed = Summary { verdict: Grade::Right, ..question(cases[cases.len() - 1].0).unread() };
    match (&failed, arguments.json) {
        (None, true) => writeln!(out, "{}", json(&CaseLine { summary: &passed, case: None })),
        (None, false) => writeln!(out, "Right: passed {}.", so_many(cases.len(), "case")),
        (Some(Failed { input, summary, explanation }), true) => {
            if summary.verdict != Grade::Wrong {
                note(explanation.trim_end());
            }
            writeln!(out, "{}", json(&CaseLine { summary, case: Some(input) }))
        }
        (Some(Failed { input, summary, explanation }), false) => {
            writeln!(
                out,
                "Failed on the input `{input}`.\n{explanation}See it: index.html#{}",
                summary.link
            )
        }
    }?;
    Ok(ExitCode::from(u8::from(failed.is_some())))
}

impl Arguments {
    fn limit(&self) -> Result<Duration, Failure> {
        let seconds = self
            .time_limit
            .trim()
            .parse()
            .ok()
            .filter(|&it| it > 0.0 && it <= LONGEST_LIMIT_SECONDS);
        let cause =
            format!("it must be a number of seconds above 0, and at most {LONGEST_LIMIT_SECONDS}");
        seconds
            .map(Duration::from_secs_f64)
            .ok_or_else(|| Failure::bad("--time-limit", &self.time_limit, cause))
    }
}

fn question(case: JudgedCase) -> AnyQuestion {
    match case {
        JudgedCase::Queens(queens_check::Case { size, queens, attacks }) => {
            AnyQuestion::Queens(queens_check::Question {
                size: Some(size),
                amount: Some(Amount::Exactly(queens)),
                attacks,
            })
        }
        JudgedCase::Tromino(size, hole) => {
            let question = tromino_check::Question::new(Some(size), hole.map(|it| Hole(Some(it))));
            AnyQuestion::Tromino(question.expect("the hole is on the board"))
        }
    }
}

impl Record {
    fn judge(
        &mut self,
        case: JudgedCase,
        input: &str,
        ending: ProcessEnd,
        limit: Duration,
    ) -> io::Result<Option<Failed>> {
        let (question, mut explanation) = (question(case), Vec::new());
        let ended = |verdict, headline| Judgement {
            summary: Summary { verdict, ..question.unread() },
            headline,
        };
        let Judgement { summary, headline } = match (ending, case, &question) {
            (
                ProcessEnd::Printed(text),
                JudgedCase::Queens(case),
                AnyQuestion::Queens(question),
            ) => self.judge_queens(&text, case, question, &mut explanation)?,
            (ProcessEnd::Printed(text), ..) => question.judge(&text, &mut explanation)?,
            (ProcessEnd::TimedOut, ..) => ended(
                Grade::Timeout,
                format!(
                    "Your program was still running after {} s. If it is only slow, raise --time-limit.",
                    limit.as_secs_f64()
                ),
            ),
            (ProcessEnd::PrintedTooMuch, ..) => ended(
                Grade::Unread,
                format!("your program printed more than {MOST_OUTPUT_MEBIBYTES} MiB"),
            ),
            (ProcessEnd::Crashed(status, errors), ..) => {
                let lines: Vec<&str> = errors.lines().collect();
                let last = lines[lines.len().saturating_sub(ERROR_LINES)..].iter();
                let shown =
                    last.map(|line| format!("\n    {:.200}", line.replace(char::is_control, " ")));
                ended(
                    Grade::Crash,
                    format!("Your program crashed ({status}).{}", shown.collect::<String>()),
                )
            }
        };
        let explanation = match summary.verdict {
            Grade::Right => return Ok(None),
            Grade::Wrong => String::from_utf8_lossy(&explanation).into_owned(),
            Grade::Unread => format!("Not read: {headline}.\n"),
            Grade::Timeout | Grade::Crash => headline + "\n",
        };
        let input = input.split_whitespace().collect::<Vec<_>>().join(" ");
        Ok(Some(Failed { input, summary, explanation }))
    }

    fn judge_queens(
        &mut self,
        text: &str,
        case: queens_check::Case,
        question: &queens_check::Question,
        out: &mut dyn Write,
    ) -> io::Result<Judgement> {
        let (mut verdict, count) = (queens::verdict(text, question), queens::count(case));
        // A program that lists placements says nothing where it finds none.
        if (self.lists_placements || count.is_zero())
            && matches!(verdict, Err(Unreadable::Empty | Unreadable::NoAnswer))
        {
            verdict = queens::verdict("0", question);
        }
        if let Ok(verdict) = &mut verdict {
            let diagnosis = std::mem::take(&mut verdict.diagnosis);
            verdict.diagnosis = diagnosis.having_passed(self.counts.iter().cloned());
            self.lists_placements |= verdict.reading.placements > 0;
            let has_counted = verdict.reading.count.is_some() || verdict.reading.placements != 1;
            self.counts.extend((has_counted && verdict.faults.is_empty()).then_some((case, count)));
        }
        queens::explain(question, verdict, out)
    }
}
