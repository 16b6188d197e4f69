//! What is said of the first wrong move. Each clause is a fact that the trace shows.

use serde::Serialize;
use tsify::Tsify;

use super::{Spot, trace::Trace};

const MOST_LINES: usize = 3;

/// How a program first goes wrong. These names are public.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum ProgramFault {
    Attacked,
    Open,
    Repeat,
    Missed,
    Overwrite,
    Shape,
    Uncovered,
    Index,
    Crash,
    Endless,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Fact {
    GoesOn { queen: Spot, attacker: Spot },
    CountsOpen { queens: Vec<Spot>, square: Spot },
    CountsOtherNumber { queens: Vec<Spot>, wanted: u32 },
    CountsOffBoard { queen: Spot },
    CountsAgain { queens: Vec<Spot> },
    CountedBefore { queens: Vec<Spot> },
    PlacedLast { queen: Spot },
    NotCounted { queens: Vec<Spot> },
    Refuses { wanted: Vec<Spot>, standing: Vec<Spot>, square: Spot },
    NeverPlaces { wanted: Vec<Spot>, standing: Vec<Spot>, square: Spot },
    LastTried { square: Spot },
    Returned { call: String, value: String },
    Tested,
    Leftover { cell: String, value: String, before: String },

    GivenUp,
    SharedCounter { name: String, before: String, value: String },
    SharedRows { name: String, written: u32 },

    WritesOnHole { label: String, square: Spot },
    WritesOver { label: String, square: Spot, old: String },
    WritesOffBoard { label: String, square: Spot },
    NotAnL { label: String, squares: Vec<Spot> },
    Uncovered { squares: Vec<Spot> },
    WritesOnCopy { name: String },
    CopyIsLost { call: String },
    LaysCentre { call: String, side: u32 },
    WritesNothing { call: String },
    LastCall { call: String, calls: usize },
    Called { call: String },

    Stops,
    OutOfRange { cell: String, name: String, length: usize },
    Holds { name: String, value: String },
    CallsItself { call: String },
    GoesDeeper { call: String, depth: usize },
    GoesRound { steps: usize },
    StillRunning { steps: usize },
    SetsBack { name: String },
}

/// A fact about a line, and the step at which to see it.
#[derive(Debug, Serialize, Tsify)]
pub struct Clause {
    pub(super) fact: Fact,
    pub(super) line: u32,
    pub(super) step: usize,
}

impl Clause {
    /// About the line of `step`.
    pub(super) fn at(trace: &Trace, step: usize, fact: Fact) -> Self {
        Self { fact, line: trace.steps[step].line, step }
    }

    /// About the line whose work first shows at `step`.
    pub(super) fn before(trace: &Trace, step: usize, fact: Fact) -> Self {
        Self { fact, line: trace.line_after(step.saturating_sub(1)), step }
    }
}

#[derive(Debug, Serialize, Tsify)]
pub struct Explanation {
    fault: ProgramFault,
    /// The first says what is wrong, and the others how it came about.
    clauses: Vec<Clause>,
    lines: Vec<u32>,
    /// The squares to ring at the first clause's step.
    squares: Vec<Spot>,
}

impl Explanation {
    /// Keeps the clauses about the first three lines.
    pub(super) fn new(
        fault: ProgramFault,
        squares: Vec<Spot>,
        all: impl IntoIterator<Item = Clause>,
    ) -> Self {
        let (mut clauses, mut lines) = (Vec::new(), Vec::new());
        for clause in all {
            let is_new = !lines.contains(&clause.line);
            if is_new && lines.len() < MOST_LINES {
                lines.push(clause.line);
            } else if is_new || matches!(clause.fact, Fact::Tested) {
                continue;
            }
            clauses.push(clause);
        }
        Self { fault, clauses, lines, squares }
    }

    /// Puts next to the first clause any `cause` that has shown by its step.
    pub(super) fn with_cause(mut self, cause: impl FnOnce(usize) -> Option<Clause>) -> Self {
        self.clauses.splice(1..1, cause(self.clauses[0].step));
        Self::new(self.fault, self.squares, self.clauses)
    }
}
