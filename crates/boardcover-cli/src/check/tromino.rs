//! Checking a tiling, and printing the verdict.

use std::io::{self, Write};

use boardcover::tromino::check::{Question, Report, Unreadable, Verdict};
use boardcover_views::{
    english::{Voice::Command, tromino as english},
    tromino::check::{code_lines, summary},
};

use super::{Judgement, write_match};

/// Explains the verdict to `out`.
pub(crate) fn explain(
    question: Question,
    report: &Result<Report, Unreadable>,
    out: &mut dyn Write,
) -> io::Result<Judgement> {
    let headline = match report {
        Ok(report) => {
            write_verdict(report.verdict(), out)?;
            writeln!(out, "{}", english::reading(Command, report.reading()))?;
            headline(report.verdict())
        }
        Err(cause) => english::unreadable(Command, cause),
    };
    Ok(Judgement { summary: summary(question, report.as_ref().ok()), headline })
}

fn headline(verdict: &Verdict) -> String {
    let (size, hole) = (
        Command.size(verdict.size),
        verdict.hole.map_or("no hole".to_owned(), |hole| format!("hole {hole}")),
    );
    if verdict.is_valid() {
        format!("Valid: {size}, {hole}, {}.", Command.so_many(&verdict.pieces, "piece"))
    } else {
        format!("Wrong: {} on the {size} board.", Command.so_many(&verdict.fault_count, "fault"))
    }
}

fn write_verdict(verdict: &Verdict, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}", headline(verdict))?;
    let say = |out: &mut dyn Write, it: Option<String>| {
        it.iter().try_for_each(|it| writeln!(out, "{it}"))
    };
    say(out, verdict.guessed_hole.map(english::guessed_hole))?;
    for &it in &verdict.mistakes {
        write_match(out, it.name(), english::mistake(it), code_lines(it))?;
    }
    say(out, verdict.first_wrong_call.map(|it| english::first_wrong_call(Command, it)))?;
    verdict.faults.iter().try_for_each(|it| writeln!(out, "- {}", english::fault(Command, it)))?;
    if verdict.fault_count != verdict.faults.len() as u64 {
        writeln!(out, "Only the first {} are listed.", verdict.faults.len())?;
    }
    say(out, verdict.divide_and_conquer.map(|it| english::is_divided(it).to_owned()))?;
    say(out, verdict.remark.as_ref().map(english::remark))
}
