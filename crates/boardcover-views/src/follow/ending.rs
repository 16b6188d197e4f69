//! A run that crashes, or does not end.

use std::{
    collections::HashMap,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};

use super::{
    Mishap, Study,
    explanation::{Clause, Explanation, Fact, ProgramFault},
    source::Cell,
    trace::Trace,
    value::Value,
};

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
            let line = source.lines_with(&cell.name).next().unwrap_or(trace.steps[step].line);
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
                Fact::OddValue { name: cell.name, value: value.to_string() },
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
    let mut value = whole.clone();
    for &index in &cell.indices {
        let Value::List(items) = &value else { return None };
        if items.last() == Some(&Value::other("…")) {
            return None;
        }
        match value.at(index) {
            Some(inner) => value = inner,
            None => return (index >= 0).then_some(items.len()),
        }
    }
    None
}

fn recursion(trace: &Trace) -> Option<Vec<Clause>> {
    let mut stack: Vec<usize> = trace.stack(trace.steps.last()?.call).collect();
    stack.reverse();
    let mut seen = HashMap::new();
    let repeated =
        stack.iter().find(|&&call| seen.insert(trace.call_text(call, true), ()).is_some());
    let deepest = stack.iter().rfind(|&&call| trace.is_recursion(call))?;
    let call = *repeated.unwrap_or(deepest);
    let text = trace.call_text(call, true);
    let fact = match repeated {
        Some(_) => Fact::CallsItself { call: text },
        None => Fact::GoesDeeper { call: text, depth: trace.calls[call].depth },
    };
    Some(vec![Clause::before(trace, trace.calls[call].first, fact)])
}

/// A number for each step, which is the same for two steps on one line with the same variables.
fn fingerprints(trace: &Trace) -> Vec<u64> {
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    let (mut of_call, mut writes) = (vec![0; trace.calls.len()], trace.writes.iter().peekable());
    let mut all = 0;
    let fingerprint = |(at, step): (usize, &super::trace::Step)| {
        while let Some(write) = writes.next_if(|it| it.step <= at) {
            let ((name, old, new), depth) = (trace.change(write), trace.calls[write.call].depth);
            let change = [old, new]
                .into_iter()
                .flatten()
                .fold(0, |sum, it| sum ^ hasher.hash_one((depth, name, it)));
            of_call[write.call] ^= change;
            all ^= change;
        }
        let fingerprint = hasher.hash_one((all, step.line, step.is_return));
        if step.is_return {
            all ^= of_call[step.call];
        }
        fingerprint
    };
    trace.steps.iter().enumerate().map(fingerprint).collect()
}

fn looping(Study { trace, source, .. }: &Study) -> Vec<Clause> {
    let (prints, last) = (fingerprints(trace), trace.steps.len() - 1);
    // Some state is hidden, so a repeat counts only if it lasts for the later half of the trace.
    let is_period = |&period: &usize| (last / 2..=last).all(|at| prints[at] == prints[at - period]);
    let period = (1..last / 4)
        .filter(|period| prints[last - period] == prints[last])
        .take(100)
        .find(is_period);
    let start = period.map_or(last / 2, |period| {
        (period..=last)
            .rfind(|&at| prints[at] != prints[at - period])
            .map_or(0, |at| at + 1 - period)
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
