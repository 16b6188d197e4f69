//! A run that crashes, or does not end.

use std::collections::HashSet;

use super::{
    Mishap, Study,
    explanation::{Clause, Explanation, Fact, ProgramFault},
    source::Cell,
    trace::{GLOBAL, Trace},
    value::Value,
};

/// In steps.
const LONGEST_ROUND: usize = 5000;

pub(super) fn explain(study: &Study, mishap: Mishap) -> Option<Explanation> {
    let (fault, clauses) = match mishap {
        Mishap::Index => (ProgramFault::Index, crash(study)),
        Mishap::Crash => (ProgramFault::Crash, crash(study)),
        Mishap::Recursion => match recursion(&study.trace) {
            Some(clauses) => (ProgramFault::Endless, clauses),
            None => (ProgramFault::Crash, crash(study)),
        },
        Mishap::Endless if study.is_whole => return None,
        Mishap::Endless => (ProgramFault::Endless, looping(study)),
    };
    Some(Explanation::new(fault, Vec::new(), clauses))
}

fn crash(Study { trace, source, .. }: &Study) -> Vec<Clause> {
    let last = trace.steps.len() - 1;
    let call = trace.call_after(last);
    let step = (0..=last).rfind(|&it| trace.steps[it].call == call).unwrap_or(last);
    let mut clauses = vec![Clause::at(trace, step, Fact::Stops)];
    // A loop's own line changes its variables as it runs.
    let cells =
        if source.is_loop(trace.steps[step].line) { Vec::new() } else { source.cells(trace, step) };
    for cell in cells {
        let Some((value, since)) = trace.visible(call, &cell.name, step) else { continue };
        if let Some(length) = exceeded_length(&cell, value) {
            // Another function may have a variable of the same name, higher up.
            let has_it =
                |it: &usize| trace.own(*it, &cell.name, step).is_some_and(|it| it.0 == value);
            let owner = trace.stack(call).filter(has_it).last().filter(|_| !has_it(&GLOBAL));
            let top = owner.map_or(0, |it| trace.steps[trace.calls[it].first].line);
            let line = source
                .lines_with(&cell.name)
                .find(|&it| it >= top)
                .unwrap_or(trace.steps[step].line);
            clauses.push(Clause {
                fact: Fact::OutOfRange { cell: cell.text(), name: cell.name, length },
                line,
                step,
            });
            break;
        } else if matches!(value, Value::Other { .. }) && clauses.len() == 1 {
            clauses.push(Clause::before(
                trace,
                since,
                Fact::Holds { name: cell.name, value: value.to_string() },
            ));
        }
    }
    if trace.calls[call].depth > 1 {
        let fact = Fact::Called { call: trace.call_text(call, false) };
        clauses.push(Clause::before(trace, trace.calls[call].first, fact));
    }
    clauses
}

/// The length of the list that one of the indices of `cell` is too large for.
fn exceeded_length(cell: &Cell, whole: &Value) -> Option<usize> {
    let mut value = Some(whole.clone()).filter(|_| !cell.is_member)?;
    for &index in &cell.indices {
        let Value::List(items) = &value else { return None };
        if items.last() == Some(&Value::other("…")) {
            return None;
        }
        match value.at(index) {
            Some(inner) => value = inner,
            // Python counts a negative index from the end.
            None => {
                return (index >= 0 || index.unsigned_abs() as usize > items.len())
                    .then_some(items.len());
            }
        }
    }
    None
}

fn recursion(trace: &Trace) -> Option<Vec<Clause>> {
    let mut stack: Vec<usize> = trace.stack(trace.steps.last()?.call).collect();
    stack.reverse();
    let mut seen = HashSet::new();
    let repeated = stack.iter().find(|&&call| !seen.insert(trace.call_text(call, true)));
    let deepest = stack.iter().rfind(|&&call| trace.is_recursion(call))?;
    let call = *repeated.unwrap_or(deepest);
    let text = trace.call_text(call, true);
    let fact = match repeated {
        Some(_) => Fact::CallsItself { call: text },
        None => Fact::GoesDeeper { call: text, depth: trace.calls[call].depth },
    };
    Some(vec![Clause::before(trace, trace.calls[call].first, fact)])
}

fn looping(Study { trace, source, .. }: &Study) -> Vec<Clause> {
    let (lines, last) =
        (Vec::from_iter(trace.steps.iter().map(|it| it.line)), trace.steps.len() - 1);
    // A repeat counts only if it lasts for the later half of the trace.
    let is_period =
        |&period: &usize| (last / 2..=last).rev().all(|at| lines[at] == lines[at - period]);
    let period = (1..(last / 4).min(LONGEST_ROUND)).find(is_period);
    let start = period.map_or(last / 2, |period| {
        (period..=last).rfind(|&at| lines[at] != lines[at - period]).map_or(0, |at| at + 1 - period)
    });
    let round = start..period.map_or(last + 1, |period| start + period);
    let depth_and_line = |&at: &usize| {
        let step = trace.steps[at];
        (trace.calls[step.call].depth, !source.is_loop(step.line), step.line)
    };
    let head = round.clone().min_by_key(depth_and_line).unwrap_or(last);
    let Some(steps) = period else {
        return vec![Clause::at(trace, head, Fact::StillRunning { steps: last + 1 })];
    };
    let depth = trace.calls[trace.steps[head].call].depth;
    let is_in_round = |step: usize| {
        round.contains(&step.wrapping_sub(1)) && trace.calls[trace.steps[step].call].depth == depth
    };
    let sum = |value: &Value| {
        value.number().map_or_else(
            || value.items().iter().filter_map(Value::number).map(i64::from).sum(),
            i64::from,
        )
    };
    let setbacks = trace.writes.iter().filter(|it| is_in_round(it.step)).filter_map(|write| {
        let (name, old, new) = trace.change(write);
        (sum(new?) < sum(old?))
            .then(|| Clause::before(trace, write.step, Fact::SetsBack { name: name.to_owned() }))
    });
    let mut clauses = vec![Clause::at(trace, head, Fact::GoesRound { steps })];
    for clause in setbacks {
        if clauses.iter().all(|it| it.line != clause.line) {
            clauses.push(clause);
        }
    }
    clauses
}
