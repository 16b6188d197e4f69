//! The sequences of the On-Line Encyclopedia of Integer Sequences that a table reproduces.

use boardcover::Count;
use serde::Serialize;
use tsify::Tsify;

use super::{CountTable, TableRow};

/// A way to read one number from each row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum SequenceKind {
    Sum,
    Fewest,
    /// The count for the fewest queens.
    AtFewest,
    /// The count for M = N.
    Diagonal,
}

/// A published sequence, with the terms that the table has counted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Sequence {
    /// Such as `A000170`.
    pub id: &'static str,
    pub kind: SequenceKind,
    /// From N = 1.
    pub terms: Vec<Count>,
}

impl SequenceKind {
    fn of(self, row: &TableRow) -> Option<Count> {
        let count = |queens: u32| row.counts.get(queens as usize - 1).cloned();
        match self {
            Self::Sum => row.sum.clone(),
            Self::Fewest => row.fewest.map(|fewest| u64::from(fewest).into()),
            Self::AtFewest => count(row.fewest?),
            Self::Diagonal => count(row.side),
        }
    }
}

impl CountTable {
    pub(super) fn sequences(&self) -> Vec<Sequence> {
        use SequenceKind::{AtFewest, Diagonal, Fewest, Sum};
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
        let sequence = |&(id, kind): &(_, SequenceKind)| Sequence {
            id,
            kind,
            terms: rows.iter().map_while(|row| kind.of(row)).collect(),
        };
        known.iter().map(sequence).collect()
    }
}
