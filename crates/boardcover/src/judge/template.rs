//! The cases that a program is given, smallest first, and its input for each.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{
    Size, Square,
    queens::{Amount, check as queens_check},
    tromino::{Hole, check as tromino_check},
};

/// A board up to this side is tried with every hole.
const EVERY_HOLE_SIDE: u32 = 8;
const ROW_NAMES: [&str; 4] = ["row", "row0", "y", "y0"];
const COLUMN_NAMES: [&str; 4] = ["column", "column0", "x", "x0"];

/// One of the two exercises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "JudgedPuzzle"))]
pub enum Puzzle {
    /// Counting or listing placements.
    Queens,
    /// Tiling a 2^k board.
    Tromino,
}

impl Puzzle {
    /// The side up to which any sound program is quick.
    pub(super) fn small_side(self) -> u32 {
        if self == Self::Queens { 6 } else { 8 }
    }
}

/// What a program is to work out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "ProgramExercise"))]
#[serde(rename_all = "camelCase")]
pub enum Exercise {
    /// The placements of M queens, given N and M.
    Control,
    /// The placements of N queens, given N.
    NQueens,
    /// A tiling, given the size and the hole.
    Tromino,
}

/// One input of an exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TestCase {
    /// The side of the board.
    pub side: u32,
    /// M, for queens.
    pub queens: Option<u32>,
    /// For trominoes. With none, the program chooses its own.
    pub hole: Option<Square>,
}

impl TestCase {
    /// The board.
    pub fn size(self) -> Size {
        Size::square(self.side).expect("the side is not 0")
    }

    pub(super) fn of_queens(side: u32, queens: u32) -> Self {
        Self { side, queens: Some(queens), hole: None }
    }

    pub(super) fn of_tromino(side: u32, hole: Option<Square>) -> Self {
        Self { side, queens: None, hole }
    }

    /// What it asks, if it is about queens.
    pub fn queens_question(self) -> queens_check::Question {
        queens_check::Question {
            size: Some(self.size()),
            amount: self.queens.map(Amount::Exactly),
            attacks: false,
        }
    }

    /// What it asks, if it is about trominoes.
    pub fn tromino_question(self) -> tromino_check::Question {
        tromino_check::Question::new(Some(self.size()), self.hole.map(|it| Hole(Some(it))))
            .expect("the hole is on the board")
    }
}

/// Why a template was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadTemplate {
    /// It has a name that queens lack.
    #[error("its names can be {{n}} and {{m}}")]
    QueensNames,
    /// It has a name that trominoes lack.
    #[error(
        "its names can be {{k}}, {{side}}, {{row}}, {{column}}, {{x}} and {{y}}, the last four also with a 0"
    )]
    TrominoNames,
    /// It has M alone.
    #[error("it needs {{n}} beside {{m}}")]
    NoSide,
    /// It has half of a square.
    #[error("it needs both the hole's row and its column, or neither")]
    HalfAHole,
}

/// A form of input: text with the names of a case's values in braces.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Template {
    #[cfg_attr(feature = "typescript", tsify(type = "JudgedPuzzle"))]
    pub(super) puzzle: Puzzle,
    pub(super) text: String,
}

impl Template {
    /// The form that the course's exercise states.
    pub fn default_for(puzzle: Puzzle) -> Self {
        let text = if puzzle == Puzzle::Queens { "{n} {m}" } else { "{k}\n{row} {column}" };
        Self { puzzle, text: text.to_owned() }
    }

    /// Reads a template in which `\n` starts a line.
    pub fn parse(text: &str, puzzle: Puzzle) -> Result<Self, BadTemplate> {
        let text = text.replace(r"\n", "\n").replace(r"\t", "\t").trim_end_matches('\n').to_owned();
        let template = Self { puzzle, text };
        let is_name = |rest: &str| {
            rest.split_once('}').is_some_and(|(name, _)| name.chars().all(char::is_alphanumeric))
        };
        let has_other_name = |case| template.fill(case).split('{').skip(1).any(is_name);
        match puzzle {
            Puzzle::Queens if has_other_name(TestCase::of_queens(1, 1)) => {
                Err(BadTemplate::QueensNames)
            }
            Puzzle::Queens if template.has(&["m"]) && !template.has_size() => {
                Err(BadTemplate::NoSide)
            }
            Puzzle::Tromino if has_other_name(TestCase::of_tromino(2, None)) => {
                Err(BadTemplate::TrominoNames)
            }
            _ if template.has(&ROW_NAMES) != template.has(&COLUMN_NAMES) => {
                Err(BadTemplate::HalfAHole)
            }
            _ => Ok(template),
        }
    }

    /// The template with real line breaks.
    pub fn text(&self) -> &str {
        &self.text
    }

    fn has(&self, names: &[&str]) -> bool {
        names.iter().any(|name| self.text.contains(&format!("{{{name}}}")))
    }

    /// Whether the program is told the size of the board.
    pub fn has_size(&self) -> bool {
        self.has(&["n", "k", "side"])
    }

    /// Whether the program is told M. If not, M = N.
    pub fn has_queens(&self) -> bool {
        self.has(&["m"])
    }

    /// The exercise whose whole input this is. With less, a program chooses its own case.
    pub fn exercise(&self) -> Option<Exercise> {
        let exercise = match self.puzzle {
            Puzzle::Queens if self.has_queens() => Some(Exercise::Control),
            Puzzle::Queens => Some(Exercise::NQueens),
            Puzzle::Tromino => self.has(&ROW_NAMES).then_some(Exercise::Tromino),
        };
        exercise.filter(|_| self.has_size())
    }

    /// The case up to the side `upto` that has the same numbers as `input`.
    pub fn case_of(&self, input: &str, upto: u32) -> Option<TestCase> {
        let sizes = self.sizes(Some(upto));
        let mut cases = sizes.into_iter().flat_map(|case| {
            let holes = case.size().squares().map(Some).filter(|_| self.has(&ROW_NAMES));
            holes.chain([None]).map(move |hole| TestCase { hole, ..case })
        });
        cases.find(|&case| self.fill(case).split_whitespace().eq(input.split_whitespace()))
    }

    pub(super) fn value_count(&self) -> usize {
        self.text.matches('{').count()
    }

    /// The boards up to the side `upto`, or the exercise's own largest, with each M.
    pub(super) fn sizes(&self, upto: Option<u32>) -> Vec<TestCase> {
        let amounts = |side| if self.has_queens() { 1..side } else { side..side + 1 };
        let with_amounts =
            |side| amounts(side).map(move |queens| TestCase::of_queens(side, queens));
        match self.puzzle {
            Puzzle::Queens => (1..=upto.unwrap_or(10)).flat_map(with_amounts).collect(),
            Puzzle::Tromino => (1..=upto.unwrap_or(64).ilog2())
                .map(|k| TestCase::of_tromino(1 << k, None))
                .collect(),
        }
    }

    /// Each of `sizes` with each hole that is tried on it.
    pub(super) fn cases(&self, sizes: &[TestCase]) -> Vec<TestCase> {
        let with_holes = |&TestCase { side, .. }: &TestCase| {
            // Mistakes show at the edges, on either side of the middle, and away from both.
            let lines = [0, side / 3, (side / 2).saturating_sub(1), side / 2, side - 1];
            let rows = move || {
                (0..side).filter(move |line| side <= EVERY_HOLE_SIDE || lines.contains(line))
            };
            rows().flat_map(move |row| {
                rows().map(move |col| TestCase::of_tromino(side, Some(Square::new(row, col))))
            })
        };
        if self.has(&ROW_NAMES) {
            sizes.iter().flat_map(with_holes).collect()
        } else {
            sizes.to_vec()
        }
    }

    /// A few small cases whose answers are all unlike, and unlike under any other form.
    pub(super) fn probes(&self) -> [TestCase; 3] {
        let holed = |(side, row, col)| {
            TestCase::of_tromino(side, self.has(&ROW_NAMES).then_some(Square::new(row, col)))
        };
        match (self.puzzle, self.has_queens()) {
            (Puzzle::Queens, true) => {
                [(5, 4), (4, 3), (5, 3)].map(|(side, queens)| TestCase::of_queens(side, queens))
            }
            (Puzzle::Queens, false) => [5, 4, 6].map(|side| TestCase::of_queens(side, side)),
            (Puzzle::Tromino, _) => [(4, 0, 2), (4, 2, 1), (2, 1, 0)].map(holed),
        }
    }

    /// The input for `case`.
    pub fn fill(&self, case: TestCase) -> String {
        let (side, Square { row, col }) = (case.side, case.hole.unwrap_or(Square::new(0, 0)));
        let values = match case.queens {
            Some(queens) => vec![("n", side), ("m", queens)],
            None => {
                let rows = ROW_NAMES.into_iter().zip([row + 1, row, side - row, side - row - 1]);
                let columns = COLUMN_NAMES.into_iter().zip([col + 1, col, col + 1, col]);
                rows.chain(columns).chain([("k", side.ilog2()), ("side", side)]).collect()
            }
        };
        let fill = |input: String, (name, value): (&str, u32)| {
            input.replace(&format!("{{{name}}}"), &value.to_string())
        };
        values.into_iter().fold(self.text.clone(), fill) + "\n"
    }
}

/// As `--input` takes it.
impl fmt::Display for Template {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.text.replace('\n', r"\n").replace('\t', r"\t"))
    }
}
