//! One call of a search: a node of its tree.

use boardcover::{Square, queens::marks::MarkedLines};
use serde::Serialize;
use tsify::Tsify;

use super::Counters;

/// The arguments of a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Node {
    pub(super) marks: MarkedLines,
    pub(super) placed: u32,
    /// The calls above this one. Going row by row, it is also the row to decide.
    pub(super) depth: u32,
}

impl Node {
    /// The call that `choice` leads to.
    pub(super) fn after(self, choice: Choice) -> Self {
        let depth = self.depth + 1;
        match choice {
            Choice::Place { square } => {
                Self { marks: self.marks.with(square), placed: self.placed + 1, depth }
            }
            Choice::Skip | Choice::Attacked { .. } => Self { depth, ..self },
        }
    }
}

/// What a call finds when it looks at the board. The last three branch, and the rest return.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Finding {
    /// M queens control the board.
    Solution,
    /// A solution, but counted as another: the first of its rotations and reflections.
    MirrorImage,
    /// M queens leave squares open.
    SquaresOpen,
    /// There are more than M queens.
    TooManyQueens,
    /// Fewer than M queens control the board, so the next would be attacked.
    TooFewQueens,
    /// Two of the fixed queens attack each other.
    FixedConflict,
    /// A cut: a queen in each of the free `rows` left would still not make M.
    TooFewRows { rows: u32 },
    /// A cut, with attacks allowed: a queen on each of the `squares` left would not make M.
    TooFewSquares { squares: u32 },
    /// A cut: no candidate controls the open `square`.
    NoCandidate { square: Square },
    /// The `row` is to be skipped, or given a queen.
    Row { row: u32 },
    /// The open `square` with the fewest candidates is to be controlled by one of them.
    OpenSquare { square: Square },
    /// With attacks allowed, the board is controlled and the other queens may stand anywhere.
    SpareQueens,
}

impl Finding {
    pub(super) fn is_cut(self) -> bool {
        matches!(
            self,
            Self::TooFewRows { .. } | Self::TooFewSquares { .. } | Self::NoCandidate { .. }
        )
    }
}

/// One of the things that a call tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Choice {
    /// Leave the row as it is, and recurse.
    Skip,
    /// Put a queen on `square`, and recurse.
    Place { square: Square },
    /// Look at `square`, and pass it over.
    Attacked { square: Square },
}

impl Choice {
    pub(super) fn recurses(self) -> bool {
        !matches!(self, Self::Attacked { .. })
    }

    pub(super) fn queen(self) -> Option<Square> {
        match self {
            Self::Place { square } => Some(square),
            Self::Skip | Self::Attacked { .. } => None,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct CallBranch {
    pub(super) choice: Choice,
    /// The counters at the step that took this branch. They make it a checkpoint, and give the
    /// totals of its subtree. A walk that came in backwards has not seen them.
    pub(super) taken: Option<Counters>,
}

/// A call on the stack.
#[derive(Clone, Debug)]
pub(super) struct SearchCall {
    pub(super) node: Node,
    pub(super) finding: Finding,
    pub(super) branches: Vec<CallBranch>,
    /// How many branches have been started. The last of them is the current one.
    pub(super) started: usize,
}

impl SearchCall {
    pub(super) fn leaf(node: Node, finding: Finding) -> Self {
        Self { node, finding, branches: Vec::new(), started: 0 }
    }

    pub(super) fn branching(
        node: Node,
        finding: Finding,
        choices: impl Iterator<Item = Choice>,
    ) -> Self {
        let branches = choices.map(|choice| CallBranch { choice, taken: None }).collect();
        Self { node, finding, branches, started: 0 }
    }

    pub(super) fn started_branches(&self) -> &[CallBranch] {
        &self.branches[..self.started]
    }

    pub(super) fn current(&self) -> Option<Choice> {
        self.started_branches().last().map(|branch| branch.choice)
    }

    /// The squares that this call has given a queen so far, the current one included.
    pub(super) fn tried(&self) -> impl Iterator<Item = Square> {
        self.started_branches().iter().filter_map(|branch| branch.choice.queen())
    }
}
