//! What the page shows of a trace at one step.

use boardcover::judge::TestCase;
use serde::Serialize;
use tsify::Tsify;

pub use super::trace::Recording;
use super::{
    BoardReading,
    picture::ProgramBoard,
    trace::{GLOBAL, Trace},
    value::Value,
};
use crate::player::{MOST_NODES, WholeTree, WholeTreeNode};

/// The calls that are listed, of a deeper stack.
const MOST_CALLS: usize = 40;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum VariableShape {
    Single,
    /// A row with indices.
    Strip,
    Grid,
    /// A row without them.
    Bag,
}

#[derive(Serialize, Tsify)]
pub struct ShownVariable {
    name: String,
    shape: VariableShape,
    /// Each cell's text, and whether the last write changed it.
    rows: Vec<Vec<(String, bool)>>,
}

#[derive(Serialize, Tsify)]
pub struct ProgramStep {
    line: u32,
    /// The call that returns at this step, and its value.
    returning: Option<(String, Option<String>)>,
    /// The first call first, each with its line.
    stack: Vec<(String, u32)>,
    variables: Vec<ShownVariable>,
    board: Option<ProgramBoard>,
    /// The steps that follow this line's calls, and this call.
    over: usize,
    out: usize,
}

pub struct Replay {
    trace: Trace,
    case: TestCase,
}

impl Replay {
    pub fn new(recording: Recording, case: TestCase) -> Self {
        Self { trace: Trace::of(recording), case }
    }

    pub fn step_count(&self) -> usize {
        self.trace.steps.len()
    }

    pub fn step(&self, at: usize, reading: Option<&BoardReading>) -> Option<ProgramStep> {
        let (trace, step) = (&self.trace, *self.trace.steps.get(at)?);
        let mut line = step.line;
        let listed = trace.stack(step.call).take(MOST_CALLS);
        let mut stack: Vec<_> = listed
            .map(|call| {
                (trace.call_text(call, true), std::mem::replace(&mut line, trace.call_line(call)))
            })
            .collect();
        stack.reverse();
        let mut over = at + 1;
        while let Some(next) = trace
            .steps
            .get(over)
            .filter(|it| trace.calls[it.call].parent == step.call && it.call != GLOBAL)
        {
            over = trace.calls[next.call].last.max(over) + 1;
        }
        let value = trace.returned(step.call).map(Value::to_string);
        Some(ProgramStep {
            line: step.line,
            returning: step.is_return.then(|| (trace.call_text(step.call, false), value)),
            stack,
            variables: self.variables(at),
            board: reading.map(|it| self.board(at, it)),
            over,
            out: trace.calls[step.call].last + 1,
        })
    }

    fn board(&self, step: usize, reading: &BoardReading) -> ProgramBoard {
        let side = self.case.side as i32;
        match reading {
            BoardReading::Queens(reading) => {
                let position = reading.position(&self.trace, side, step);
                ProgramBoard::Queens { queens: position.queens, tried: position.tried }
            }
            BoardReading::Tiling(reading) => ProgramBoard::Tiling {
                labels: reading.labels(&self.trace, side, step).into_iter().collect(),
            },
        }
    }

    fn variables(&self, step: usize) -> Vec<ShownVariable> {
        let (trace, call) = (&self.trace, self.trace.steps[step].call);
        let globals =
            trace.variables(GLOBAL, step).filter(|it| trace.own(call, it.0, step).is_none());
        let all: Vec<_> = trace.variables(call, step).chain(globals).collect();
        let latest = all.iter().map(|it| it.2).max();
        let shown = |(name, value, since, before): (&str, &Value, usize, Option<&Value>)| {
            let (shape, cells) = cells_of(value);
            let old = before.map(|it| cells_of(it).1).unwrap_or_default();
            let is_new = |row: usize, col: usize, cell: &String| match (&shape, old.get(row)) {
                _ if Some(since) != latest => false,
                (VariableShape::Bag, Some(old)) => !old.contains(cell),
                (_, Some(old)) => old.get(col) != Some(cell),
                (_, None) => matches!(shape, VariableShape::Single),
            };
            let marked = |(row, line): (usize, &Vec<String>)| {
                line.iter()
                    .enumerate()
                    .map(|(col, it)| (it.clone(), is_new(row, col, it)))
                    .collect()
            };
            let rows = cells.iter().enumerate().map(marked).collect();
            ShownVariable { name: name.to_owned(), shape, rows }
        };
        all.into_iter().map(shown).collect()
    }

    /// The calls of its recursive functions, unless there are none or too many.
    pub fn tree(&self, reading: Option<&BoardReading>) -> Option<WholeTree> {
        let trace = &self.trace;
        let recursion = (1..trace.calls.len())
            .find(|&it| trace.is_recursion(it) && !trace.function(it).starts_with('<'))?;
        let calls: Vec<usize> = (1..trace.calls.len())
            .filter(|&it| trace.function(it) == trace.function(recursion))
            .take(MOST_NODES)
            .collect();
        let queens = |call: usize| match reading.map(|it| self.board(trace.calls[call].first, it)) {
            Some(ProgramBoard::Queens { queens, .. }) => Some(queens),
            _ => None,
        };
        let mut nodes = vec![WholeTreeNode::new(None, 0, String::new(), 0)];
        nodes[0].steps.1 = trace.steps.len() as u32;
        for (number, &call) in (1..).zip(calls.iter().filter(|_| calls.len() < MOST_NODES)) {
            let parent = trace.stack(call).skip(1).find_map(|it| calls.binary_search(&it).ok());
            let before = parent.and_then(|it| queens(calls[it])).unwrap_or_default();
            let label = queens(call).map_or(format!("{number}"), |queens| {
                let added = queens.iter().find(|it| !before.contains(it));
                added.map_or("–".into(), |(row, col)| {
                    format!("r{}c{}", row.saturating_add(1), col.saturating_add(1))
                })
            });
            let parent = parent.map_or(0, |it| it + 1);
            let mut node = WholeTreeNode::new(
                Some(parent),
                nodes[parent].depth + 1,
                label,
                trace.calls[call].first as u32,
            );
            node.steps.1 = trace.calls[call].last as u32;
            nodes.push(node);
        }
        (nodes.len() > 1).then(|| WholeTree::lay_out(nodes, |_| String::new()))
    }
}

fn cells_of(value: &Value) -> (VariableShape, Vec<Vec<String>>) {
    let labels = |value: &Value| value.items().iter().map(Value::label).collect();
    let is_row = |it: &Value| {
        matches!(it, Value::List(_)) || matches!(it, Value::Text(text) if text.len() > 1)
    };
    match value {
        Value::List(items) if items.first().is_some_and(is_row) => {
            (VariableShape::Grid, items.iter().map(labels).collect())
        }
        Value::List(_) => (VariableShape::Strip, vec![labels(value)]),
        Value::Set { .. } => (VariableShape::Bag, vec![labels(value)]),
        Value::Map { map } => {
            (VariableShape::Bag, vec![map.iter().map(|(key, it)| format!("{key}: {it}")).collect()])
        }
        _ => (VariableShape::Single, vec![vec![value.to_string()]]),
    }
}
