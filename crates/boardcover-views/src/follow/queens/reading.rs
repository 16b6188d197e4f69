//! The ways that programs hold their queens.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::follow::{Spot, trace::Trace, value::Value};

/// How one call's variables give a square.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum SquareInCall {
    /// With no `row`, each queen is a row below the last.
    Two {
        row: Option<String>,
        column: String,
    },
    /// The column is the one bit that is set.
    Bit {
        row: Option<String>,
        column: String,
    },
    /// Squares are numbered in reading order.
    Numbered {
        name: String,
    },
    Pair {
        name: String,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum QueensHolder {
    /// Each call of `function` holds a queen while it calls `callee` from one of the `lines`.
    Calls {
        function: String,
        callee: String,
        lines: Vec<u32>,
        square: SquareInCall,
    },
    /// A column for each row. With a `cut`, only the entries before that index count.
    Columns {
        name: String,
        cut: Option<String>,
    },
    Pairs {
        name: String,
        cut: Option<String>,
    },
    Numbers {
        name: String,
    },
    Grid {
        name: String,
        mark: String,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct QueensInProgram {
    pub(super) holder: QueensHolder,
    /// What the program calls the first row and the first column.
    pub(super) origin: (i32, i32),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(in crate::follow) struct Position {
    pub(in crate::follow) queens: Vec<Spot>,
    /// The square that is being considered.
    pub(in crate::follow) tried: Option<Spot>,
}

impl QueensInProgram {
    pub(in crate::follow) fn position(&self, trace: &Trace, side: i32, step: usize) -> Position {
        let items =
            |name: &str| trace.nearest(name, step).map(|it| it.0.items()).unwrap_or_default();
        let queens = match &self.holder {
            QueensHolder::Calls { function, callee, lines, square } => {
                return self.in_calls(trace, side, step, (function, callee, lines), square);
            }
            QueensHolder::Columns { name, cut } => {
                return self.up_to(trace, step, name, cut, |index, item| {
                    let column = item.number().or_else(|| item.label().parse().ok())?;
                    Some(self.spot((index, column)))
                        .filter(|&(row, col)| (0..side).contains(&row) && col >= 0)
                });
            }
            QueensHolder::Pairs { name, cut } => {
                return self.up_to(trace, step, name, cut, |_, item| {
                    Some(self.spot(item.pair()?)).filter(|&(row, col)| row >= 0 || col >= 0)
                });
            }
            QueensHolder::Numbers { name } => items(name)
                .iter()
                .filter_map(|it| Some(self.numbered(it.number()?, side)))
                .collect(),
            QueensHolder::Grid { name, mark } => {
                let marked = |(row, line): (i32, Value)| {
                    let cells = (0..).zip(line.items()).filter(|(_, cell)| cell.label() == *mark);
                    cells.map(move |(col, _)| self.spot((row, col)))
                };
                (0..).zip(items(name)).flat_map(marked).collect()
            }
        };
        Position { queens, tried: None }
    }

    fn spot(&self, (row, col): (i32, i32)) -> Spot {
        (row.saturating_sub(self.origin.0), col.saturating_sub(self.origin.1))
    }

    fn numbered(&self, number: i32, side: i32) -> Spot {
        let number = number.saturating_sub(self.origin.1);
        (number.div_euclid(side), number.rem_euclid(side))
    }

    fn up_to(
        &self,
        trace: &Trace,
        step: usize,
        name: &str,
        cut: &Option<String>,
        queen: impl Fn(i32, &Value) -> Option<Spot>,
    ) -> Position {
        let Some((list, changed)) = trace.nearest(name, step) else { return Position::default() };
        let (end, cut_at) = cut.as_ref().map_or((i32::MAX, 0), |cut| {
            trace
                .nearest(cut, step)
                .and_then(|(it, since)| Some((it.number()?, since)))
                .unwrap_or((0, 0))
        });
        let queens =
            (0..end).zip(list.items()).filter_map(|(index, item)| queen(index, &item)).collect();
        // A helper that is handed the index has a newer copy of it, so the oldest one tells its age.
        let copies = trace
            .stack(trace.steps[step].call)
            .filter_map(|call| trace.own(call, cut.as_ref()?, step));
        let cut_at =
            copies.take_while(|it| it.0.number() == Some(end)).last().map_or(cut_at, |it| it.1);
        Position {
            queens,
            tried: list.at(end).filter(|_| changed > cut_at).and_then(|item| queen(end, &item)),
        }
    }

    fn in_calls(
        &self,
        trace: &Trace,
        side: i32,
        step: usize,
        (function, callee, lines): (&str, &str, &[u32]),
        square: &SquareInCall,
    ) -> Position {
        let mut stack: Vec<usize> = trace.stack(trace.steps[step].call).collect();
        stack.reverse();
        let mut position = Position::default();
        for (at, &call) in
            stack.iter().enumerate().filter(|(_, call)| trace.function(**call) == function)
        {
            let child = stack.get(at + 1).copied().filter(|&it| trace.function(it) == callee);
            let when = child.map_or(step, |it| trace.calls[it].first);
            // A global is being tried only once this call has set it.
            let since = if child.is_some() { 0 } else { trace.calls[call].first };
            let spot =
                self.square(trace, side, (call, since, when), square, position.queens.len() as i32);
            position.tried = spot.filter(|_| child.is_none());
            position.queens.extend(
                spot.filter(|_| child.is_some_and(|it| lines.contains(&trace.call_line(it)))),
            );
        }
        position
    }

    fn square(
        &self,
        trace: &Trace,
        side: i32,
        (call, since, step): (usize, usize, usize),
        square: &SquareInCall,
        placed: i32,
    ) -> Option<Spot> {
        let own =
            |name: &str| trace.visible(call, name, step).filter(|it| it.1 >= since).map(|it| it.0);
        let row = |name: &Option<String>| {
            name.as_ref().map_or(Some(placed + self.origin.0), |name| {
                trace.visible(call, name, step)?.0.number()
            })
        };
        Some(match square {
            SquareInCall::Two { row: name, column } => {
                self.spot((row(name)?, own(column)?.number()?))
            }
            SquareInCall::Bit { row: name, column } => {
                let bit = own(column)?.number().filter(|it| it.count_ones() == 1)?;
                self.spot((row(name)?, bit.trailing_zeros() as i32))
            }
            SquareInCall::Numbered { name } => self.numbered(own(name)?.number()?, side),
            SquareInCall::Pair { name } => self.spot(own(name)?.pair()?),
        })
    }
}
