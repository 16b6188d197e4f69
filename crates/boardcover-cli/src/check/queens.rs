//! Checking a count or placements, and wording the verdict.

use std::{
    io::{self, Write},
    time::{Duration, Instant},
};

use boardcover::{
    Count, Square,
    queens::{
        Amount,
        check::{
            Case, Counted, Diagnosis, Evidence, Example, Fault, Flaw, Form, Habit, MOST_BYTES,
            Match, Mistake, Question, Reading, Remark, Step, Unreadable, Verdict, check,
        },
        count::{Goal, Job},
        rules::Line,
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
const NOTHING_FOUND: &str =
    "; if your program printed no answer, its search may have found nothing";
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
                headline: unreadable(cause),
            });
        }
    };
    let Verdict { case, faults, fault_count, reading, remark, clues, .. } = verdict;
    let board = format!("{} on {}", so_many(case.queens, "queen"), by(case.size));
    let headline = match (fault_count, reading.cases) {
        (0, 0) => format!(
            "Right, for {board}.{}",
            remark.as_ref().map_or(String::new(), |it| format!(" {}", remark_on(it)))
        ),
        (0, cases) => format!("Right, in {}.", so_many(cases, "case")),
        (_, 0) => format!("Wrong: {} for {board}.", so_many(fault_count, "fault")),
        (_, cases) => format!(
            "Wrong in {fault_count} of {}. The smallest is {}.",
            so_many(cases, "case"),
            input(*case)
        ),
    };
    writeln!(out, "{headline}")?;
    if let Some(remark) = remark.as_ref().filter(|_| *fault_count > 0) {
        writeln!(out, "{}", remark_on(remark))?;
    }
    let first_drawn = faults.iter().position(|it| it.queens.is_some());
    for (place, it) in faults.iter().enumerate() {
        writeln!(out, "- {}", fault(it))?;
        let is_drawn = Some(place) == first_drawn || matches!(it.flaw, Flaw::Missing { .. });
        it.queens.iter().filter(|_| is_drawn).try_for_each(|queens| draw(out, it.case, queens))?;
    }
    if *fault_count as usize > faults.len() {
        writeln!(out, "Only {} are listed.", faults.len())?;
    }
    let mut diagnosis = Diagnosis::new(clues);
    diagnose(&mut diagnosis, out)?;
    write_next_step(&diagnosis, can_ask, out)?;
    writeln!(out, "{}", read_as(&verdict.reading))?;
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
                write_match(out, it.name(), mistake(*it), code_lines(*it))?;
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
    let asked: Vec<String> =
        diagnosis.cases_to_ask().into_iter().filter(|_| can_ask).map(input).collect();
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
        input(case),
        case.size,
        case.queens
    )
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
        Flaw::NoRightCount { found, expected } => {
            format!(
                "The count could be {}, but {} has {expected}.",
                found.join(" or "),
                input(*case)
            )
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

fn remark_on(remark: &Remark) -> String {
    let along = |line: &Option<Line>| match line {
        Some(Line::Row) => "in a row",
        Some(Line::Column) => "in a column",
        Some(Line::Diagonal) => "on one direction of diagonal, down to the right",
        Some(Line::AntiDiagonal) => "on one direction of diagonal, down to the left",
        None => "on a diagonal",
    };
    match remark {
        Remark::OneOf { count: Some(count) } => format!("It is 1 of the {count} placements."),
        Remark::OneOf { count: None } => "It is one placement, and not the count.".to_owned(),
        Remark::RightFor { case } if case.queens == case.size.rows() => {
            format!("That is the right count for {}, where M = N.", input(*case))
        }
        Remark::RightFor { case } => format!("That is the right count for {}.", input(*case)),
        Remark::Clashes { line } => format!("Every clash is {}.", along(line)),
        Remark::OnlyOpen => {
            "No queens clash, but every wrong placement leaves a square open.".to_owned()
        }
        Remark::OnlyRepeats => {
            "The placements are all valid, but some come more than once.".to_owned()
        }
        Remark::OnlyMissing { count: Some(count) } => format!(
            "The placements are all valid, but {count} {} missing.",
            if *count == 1 { "is" } else { "are" }
        ),
        Remark::OnlyMissing { count: None } => {
            "The placements are all valid, but some are missing.".to_owned()
        }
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
        Form::Columns => "a column for each row",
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
        Unreadable::Empty => format!("there is nothing to check{NOTHING_FOUND}"),
        Unreadable::TooLong => {
            format!("the text is too long: the limit is {} MiB", MOST_BYTES >> 20)
        }
        Unreadable::NoAnswer => {
            format!(
                "found no count, and no placement such as \"2 4 1 3\" or a drawn board{NOTHING_FOUND}"
            )
        }
        Unreadable::NoTable => {
            "found no lines of \"N M count\"; for any other answer, give both --size and --queens"
                .to_owned()
        }
        Unreadable::BadTableLine { line } => {
            format!("line {line} is not \"N M count\", as the table's other lines are")
        }
        Unreadable::OtherCases { asked } => format!(
            "these are lines of \"N M count\" for other cases, and none is for {}",
            input(*asked)
        ),
        Unreadable::TooSlow { line, case } => format!(
            "line {line} would take long to count; take it out, or check it alone with --size {} --queens {}",
            case.size, case.queens
        ),
        Unreadable::Source { line } => {
            format!("this is a program, as line {line} shows; run it, and check what it prints")
        }
        Unreadable::Unclear { line } => format!(
            "cannot tell whether line {line} is a count, a placement on this board, or neither; print only the answer"
        ),
        Unreadable::SeveralCounts { first, second } if first == second => {
            format!("two numbers on line {first} could each be the count; print only one")
        }
        Unreadable::SeveralCounts { first, second } => format!(
            "the numbers on lines {first} and {second} could each be the count; print only one"
        ),
        Unreadable::Crashed { line } => {
            format!("your program crashed, as line {line} says; mend that first")
        }
    }
}
