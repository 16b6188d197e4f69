//! Checking a count or placements, and wording the verdict.

use std::{
    io::{self, Write},
    time::{Duration, Instant},
};

use boardcover::{
    Count, Square,
    internal::queens_check::{
        Case, Counted, Diagnosis, Evidence, Example, Fault, Flaw, Form, MOST_BYTES, Match, Mistake,
        Question, Reading, Step, Unreadable, Verdict, check,
    },
    queens::{
        Amount,
        count::{Goal, Job},
    },
};
use boardcover_views::queens::check::{board_text, code_lines, summary};

use super::{Judgement, by, so_many, write_match};
use crate::queens::threads;

/// How long to look for a missing placement, and then for the cause.
const PATIENCE: Duration = Duration::from_secs(5);
/// The exercise's own boards get longer, so that a busy machine names the same causes.
const EXERCISE_PATIENCE: Duration = Duration::from_secs(60);
const EXERCISE_AREA: u64 = 100;
const SLICE: Duration = Duration::from_millis(20);

/// The verdict on `text`, with its diagnosis still to be run.
pub(crate) fn verdict(text: &str, question: &Question) -> Result<Verdict, Unreadable> {
    let mut known = Vec::new();
    loop {
        match check(text, question, &known, &mut after(PATIENCE)) {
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

/// Runs the diagnosis, and explains the verdict to `out`.
pub(crate) fn explain(
    question: &Question,
    verdict: Result<Verdict, Unreadable>,
    out: &mut dyn Write,
) -> io::Result<Judgement> {
    let mut verdict = match verdict {
        Ok(verdict) => verdict,
        Err(cause) => {
            return Ok(Judgement {
                summary: summary(question, None),
                headline: unreadable(&cause),
            });
        }
    };
    let Verdict { case, faults, fault_count, reading, .. } = &verdict;
    let board = format!("{} on {}", so_many(case.queens, "queen"), by(case.size));
    let headline = match (fault_count, reading.cases) {
        (0, 0) => format!("Right, for {board}."),
        (0, cases) => format!("Right, in {}.", so_many(cases, "case")),
        (_, 0) => format!("Wrong: {} for {board}.", so_many(fault_count, "fault")),
        (_, cases) => format!(
            "Wrong in {fault_count} of {}. The smallest is {}.",
            so_many(cases, "case"),
            input(*case)
        ),
    };
    writeln!(out, "{headline}")?;
    for (place, it) in faults.iter().enumerate() {
        writeln!(out, "- {}", fault(it))?;
        let is_drawn = place == 0 || matches!(it.flaw, Flaw::Missing { .. });
        it.queens.iter().filter(|_| is_drawn).try_for_each(|queens| draw(out, it.case, queens))?;
    }
    if *fault_count as usize > faults.len() {
        writeln!(out, "Only {} are listed.", faults.len())?;
    }
    diagnose(&mut verdict.diagnosis, out)?;
    writeln!(out, "{}", read_as(&verdict.reading))?;
    Ok(Judgement { summary: summary(question, Some(&verdict)), headline })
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
                write_match(out, &it.name(), mistake(*it), code_lines(*it))?;
                example.iter().try_for_each(|example| write_example(out, example))?;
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
            input(*case),
            counts.join(", ")
        )?;
    }
    let untried: Vec<String> = diagnosis.untried().map(Mistake::name).collect();
    if !untried.is_empty() {
        writeln!(
            out,
            "These take too long to try on this board, so try a smaller one: {}.",
            untried.join(", ")
        )?;
    }
    let asked: Vec<String> = diagnosis.cases_to_ask().into_iter().map(input).collect();
    if !asked.is_empty() {
        writeln!(
            out,
            "No known mistake gives this. Run your program on {}, and check its lines \"N M count\" with --puzzle queens and no --size.",
            asked.join(", ")
        )?;
    }
    Ok(())
}

fn write_example(out: &mut dyn Write, example: &Example) -> io::Result<()> {
    let Example { evidence: Evidence { case, expected, found }, queens, is_extra } = example;
    let what = match (
        is_extra,
        queens.len() == case.queens as usize && case.problem().is_placement(queens),
    ) {
        (false, _) => "It misses this placement",
        (true, true) => "It counts this placement more than once",
        (true, false) => "It counts this, which is no placement",
    };
    writeln!(out, "  With this mistake, {} gives {found}, not {expected}. {what}:", input(*case))?;
    draw(out, *case, queens)
}

fn draw(out: &mut dyn Write, case: Case, queens: &[Square]) -> io::Result<()> {
    board_text(case, queens).lines().try_for_each(|row| writeln!(out, "    {row}"))
}

/// A case as a program is given it.
fn input(case: Case) -> String {
    format!("`{} {}`", case.size, case.queens)
}

fn fault(Fault { flaw, line, case, queens }: &Fault) -> String {
    let (line, placed) = (line.unwrap_or_default(), queens.as_ref().map_or(0, |it| it.len()));
    let example = queens.as_ref().map_or(String::new(), |queens| format!(", such as {queens}"));
    match flaw {
        Flaw::WrongCount { found, expected } => {
            format!("Line {line}: {} gives {found}, not {expected}.", input(*case))
        }
        Flaw::OffBoard => format!("Line {line}: a queen is off the board."),
        Flaw::WrongNumber => {
            format!("Line {line} has {}, not {}.", so_many(placed, "queen"), case.queens)
        }
        Flaw::Attack { pair: [a, b] } => {
            format!("Line {line}: the queens on {a} and {b} attack each other.")
        }
        Flaw::Open { square } => format!("Line {line}: no queen controls {square}."),
        Flaw::Repeat { first } => format!("Line {line} repeats the placement on line {first}."),
        Flaw::Missing { count: Some(count) } => {
            format!("The list lacks {}{example}.", so_many(count, "placement"))
        }
        Flaw::Missing { count: None } => format!("The list lacks some placements{example}."),
    }
}

fn mistake(mistake: Mistake) -> &'static str {
    match mistake {
        Mistake::CountedTwice => {
            "the row past the end is both skipped and tried, so each placement counts twice"
        }
        Mistake::EveryOrder => {
            "the queens are told apart, so each placement counts once for every order of them"
        }
        Mistake::Unique => "rotations and reflections of a placement count only once",
        Mistake::AtMostM => "placements of fewer than M queens count too",
        Mistake::NoSkip => "no row is ever left empty before the last queen",
        Mistake::Attacks => "the queens are allowed to attack each other",
        Mistake::LastRowLost => {
            "the search returns past the last row before it tests whether all M are placed"
        }
        Mistake::AbsDiagonal => "diagonals are numbered by abs(r - c), so two share each number",
        Mistake::CoverOneDiagonal => "the control test leaves out one direction of diagonal",
        Mistake::CoverOffByOne => "the control test leaves out the last row and column",
        Mistake::NoCoverTest => "control of the board is never tested",
        Mistake::OneDiagonal => "the attack test leaves out one direction of diagonal",
        Mistake::NoDiagonals => "the attack test leaves out both diagonals",
    }
}

fn read_as(Reading { form, placements, count, cases }: &Reading) -> String {
    let form = form.map(|form| match form {
        Form::Columns | Form::NumberedColumns => "a column for each row",
        Form::Boards => "boards",
        Form::Pairs => "rows and columns",
        Form::Squares => "names of squares",
    });
    let list = form.map(|form| format!("{} as {form}", so_many(placements, "placement")));
    let count = count.as_ref().map(|count| format!("the count {count}"));
    let table = (*cases > 0).then(|| format!("a table of {}", so_many(cases, "count")));
    let parts: Vec<String> = [list, count, table].into_iter().flatten().collect();
    format!(
        "Read {}.",
        if parts.is_empty() { "no placements".to_owned() } else { parts.join(", and ") }
    )
}

fn unreadable(cause: &Unreadable) -> String {
    match cause {
        Unreadable::Empty => "there is nothing to check".to_owned(),
        Unreadable::TooLong => {
            format!("the text is too long: the limit is {} MiB", MOST_BYTES >> 20)
        }
        Unreadable::NoAnswer => "found no count, and no placement on this board".to_owned(),
        Unreadable::NoTable => {
            "found no lines of \"N M count\"; for any other answer, give both --size and --queens"
                .to_owned()
        }
        Unreadable::Unclear { line } => format!(
            "cannot tell whether line {line} is a count, a placement on this board, or neither; print only the answer"
        ),
        Unreadable::SeveralCounts { first, second } => format!(
            "the numbers on lines {first} and {second} could each be the count; print only one"
        ),
        Unreadable::Crashed { line } => {
            format!("your program crashed, as line {line} says; mend that first")
        }
    }
}
