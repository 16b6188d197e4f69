//! The verdict on a count or on placements.

use std::fmt::Display;

use boardcover::{
    Count, Square,
    queens::{
        check::{
            Case, Evidence, Example, Fault, Flaw, Form, MOST_BYTES, Mistake, Reading, Remark,
            Unreadable,
        },
        rules::Line,
    },
};

use super::Voice;

pub fn fault(voice: Voice, Fault { flaw, line, case, queens }: &Fault) -> String {
    let (line, placed) = (line.unwrap_or_default(), queens.as_ref().map_or(0, |it| it.len()));
    let example =
        queens.as_ref().map_or(String::new(), |queens| format!(", such as {}", names(queens)));
    match flaw {
        Flaw::WrongCount { found, expected } => {
            format!("Line {line}: {}.", gives(voice, *case, found, expected))
        }
        Flaw::NoRightCount { found, expected } => {
            format!(
                "The count could be {}, but {} has {}.",
                found.iter().map(|it| voice.number(it)).collect::<Vec<_>>().join(" or "),
                voice.input(*case),
                voice.number(expected)
            )
        }
        Flaw::OffBoard => format!("Line {line}: a queen is off the board."),
        Flaw::WrongNumber => {
            format!("Line {line} has {}, not {}.", voice.so_many(placed, "queen"), case.queens)
        }
        Flaw::Attack { pair: [a, b] } => {
            format!("Line {line}: the queens on {a} and {b} attack each other.")
        }
        Flaw::Open { square } => format!("Line {line}: no queen controls {square}."),
        Flaw::Repeat { first } => format!("Line {line} repeats the placement on line {first}."),
        Flaw::Missing { count: Some(count) } => {
            format!("The list lacks {}{example}.", voice.so_many(count, "placement"))
        }
        Flaw::Missing { count: None } => format!("The list lacks some placements{example}."),
    }
}

pub fn remark(voice: Voice, remark: &Remark) -> String {
    let along = |line: &Option<Line>| match line {
        Some(Line::Row) => "in a row",
        Some(Line::Column) => "in a column",
        Some(Line::Diagonal) => "on one direction of diagonal, down to the right",
        Some(Line::AntiDiagonal) => "on one direction of diagonal, down to the left",
        None => "on a diagonal",
    };
    match remark {
        Remark::OneOf { count: Some(count) } => {
            format!("It is 1 of the {} placements.", voice.number(count))
        }
        Remark::OneOf { count: None } => "It is one placement, and not the count.".to_owned(),
        Remark::RightFor { case } if case.queens == case.size.rows() => {
            format!("That is the right count for {}, where M = N.", voice.input(*case))
        }
        Remark::RightFor { case } => format!("That is the right count for {}.", voice.input(*case)),
        Remark::Clashes { line } => format!("Every clash is {}.", along(line)),
        Remark::OnlyOpen => {
            "No queens clash, but every wrong placement leaves a square open.".to_owned()
        }
        Remark::OnlyRepeats => {
            "The placements are all valid, but some come more than once.".to_owned()
        }
        Remark::OnlyMissing { count: Some(count) } => format!(
            "The placements are all valid, but {} {} missing.",
            voice.number(count),
            if *count == 1 { "is" } else { "are" }
        ),
        Remark::OnlyMissing { count: None } => {
            "The placements are all valid, but some are missing.".to_owned()
        }
    }
}

pub fn mistake(mistake: Mistake) -> &'static str {
    match mistake {
        Mistake::CountedTwice => {
            "the row past the end is both skipped and tried, so each placement counts twice."
        }
        Mistake::EveryOrder => {
            "the queens are told apart, so each placement counts once for every order of them."
        }
        Mistake::Unique => "rotations and reflections of a placement count only once.",
        Mistake::AtMostM => "placements of fewer than M queens count too.",
        Mistake::NoSkip => "no row is ever left empty before the last queen.",
        Mistake::Attacks => "the queens are allowed to attack each other.",
        Mistake::LastRowLost => {
            "the search returns past the last row before it tests whether all M are placed."
        }
        Mistake::AbsDiagonal => "diagonals are numbered by abs(r − c), so two share each number.",
        Mistake::CoverOneDiagonal => "the control test leaves out one direction of diagonal.",
        Mistake::CoverOffByOne => "the control test leaves out the last row and column.",
        Mistake::NoCoverTest => "control of the board is never tested.",
        Mistake::OneDiagonal => "the attack test leaves out one direction of diagonal.",
        Mistake::NoDiagonals => "the attack test leaves out both diagonals.",
    }
}

pub fn reading(voice: Voice, Reading { form, placements, count, cases }: &Reading) -> String {
    let form = form.map(|form| match form {
        Form::Columns => "a column for each row",
        Form::Boards => "boards",
        Form::Pairs => "rows and columns",
        Form::Squares => "names of squares",
    });
    let list = form.map(|form| format!("{} as {form}", voice.so_many(placements, "placement")));
    let count = count.as_ref().map(|count| format!("the count {count}"));
    let table = (*cases > 0).then(|| format!("a table of {}", voice.so_many(cases, "count")));
    let parts: Vec<String> = [list, count, table].into_iter().flatten().collect();
    format!(
        "Read {}.",
        if parts.is_empty() { "no placements".to_owned() } else { parts.join(", and ") }
    )
}

pub fn example(voice: Voice, example: &Example) -> String {
    let Example { evidence: Evidence { case, expected, found }, queens, is_extra } = example;
    let is_placement = queens.len() == case.queens as usize && case.problem().is_placement(queens);
    let effect = match (is_extra, is_placement, names(queens)) {
        (false, _, queens) => format!("misses {queens}"),
        (true, true, queens) => format!("counts {queens} more than once"),
        (true, false, queens) => format!("counts {queens}, which is no placement"),
    };
    format!("With this mistake, {}: it {effect}.", gives(voice, *case, found, expected))
}

pub fn unreadable(voice: Voice, cause: &Unreadable) -> String {
    const NOTHING_FOUND: &str =
        "if your program printed no answer, its search may have found nothing";
    let ask = |case: &Case| {
        let options = format!("give --size {} --queens {}", case.size, case.queens);
        voice.either(options, format!("set N and M to {}", voice.input(*case)))
    };
    voice.complaint(&match cause {
        Unreadable::Empty => format!("there is nothing to check; {NOTHING_FOUND}"),
        Unreadable::TooLong => format!("the text is too long: the limit is {} MiB", MOST_BYTES >> 20),
        Unreadable::NoAnswer => format!(
            "found no count, and no placement such as \"2 4 1 3\" or a drawn board; {NOTHING_FOUND}"
        ),
        Unreadable::NoTable => format!(
            "found no lines of \"N M count\"{}",
            voice.either("; for any other answer, give both --size and --queens", "")
        ),
        Unreadable::BadTableLine { line } => {
            format!("line {line} is not \"N M count\", as the table's other lines are")
        }
        Unreadable::OtherCases { asked } => format!(
            "these are lines of \"N M count\" for other cases; add one for {}, or {}",
            voice.input(*asked),
            voice.either("leave out --size", "set N and M to one of theirs")
        ),
        Unreadable::TooSlow { line, case } => format!(
            "line {line} would take long to count; take it out, or {} and check it alone",
            ask(case)
        ),
        Unreadable::Source { line } => {
            format!("this is a program, as line {line} shows; run it, and check what it prints")
        }
        Unreadable::Unclear { line } => format!(
            "cannot tell whether line {line} is a count, a placement on this board, or neither; see that N and M are right, and print only the answer"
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
    })
}

fn gives(voice: Voice, case: Case, found: impl Display, expected: &Count) -> String {
    format!("{} gives {}, not {}", voice.input(case), voice.number(found), voice.number(expected))
}

fn names(squares: &[Square]) -> String {
    squares.iter().map(Square::to_string).collect::<Vec<_>>().join(" ")
}
