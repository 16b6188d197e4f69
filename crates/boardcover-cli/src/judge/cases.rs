//! The cases that a program is given, smallest first, and its input for each.

use boardcover::{
    Size, Square,
    internal::{queens_check, text},
    queens::MAX_SIDE,
    tromino::MAX_GRID_SIDE,
};

use crate::{check::PuzzleName, failure::Failure};

/// A board up to this side is tried with every hole.
const EVERY_HOLE_SIDE: u32 = 8;

#[derive(Clone, Copy)]
pub(super) enum JudgedCase {
    Queens(queens_check::Case),
    /// With no hole, the program chooses its own.
    Tromino(Size, Option<Square>),
}

/// Each case with its input.
pub(super) fn all(
    puzzle: PuzzleName,
    upto: Option<&str>,
    template: Option<&str>,
) -> Result<Vec<(JudgedCase, String)>, Failure> {
    let (default, largest, sides) = match puzzle {
        PuzzleName::Queens => ("{n} {m}", "10", 1..=MAX_SIDE),
        PuzzleName::Tromino => ("{k}\n{row} {column}", "64", 2..=MAX_GRID_SIDE),
    };
    let (given, upto) = (template.unwrap_or(default), upto.unwrap_or(largest));
    let largest =
        text::whole_number(upto, sides).map_err(|cause| Failure::bad("--upto", upto, cause))?;
    let template = given.replace(r"\n", "\n").replace(r"\t", "\t");
    let has = |names: &[&str]| names.iter().any(|name| template.contains(&format!("{{{name}}}")));
    let bad = |cause| Err(Failure::bad("--input", given, cause));
    let cases = match (puzzle, has(&["row", "row0"]), has(&["column", "column0"])) {
        (PuzzleName::Queens, ..) if !has(&["n"]) => return bad("it needs {n}"),
        (PuzzleName::Queens, ..) => queens(largest, has(&["m"])),
        _ if !has(&["k", "side"]) => return bad("it needs {k} or {side}"),
        (_, has_row, has_column) if has_row == has_column => tromino(largest, has_row),
        _ => return bad("it needs both the hole's row and its column, or neither"),
    };
    let cases: Vec<_> = cases.into_iter().map(|case| (case, case.fill(&template))).collect();
    let is_name = |rest: &str| {
        rest.split_once('}').is_some_and(|(name, _)| name.chars().all(char::is_alphanumeric))
    };
    match cases.first() {
        None => Err(Failure::bad("--upto", upto, "no case with M below N is so small")),
        Some((_, input)) if input.split('{').skip(1).any(is_name) => bad(match puzzle {
            PuzzleName::Queens => "its names can be {n} and {m}",
            PuzzleName::Tromino => {
                "its names can be {k}, {side}, {row}, {column}, {row0} and {column0}"
            }
        }),
        Some(_) => Ok(cases),
    }
}

fn square(side: u32) -> Size {
    Size::square(side).expect("the side is not 0")
}

fn queens(largest: u32, has_m: bool) -> Vec<JudgedCase> {
    let case = |side, queens| {
        JudgedCase::Queens(queens_check::Case { size: square(side), queens, attacks: false })
    };
    let amounts = |side| if has_m { 1..side } else { side..side + 1 };
    (1..=largest).flat_map(|side| amounts(side).map(move |queens| case(side, queens))).collect()
}

fn tromino(largest: u32, has_hole: bool) -> Vec<JudgedCase> {
    let mut cases = Vec::new();
    for side in (1..=largest.ilog2()).map(|k| 1 << k) {
        // Mistakes show at the edges, on either side of the middle, and away from both.
        let lines = [0, side / 3, side / 2 - 1, side / 2, side - 1];
        let is_tried = |line: &u32| side <= EVERY_HOLE_SIDE || lines.contains(line);
        let rows = || (0..side).filter(is_tried);
        let holes = rows().flat_map(|row| rows().map(move |col| Some(Square::new(row, col))));
        let holes: Vec<_> = if has_hole { holes.collect() } else { vec![None] };
        cases.extend(holes.into_iter().map(|hole| JudgedCase::Tromino(square(side), hole)));
    }
    cases
}

impl JudgedCase {
    fn fill(self, template: &str) -> String {
        let values = match self {
            Self::Queens(case) => vec![("{n}", case.size.rows()), ("{m}", case.queens)],
            Self::Tromino(size, hole) => {
                let (side, Square { row, col }) = (size.rows(), hole.unwrap_or(Square::new(0, 0)));
                vec![
                    ("{k}", side.ilog2()),
                    ("{side}", side),
                    ("{row}", row + 1),
                    ("{column}", col + 1),
                    ("{row0}", row),
                    ("{column0}", col),
                ]
            }
        };
        let fill =
            |input: String, (name, value): (&str, u32)| input.replace(name, &value.to_string());
        values.into_iter().fold(template.trim_end_matches('\n').to_owned(), fill) + "\n"
    }
}
