//! Wording the verdict on a program.

use std::{
    io::{self, Write},
    time::Duration,
};

use boardcover::judge::{
    COURSE_SECONDS, End, Failure, Finding, Grade, Remark, Report, Settings, Template, TestCase,
};
use boardcover_views::{
    check::{Grade as Verdict, Summary},
    code::summary::{ProgramSummary, on_one_line, summary_of},
    english::{self, Voice::Command},
};

use super::process::MOST_OUTPUT_MEBIBYTES;
use crate::{
    check::{self, Judgement, json},
    failure::note,
    terminal::VerdictOutput,
};

/// The board that many programs have room for, and no more.
const USUAL_SIDE: u32 = 8;
/// How much of what a program printed is shown.
const SHOWN_LINES: usize = 20;
const SHOWN_CHARACTERS: usize = 200;

pub(super) fn print(
    report: &Report,
    settings: &Settings,
    limit: Duration,
    is_json: bool,
) -> io::Result<()> {
    let mut words = Vec::new();
    let summary = match &report.failure {
        Some(failure) => write_failure(report, failure, limit, &mut words)?,
        None => write_success(report, &mut words)?,
    };
    if settings.keeps_going && report.failure.is_some() {
        writeln!(words, "Passed {} of {}.", report.passed, Command.so_many(report.cases, "case"))?;
    }
    if settings.input.is_none() || !report.input.has_size() {
        let doubt = if settings.input.is_none() && report.failure.is_some() {
            " It passes under no common form of input. If it reads another, give that."
        } else {
            ""
        };
        writeln!(words, "Judged with {}.{doubt}", form(&report.input))?;
    }
    if !is_json {
        return VerdictOutput.write_all(&words);
    }
    let has_remark = report.slow.is_some()
        || report
            .failure
            .as_ref()
            .is_some_and(|it| it.grade != Grade::Wrong || it.remark.is_some());
    if has_remark {
        note(String::from_utf8_lossy(&words).trim_end());
    }
    writeln!(VerdictOutput, "{}", json(&ProgramSummary::new(report, summary)))
}

fn write_success(report: &Report, out: &mut dyn Write) -> io::Result<Summary> {
    let last = report.last_passed.expect("a right program has passed a case");
    match report.slow {
        None if report.input.has_size() => {
            writeln!(out, "Right: passed {}.", Command.so_many(report.passed, "case"))
        }
        None => writeln!(
            out,
            "Right: passed {} for {}, the only size that it prints.",
            Command.so_many(report.passed, "case"),
            board(last)
        ),
        Some(slow) => writeln!(
            out,
            "Right as far as it got: passed {} of {} cases, every one up to {2} × {2}.\nIt took too long on `{3}`: the course allows {COURSE_SECONDS} s a case. To try the rest, raise --time-limit.",
            report.passed,
            report.cases,
            report.upto,
            on_one_line(&report.input, slow)
        ),
    }?;
    if report.lists_one {
        writeln!(out, "{}", english::LISTS_ONE)?;
    }
    Ok(summary_of(last, Verdict::Right))
}

fn write_failure(
    report: &Report,
    failure: &Failure,
    limit: Duration,
    out: &mut dyn Write,
) -> io::Result<Summary> {
    let Failure { case, grade, run, finding, remark } = failure;
    match on_one_line(&report.input, *case).as_str() {
        "" => writeln!(out, "Failed for {}, with no input.", board(*case)),
        input => writeln!(out, "Failed on the input `{input}`."),
    }?;
    remark.iter().try_for_each(|remark| writeln!(out, "{}", advice(remark)))?;
    // What is wrong with an answer to the wrong input is beside the point.
    let is_explained = matches!(
        remark,
        Some(Remark::OtherForm { passes: true, .. } | Remark::RightOnStandardError)
    );
    let mut unsaid = io::sink();
    let faults: &mut dyn Write = if is_explained { &mut unsaid } else { out };
    let stopped =
        |verdict, headline| Ok(Judgement { summary: summary_of(*case, verdict), headline });
    let Judgement { summary, headline } = match (&run.end, finding) {
        (End::Crashed(status), _) => {
            stopped(Verdict::Crash, format!("Your program crashed ({status})."))
        }
        (End::TimedOut, _) => stopped(
            Verdict::Timeout,
            format!(
                "Your program was still running after {} s. If it is only slow, raise --time-limit.",
                limit.as_secs_f64()
            ),
        ),
        (_, Finding::None) => stopped(
            Verdict::Unread,
            format!("your program printed more than {MOST_OUTPUT_MEBIBYTES} MiB"),
        ),
        (_, Finding::Queens(verdict)) => {
            check::queens::explain(&case.queens_question(), verdict, false, faults)
        }
        (_, Finding::Tromino(report)) => {
            check::tromino::explain(case.tromino_question(), report, faults)
        }
    }?;
    let is_silent = run.output.trim().is_empty();
    match grade {
        Grade::Wrong => {}
        _ if is_explained => {}
        Grade::Unread if is_silent && run.end == End::Exited => {}
        Grade::Unread => writeln!(out, "Not read: {headline}.")?,
        _ => writeln!(out, "{headline}")?,
    }
    match is_silent {
        true if run.end == End::Exited && remark.is_none() => writeln!(
            out,
            "It printed nothing, though this case has an answer: its search found none, or never prints it."
        )?,
        true => {}
        false => quote("It printed", &run.output, out)?,
    }
    if !run.errors.trim().is_empty() {
        quote("On standard error", &run.errors, out)?;
    }
    if report.upto >= USUAL_SIDE && report.upto < case.side && *grade != Grade::Timeout {
        writeln!(
            out,
            "It passed every case up to {0} × {0}. If it is meant for no larger board, give --upto {0}.",
            report.upto
        )?;
    }
    writeln!(out, "See it: index.html#{}", summary.link)?;
    Ok(summary)
}

fn advice(remark: &Remark) -> String {
    match remark {
        Remark::RightButForExit => english::RIGHT_BUT_FOR_EXIT.to_owned(),
        Remark::RightOnStandardError => english::RIGHT_ON_STANDARD_ERROR.to_owned(),
        Remark::OtherForm { input, passes: true } => {
            format!(
                "It reads another form of input, and passes a few cases with {}. Judge it with that, or with --input auto.",
                form(input)
            )
        }
        Remark::OtherForm { input, passes: false } => {
            format!(
                "It seems to read another form of input. Judge it with {}, or with --input auto.",
                form(input)
            )
        }
    }
}

fn form(template: &Template) -> String {
    format!("--input '{template}'")
}

/// The first and last lines of `text`.
fn quote(title: &str, text: &str, out: &mut dyn Write) -> io::Result<()> {
    let text = text.trim_end();
    let left_out = SHOWN_LINES / 2..text.lines().count().saturating_sub(SHOWN_LINES / 2);
    writeln!(out, "{title}:")?;
    for (at, line) in text.lines().enumerate() {
        if !left_out.contains(&at) {
            let shown: String = line.chars().take(SHOWN_CHARACTERS).collect();
            writeln!(
                out,
                "    {}{}",
                shown.replace('\t', "  "),
                if shown.len() < line.len() { "…" } else { "" }
            )?;
        } else if at == left_out.start {
            writeln!(out, "    … {} …", Command.so_many(left_out.len(), "more line"))?;
        }
    }
    Ok(())
}

fn board(case: TestCase) -> String {
    case.queens.map_or(String::new(), |queens| Command.so_many(queens, "queen") + " on ")
        + &Command.size(case.size())
}
