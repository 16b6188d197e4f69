//! A table's counts, and which of them to find next.

use boardcover::{
    Count, Size,
    queens::{
        Amount, MAX_SIDE, Problem,
        count::{Answer, Goal},
    },
};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{JudgeCase, Sequence};

/// A table, as far as it has been counted.
///
/// Row N is the board whose shorter side is N, and whose other side is longer by as much as the
/// problem's. Boards too small for the fixed queens are left out.
#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
pub struct CountTable {
    pub(super) problem: Problem,
    /// The last row wanted.
    upto: u32,
    /// By row from N = 1, then by number of queens from 0.
    pub(super) counts: Vec<Vec<Count>>,
}

/// A [`CountTable`], laid out.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct TableLayout {
    /// Every row, counted or not.
    pub rows: Vec<TableRow>,
    /// The largest M that needs a column.
    pub columns: u32,
    /// There are none for rectangles or fixed queens.
    pub sequences: Vec<Sequence>,
    /// The smallest count that is missing.
    pub next: Option<NextCount>,
    pub csv: String,
    /// Test data for a judge.
    pub cases: Vec<JudgeCase>,
}

/// One board's counts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TableRow {
    /// N.
    pub side: u32,
    pub problem: Problem,
    /// The counts that are known, from M = 1.
    pub counts: Vec<Count>,
    /// The fewest queens that have a placement.
    pub fewest: Option<u32>,
    /// The sum over every M, which is not counted with attacks allowed.
    pub sum: Option<Count>,
    /// Whether nothing more is to be counted.
    pub is_done: bool,
}

/// The count that a table needs next.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct NextCount {
    /// The N of the row that it adds to.
    pub side: u32,
    pub problem: Problem,
    /// The whole row, or its next cell.
    #[tsify(type = "CountGoal")]
    pub goal: Goal,
}

impl CountTable {
    /// An empty table of the boards like `problem`'s, up to row `upto`.
    pub fn new(problem: &Problem, upto: u32) -> Self {
        Self { problem: problem.clone(), upto, counts: Vec::new() }
    }

    /// Adds the `answer` to the [`NextCount`] for row `side`.
    pub fn record(&mut self, side: u32, answer: Answer) {
        self.extend_row(side, answer.count, answer.parts);
    }

    pub(super) fn extend_row(&mut self, side: u32, count: Count, parts: Vec<Count>) {
        let counts = if parts.is_empty() { vec![count] } else { parts };
        self.counts.resize(self.counts.len().max(side as usize), Vec::new());
        self.counts[side as usize - 1].extend(counts);
    }

    /// All that there is to show, and to do next.
    pub fn layout(&self) -> TableLayout {
        let rows = self.rows();
        TableLayout {
            columns: columns(&rows),
            rows,
            sequences: self.sequences(),
            next: self.next_count(),
            csv: self.csv(),
            cases: self.judge_cases(),
        }
    }

    pub(super) fn rows(&self) -> Vec<TableRow> {
        (1..=self.upto.min(MAX_SIDE)).filter_map(|side| self.row(side)).collect()
    }

    pub(super) fn next_count(&self) -> Option<NextCount> {
        let TableRow { side, problem, .. } = self.rows().into_iter().find(|row| !row.is_done)?;
        let goal = match problem.allows_attacks() {
            true => Goal::Count(Amount::Exactly(self.known(side).len() as u32)),
            false => Goal::Row,
        };
        Some(NextCount { side, problem, goal })
    }

    fn known(&self, side: u32) -> &[Count] {
        self.counts.get(side as usize - 1).map_or(&[], Vec::as_slice)
    }

    pub(super) fn row(&self, side: u32) -> Option<TableRow> {
        let (given, known) = (&self.problem, self.known(side));
        let (rows, cols) = (given.size().rows(), given.size().cols());
        let size = Size::new(side + rows.saturating_sub(cols), side + cols.saturating_sub(rows));
        let problem = size
            .and_then(Problem::new)
            .and_then(|problem| problem.up_to_symmetry(given.is_up_to_symmetry()))
            .and_then(|problem| problem.with_queens(given.fixed().clone()))
            .ok()?
            .allowing_attacks(given.allows_attacks());
        let size = problem.size();
        let fewest = known.iter().position(|count| !count.is_zero());
        // With attacks allowed, each further queen multiplies the count and the time that it takes.
        let last = match problem.allows_attacks() {
            true => fewest
                .map(|fewest| (fewest + 1).max(most_quick_queens(size)).min(size.area() as usize)),
            false => Some(side as usize),
        };
        let is_done = last.is_some_and(|last| known.len() > last);
        Some(TableRow {
            side,
            counts: known.iter().skip(1).cloned().collect(),
            fewest: fewest.map(|fewest| fewest as u32),
            sum: (is_done && !problem.allows_attacks()).then(|| known.iter().cloned().sum()),
            is_done,
            problem,
        })
    }
}

/// The largest M up to the row's N that is quick to count with attacks allowed, which it is while
/// there are at most a billion ways to choose M squares.
fn most_quick_queens(size: Size) -> usize {
    let ways = (0..u64::from(size.rows().min(size.cols()))).scan(1, |ways, chosen| {
        *ways = *ways * (size.area() - chosen) / (chosen + 1);
        Some(*ways)
    });
    ways.take_while(|&ways| ways <= 1_000_000_000).count()
}

/// The largest M that `rows` need a column for.
pub(super) fn columns(rows: &[TableRow]) -> u32 {
    rows.iter().map(|row| row.side.max(row.counts.len() as u32)).max().unwrap_or(0)
}
