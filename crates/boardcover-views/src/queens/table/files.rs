//! The table as text, as CSV and as test data for a judge.

use serde::Serialize;
use tsify::Tsify;

use super::{CountTable, TableRow, columns};
use crate::text::aligned;

/// One test for a program that solves the exercise.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct JudgeCase {
    /// A line with N and M.
    pub input: String,
    /// A line with the count.
    pub output: String,
}

impl CountTable {
    /// A heading, then each finished row. A count that is not known is left empty.
    pub fn csv(&self) -> String {
        let rows: Vec<TableRow> = self.rows().into_iter().filter(|row| row.is_done).collect();
        let (cells, width) = self.cells(&rows, "0");
        cells.chunks(width).map(|line| line.join(",") + "\r\n").collect()
    }

    /// The triangle in columns, for a fixed-width font.
    pub fn text(&self) -> String {
        let (cells, width) = self.cells(&self.rows(), "");
        aligned(&cells, width)
    }

    /// A case for each count above 0, and for each 0 beside one, smallest first. With the other
    /// zeros, a program that always prints 0 would pass nearly half.
    pub fn judge_cases(&self) -> Vec<JudgeCase> {
        let mut cases = Vec::new();
        for TableRow { problem, counts, .. } in self.rows() {
            for (index, count) in counts.iter().enumerate() {
                let around = &counts[index.saturating_sub(1)..counts.len().min(index + 2)];
                if around.iter().any(|count| !count.is_zero()) {
                    let input = format!("{} {}\n", problem.size(), index + 1);
                    cases.push(JudgeCase { input, output: format!("{count}\n") });
                }
            }
        }
        cases
    }

    /// The heading and `rows` cell by cell, and the cells in a line. `beyond` stands where there
    /// are more queens than can fit.
    pub(super) fn cells(&self, rows: &[TableRow], beyond: &str) -> (Vec<String>, usize) {
        let (columns, has_sums) = (columns(rows), !self.problem.allows_attacks());
        let mut cells = vec!["N".to_owned()];
        cells.extend((1..=columns).map(|queens| format!("M={queens}")));
        cells.extend(has_sums.then(|| "sum".to_owned()));
        let width = cells.len();
        for row in rows {
            let unknown = if row.sum.is_some() { beyond } else { "" };
            let count = |at| row.counts.get(at).map_or(unknown.to_owned(), ToString::to_string);
            cells.push(row.problem.size().to_string());
            cells.extend((0..columns as usize).map(count));
            if has_sums {
                cells.push(row.sum.as_ref().map_or(String::new(), ToString::to_string));
            }
        }
        (cells, width)
    }
}
