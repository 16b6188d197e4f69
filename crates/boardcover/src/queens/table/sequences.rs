//! The sequences of the On-Line Encyclopedia of Integer Sequences that a table reproduces.

use serde::Serialize;

use super::{Row, Table};
use crate::Count;

/// A way to read one number from each row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify), tsify(rename = "RowReading"))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Reading {
    /// The sum over every M.
    Sum,
    /// The fewest queens.
    Fewest,
    /// The count for the fewest queens.
    AtFewest,
    /// The count for M = N.
    Diagonal,
}

/// A published sequence, with the terms that the table has counted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Sequence {
    /// Such as `A000170`.
    pub id: &'static str,
    /// Where its terms stand in the table.
    #[cfg_attr(feature = "tsify", tsify(type = "RowReading"))]
    pub reading: Reading,
    /// From N = 1.
    pub terms: Vec<Count>,
}

impl Reading {
    fn of(self, row: &Row) -> Option<Count> {
        let count = |queens: u32| row.counts.get(queens as usize - 1).cloned();
        match self {
            Self::Sum => row.sum.clone(),
            Self::Fewest => row.fewest.map(|fewest| u64::from(fewest).into()),
            Self::AtFewest => count(row.fewest?),
            Self::Diagonal => count(row.side),
        }
    }
}

impl Table {
    pub(super) fn sequences(&self) -> Vec<Sequence> {
        use Reading::{AtFewest, Diagonal, Fewest, Sum};
        let (problem, rows) = (&self.problem, self.rows());
        let known: &[_] = match (problem.allows_attacks(), problem.is_up_to_symmetry()) {
            _ if !problem.size().is_square() || !problem.fixed().is_empty() => &[],
            (false, false) => &[
                ("A146303", Sum),
                ("A075324", Fewest),
                ("A002568", AtFewest),
                ("A000170", Diagonal),
            ],
            (false, true) => &[("A075324", Fewest), ("A002567", AtFewest), ("A002562", Diagonal)],
            (true, false) => &[("A075458", Fewest), ("A002564", AtFewest)],
            (true, true) => &[("A075458", Fewest), ("A002563", AtFewest)],
        };
        let sequence = |&(id, reading): &(_, Reading)| Sequence {
            id,
            reading,
            terms: rows.iter().map_while(|row| reading.of(row)).collect(),
        };
        known.iter().map(sequence).collect()
    }
}
