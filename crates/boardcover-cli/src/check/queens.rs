//! Checking a count or placements, and printing the verdict.

use std::{
    io::{self, Write},
    time::{Duration, Instant},
};

use boardcover::{
    Count, Square,
    queens::{
        Amount,
        check::{
            Case, Counted, Diagnosis, Evidence, Flaw, Habit, Match, Mistake, Question, Step,
            Unreadable, Verdict, check,
        },
        count::{Goal, Job},
    },
};
use boardcover_views::{
    english::{Voice::Command, queens as english},
    queens::check::{board_text, code_lines, summary},
};

use super::{Judgement, write_match};
use crate::queens::threads;

/// How long to look for a missing placement, and then for the cause.
const PATIENCE: Duration = Duration::from_secs(5);
/// The exercise's own boards get longer, so that a busy machine names the same causes.
const EXERCISE_PATIENCE: Duration = Duration::from_secs(60);
const EXERCISE_AREA: u64 = 100;
const SLICE: Duration = Duration::from_millis(20);

pub(super) fn verdict(text: &str, question: &Question) -> Result<Verdict, Unreadable> {
    let mut known = Vec::new();
    loop {
        match check(text, question, &Habit::default(), &known, &mut after(PATIENCE)) {
            Step::Count(cases) => {
                known.extend(cases.into_iter().map(|case| Counted { case, count: count(case) }))
            }
            Step::Judged(verdict) => return Ok(*verdict),
            Step::Unread(cause) => return Err(cause),
        }
    }
}

pub(crate) fn count(case: Case) -> Count {
    threads::solve(Job::new(&case.problem(), Goal::Count(Amount::Exactly(case.queens))), None).count
}

/// A callback that turns true once `time` has passed since it was first called.
fn after(time: Duration) -> impl FnMut() -> bool {
    let mut start = None;
    move || start.get_or_insert_with(Instant::now).elapsed() >= time
}

/// Runs the diagnosis, and explains the verdict to `out`. It `can_ask` for more cases unless they
/// have been run already.
pub(crate) fn explain(
    question: &Question,
    verdict: &Result<Verdict, Unreadable>,
    can_ask: bool,
    out: &mut dyn Write,
) -> io::Result<Judgement> {
    let verdict = match verdict {
        Ok(verdict) => verdict,
        Err(cause) => {
            return Ok(Judgement {
                summary: summary(question, None, &[]),
                headline: english::unreadable(Command, cause),
            });
        }
    };
    let Verdict { case, faults, fault_count, reading, remark, clues, .. } = verdict;
    let board = format!("{} on {}", Command.so_many(case.queens, "queen"), Command.size(case.size));
    let headline = match (fault_count, reading.cases) {
        (0, 0) => format!(
            "Right, for {board}.{}",
            remark
                .as_ref()
                .map_or(String::new(), |it| format!(" {}", english::remark(Command, it)))
        ),
        (0, cases) => format!("Right, in {}.", Command.so_many(cases, "case")),
        (_, 0) => format!("Wrong: {} for {board}.", Command.so_many(fault_count, "fault")),
        (_, cases) => format!(
            "Wrong in {fault_count} of {}. The smallest is {}.",
            Command.so_many(cases, "case"),
            Command.input(*case)
        ),
    };
    writeln!(out, "{headline}")?;
    if let Some(remark) = remark.as_ref().filter(|_| *fault_count > 0) {
        writeln!(out, "{}", english::remark(Command, remark))?;
    }
    let first_drawn = faults.iter().position(|it| it.queens.is_some());
    for (place, it) in faults.iter().enumerate() {
        writeln!(out, "- {}", english::fault(Command, it))?;
        let is_drawn = Some(place) == first_drawn || matches!(it.flaw, Flaw::Missing { .. });
        it.queens.iter().filter(|_| is_drawn).try_for_each(|queens| draw(out, it.case, queens))?;
    }
    if *fault_count as usize > faults.len() {
        writeln!(out, "Only {} are listed.", faults.len())?;
    }
    let mut diagnosis = Diagnosis::new(clues);
    diagnose(&mut diagnosis, out)?;
    write_next_step(&diagnosis, can_ask, out)?;
    writeln!(out, "{}", english::reading(Command, reading))?;
    Ok(Judgement { summary: summary(question, Some(verdict), &diagnosis.matches), headline })
}

/// Runs `diagnosis`, and prints each match as it arrives.
fn diagnose(diagnosis: &mut Diagnosis, out: &mut dyn Write) -> io::Result<()> {
    let is_small = diagnosis.evidence().iter().all(|it| it.case.size.area() <= EXERCISE_AREA);
    let (mut out_of_time, mut shown) =
        (after(if is_small { EXERCISE_PATIENCE } else { PATIENCE }), Vec::new());
    while diagnosis.untried().next().is_some() && !out_of_time() {
        diagnosis.run(&mut after(SLICE));
        for Match { mistake: it, example } in &diagnosis.matches {
            if !shown.contains(it) {
                shown.push(*it);
                write_match(out, it.name(), english::mistake(*it), code_lines(*it))?;
                if let Some(example) = example {
                    writeln!(out, "  {}", english::example(Command, example))?;
                    draw(out, example.evidence.case, &example.queens)?;
                }
            }
        }
    }
    let telling = diagnosis.telling_case();
    if let Some(Evidence { case, .. }) = telling.first() {
        let gives = |(it, evidence): (&Match, &Evidence)| {
            format!("{} gives {}", it.mistake.name(), evidence.found)
        };
        let counts: Vec<String> = diagnosis.matches.iter().zip(&telling).map(gives).collect();
        writeln!(
            out,
            "To tell which, run your program on {}: {}.",
            Command.input(*case),
            counts.join(", ")
        )?;
    }
    let untried: Vec<&str> = diagnosis.untried().map(Mistake::name).collect();
    if !untried.is_empty() {
        writeln!(
            out,
            "These take too long to try on this board, so try a smaller one: {}.",
            untried.join(", ")
        )?;
    }
    Ok(())
}

/// With no cause, what to run next.
fn write_next_step(diagnosis: &Diagnosis, can_ask: bool, out: &mut dyn Write) -> io::Result<()> {
    let Some(case) = diagnosis.case_to_list() else { return Ok(()) };
    let asked: Vec<String> = diagnosis
        .cases_to_ask()
        .into_iter()
        .filter(|_| can_ask)
        .map(|it| Command.input(it))
        .collect();
    writeln!(out, "No known mistake can be named from this.")?;
    if !asked.is_empty() {
        writeln!(
            out,
            "To narrow it down, run your program on {}, and check its lines \"N M count\" with --puzzle queens and no --size.",
            asked.join(", ")
        )?;
    }
    writeln!(
        out,
        "The smallest case that is known to fail is {}. Make your program print each placement that it counts there, and check them with --size {} --queens {}.",
        Command.input(case),
        case.size,
        case.queens
    )
}

fn draw(out: &mut dyn Write, case: Case, queens: &[Square]) -> io::Result<()> {
    board_text(case, queens).lines().try_for_each(|row| writeln!(out, "    {row}"))
}
