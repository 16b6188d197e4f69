//! Everything that there is to say about one step.

use boardcover::{
    Square, Squares,
    queens::{
        MAX_SIDE,
        rules::{Line, open_squares},
    },
};
use serde::Serialize;
use tsify::Tsify;

use super::{
    Choice, Counters, Finding, LineIndices, Method, TreeNode, Walk,
    call::{Node, SearchCall},
    walk::Phase,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum SearchEvent {
    /// Nothing yet: this is step 0.
    Start,
    /// A call looked at the board.
    Examine { finding: Finding },
    /// `square` was passed over, because `queen` controls it along `line`.
    Attacked { square: Square, queen: Square, line: Line },
    /// `row` was left as it is.
    Skip { row: u32 },
    /// Everything that follows from skipping `row` has been tried.
    Unskip { row: u32 },
    /// A queen was put on `square`.
    Place { square: Square },
    /// The queen on `square` was taken back.
    Lift { square: Square },
    /// The first call returned.
    Finish,
}

/// A running call, with its variables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct StackEntry {
    /// The queens that stood when it was called.
    pub placed: u32,
    pub finding: Finding,
    pub choice: Option<Choice>,
}

/// The arrays of a search that goes row by row: `true` where a line holds a queen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Arrays {
    pub row: Vec<bool>,
    pub column: Vec<bool>,
    pub diagonal: Vec<bool>,
    pub anti_diagonal: Vec<bool>,
    /// The entries that this step read or wrote.
    pub touched: Option<LineIndices>,
}

/// The state of a search just after a step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct QueensSnapshot {
    pub event: SearchEvent,
    pub counters: Counters,
    pub queens: Squares,
    /// The squares that they do not control.
    pub open: Vec<Square>,
    /// Whether the search is going on although M queens stand, as only the exercise's does.
    pub overrun: bool,
    /// See [`Walk::row_in_hand`].
    pub row_in_hand: Option<u32>,
    /// The running calls, the first call first.
    pub stack: Vec<StackEntry>,
    /// The marked lines, if the method keeps them.
    pub arrays: Option<Arrays>,
    /// The branches of each call on the stack.
    pub tree: Vec<Vec<TreeNode>>,
    /// Whether every finished branch in `tree` has its totals; see [`Walk::travel`].
    pub totals_known: bool,
}

impl Walk<'_> {
    /// What the last step did.
    pub fn event(&self) -> SearchEvent {
        let call = self.top();
        let row = call.node.depth;
        match (self.phase, call.current()) {
            (Phase::Start, _) => SearchEvent::Start,
            (Phase::Finish, _) => SearchEvent::Finish,
            (Phase::Examine, _) | (_, None) => SearchEvent::Examine { finding: call.finding },
            (_, Some(Choice::Attacked { square })) => {
                self.attack_on(square).expect("a marked line holds a queen")
            }
            (Phase::Enter, Some(Choice::Skip)) => SearchEvent::Skip { row },
            (Phase::Enter, Some(Choice::Place { square })) => SearchEvent::Place { square },
            (_, Some(Choice::Skip)) => SearchEvent::Unskip { row },
            (_, Some(Choice::Place { square })) => SearchEvent::Lift { square },
        }
    }

    /// The whole state after the last step.
    pub fn snapshot(&self) -> QueensSnapshot {
        let (search, queens, top) = (self.search, self.queens(), self.top());
        let entry = |call: &SearchCall| StackEntry {
            placed: call.node.placed,
            finding: call.finding,
            choice: call.current(),
        };
        QueensSnapshot {
            event: self.event(),
            counters: self.counters,
            open: open_squares(search.problem.size(), &queens).collect(),
            queens,
            overrun: top.node.placed >= search.queens && !top.branches.is_empty(),
            row_in_hand: self.row_in_hand(),
            stack: self.calls[..self.depth()].iter().map(entry).collect(),
            arrays: (search.method != Method::Pruned).then(|| self.arrays()),
            tree: self.tree(),
            totals_known: self.knows_every_total(),
        }
    }

    /// Of several attackers, names the first by row and then column.
    pub(super) fn attack_on(&self, square: Square) -> Option<SearchEvent> {
        let attack = |&queen: &Square| {
            Line::between(queen, square).map(|line| SearchEvent::Attacked { square, queen, line })
        };
        self.queens().iter().find_map(attack)
    }

    fn arrays(&self) -> Arrays {
        let size = self.search.problem.size();
        let Node { marks, .. } = self.top().node;
        let (marks, touched) = match self.event() {
            SearchEvent::Place { square } => (marks.with(square), Some(square)),
            SearchEvent::Lift { square } | SearchEvent::Attacked { square, .. } => {
                (marks, Some(square))
            }
            _ => (marks, None),
        };
        let entries = |bits: u64, length: u32| (0..length).map(|at| bits >> at & 1 == 1).collect();
        let diagonals = size.rows() + size.cols() - 1;
        Arrays {
            row: entries(marks.rows, size.rows()),
            column: entries(marks.columns, size.cols()),
            diagonal: entries(marks.diagonals.down >> (MAX_SIDE + 1 - size.rows()), diagonals),
            anti_diagonal: entries(marks.diagonals.up, diagonals),
            touched: touched.map(|square| LineIndices::of(size, square)),
        }
    }
}
