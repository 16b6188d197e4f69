//! The first write that spoils a tiling, or else what it leaves undone.

use super::{Labels, TilingInProgram, is_blank_like};
use crate::follow::{
    Spot, Study,
    explanation::{Clause, Explanation, Fact, ProgramFault},
    is_on_board,
    source::Cell,
    trace::Trace,
};

const MOST_SOURCES: usize = 2;

pub(super) fn first(
    study: &Study,
    boards: &[(usize, Labels)],
    hole: Option<Spot>,
) -> Option<Explanation> {
    let (trace, side, last) = (&study.trace, study.case.side as i32, &boards.last()?.1);
    let spots_of = |labels: &Labels, label: &String| {
        Vec::from_iter(labels.iter().filter(|it| it.1 == label).map(|it| *it.0))
    };
    let mut writes = Vec::new();
    for pair in boards.windows(2) {
        let ((_, before), (step, after)) = (&pair[0], &pair[1]);
        for (&square, label) in after.iter().filter(|it| before.get(it.0) != Some(it.1)) {
            // The hole's own mark comes first or last, and no other square gets it.
            let is_alone =
                boards.iter().all(|it| spots_of(&it.1, label).iter().all(|&spot| spot == square));
            if is_alone
                && (before.is_empty() || is_blank_like(label))
                && hole.is_none_or(|it| it == square)
            {
                continue;
            } else if is_alone && is_blank_like(label) {
                // It has its hole elsewhere, so it may only be reading another form of input.
                return None;
            }
            let (label, squares) = (label.clone(), spots_of(after, label));
            let is_in_a_box =
                squares.iter().all(|it| it.0.abs_diff(square.0) < 2 && it.1.abs_diff(square.1) < 2);
            let (fault, fact) = match before.get(&square) {
                // The hole's mark is on other squares too, and those are what is wrong.
                None if Some(square) == hole && is_blank_like(&label) => continue,
                _ if Some(square) == hole => {
                    (ProgramFault::Overwrite, Fact::WritesOnHole { label, square })
                }
                Some(old) => {
                    (ProgramFault::Overwrite, Fact::WritesOver { label, square, old: old.clone() })
                }
                None if !is_on_board(square, side) => {
                    (ProgramFault::Shape, Fact::WritesOffBoard { label, square })
                }
                None if squares.len() > 3 || !is_in_a_box => {
                    (ProgramFault::Shape, Fact::NotAnL { label, squares })
                }
                None => {
                    writes.push((*step, square, label));
                    continue;
                }
            };
            return Some(Explanation::new(fault, vec![square], with_context(study, *step, fact)));
        }
    }
    let all = (0..side).flat_map(|row| (0..side).map(move |col| (row, col)));
    let bare: Vec<Spot> = all.filter(|&it| !last.contains_key(&it) && Some(it) != hole).collect();
    let (end, is_covered) = (boards.last()?.0, bare.len() <= usize::from(hole.is_none()));
    let Some((step, _, label)) = writes.iter().find(|it| spots_of(last, &it.2).len() < 3) else {
        return (!is_covered).then(|| uncovered(trace, side, end, &writes, bare));
    };
    let squares = spots_of(last, label);
    let mut clauses =
        with_context(study, *step, Fact::NotAnL { label: label.clone(), squares: squares.clone() });
    if is_covered {
        clauses[0].step = end;
        return Some(Explanation::new(ProgramFault::Shape, squares, clauses));
    }
    let ends = Clause {
        fact: Fact::Uncovered { squares: bare.clone() },
        line: clauses[0].line,
        step: end,
    };
    Some(Explanation::new(ProgramFault::Uncovered, bare, [ends].into_iter().chain(clauses)))
}

/// For a program that prints a bare board: a piece that is gone once the call that laid it has returned.
pub(super) fn on_copy(
    Study { trace, case, .. }: &Study,
    reading: &TilingInProgram,
    boards: &[(usize, Labels)],
) -> Option<Explanation> {
    let side = case.side as i32;
    let (step, square) = boards.windows(2).find_map(|pair| {
        let mut added = pair[1]
            .1
            .iter()
            .filter(|(spot, label)| !pair[0].1.contains_key(spot) && !is_blank_like(label));
        Some((pair[1].0, *added.next().filter(|_| added.next().is_none())?.0))
    })?;
    let call = trace.call_after(step.checked_sub(1)?);
    let (first, last) = (trace.calls[call].first, trace.calls[call].last);
    let original = trace
        .own(call, &reading.name, first)
        .and(trace.nearest(&reading.name, (last + 1).min(trace.steps.len() - 1)))?
        .0;
    let is_lost = last + 1 < trace.steps.len()
        && reading.cells(original, side).len() >= (side * side) as usize
        && !reading.labels_in(original, side).contains_key(&square);
    let clauses = [
        Clause::before(trace, step, Fact::WritesOnCopy { name: reading.name.clone() }),
        Clause {
            step: last,
            ..Clause::at(trace, first, Fact::CopyIsLost { call: trace.function(call).to_owned() })
        },
    ];
    is_lost.then(|| Explanation::new(ProgramFault::Uncovered, vec![square], clauses))
}

/// A wrong write, the call that it is in, and where its values came from.
fn with_context(Study { trace, source, .. }: &Study, step: usize, fact: Fact) -> Vec<Clause> {
    let call = trace.call_after(step.saturating_sub(1));
    let first = trace.calls[call].first;
    let called = (trace.calls[call].depth > 2)
        .then(|| Clause::before(trace, first, Fact::Called { call: trace.call_text(call, true) }));
    let own_steps = || (first..step).filter(|&at| trace.steps[at].call == call);
    let test = own_steps().rfind(|&at| source.is_branch(trace.steps[at].line));
    // The latest first. A loop's counter, or an argument, was not worked out here.
    let sources_of = |at: usize| {
        let held = |cell: Cell| {
            let (value, since) = trace
                .visible(call, &cell.name, at)
                .filter(|it| it.1 > first && !it.0.is_container())?;
            let clause = Clause::before(
                trace,
                since,
                Fact::Holds { name: cell.name, value: value.to_string() },
            );
            (!source.is_loop(clause.line)).then_some(clause)
        };
        let mut clauses: Vec<Clause> =
            source.cells(trace, at).into_iter().filter_map(held).collect();
        clauses.sort_by_key(|it| std::cmp::Reverse(it.step));
        clauses.dedup_by_key(|it| it.line);
        clauses
    };
    let mut sources = own_steps().next_back().map(sources_of).unwrap_or_default();
    let (is_about_label, label) = match &fact {
        Fact::NotAnL { label, squares } => (squares.len() > 3, label),
        Fact::WritesOnHole { label, .. }
        | Fact::WritesOver { label, .. }
        | Fact::WritesOffBoard { label, .. } => (false, label),
        _ => return vec![Clause::before(trace, step, fact)],
    };
    // A number on too many squares is the label's fault, and a wrong square is not.
    let last_cell = own_steps().next_back().and_then(|at| source.cells(trace, at).pop());
    let is_label = |clause: &Clause| matches!(&clause.fact, Fact::Holds { name, value } if value == label && last_cell.as_ref().is_some_and(|it| it.name == *name));
    sources.retain(|it| is_label(it) == is_about_label);
    if sources.is_empty() && !is_about_label {
        sources = test.map(sources_of).unwrap_or_default();
    }
    sources.truncate(MOST_SOURCES);
    let tested = test.map(|at| Clause::at(trace, at, Fact::Tested));
    [Clause::before(trace, step, fact)]
        .into_iter()
        .chain(called)
        .chain(sources)
        .chain(tested)
        .collect()
}

/// Blames the call that lays the centre piece of the smallest part around the first bare square.
fn uncovered(
    trace: &Trace,
    side: i32,
    end: usize,
    writes: &[(usize, Spot, String)],
    bare: Vec<Spot>,
) -> Explanation {
    let centre_write = |part: i32| {
        let is_central =
            |line: i32, of: i32| (0..2).contains(&(line - (of / part * part + part / 2 - 1)));
        let is_in_centre = |it: &&(usize, Spot, String)| {
            is_central(it.1.0, bare[0].0) && is_central(it.1.1, bare[0].1)
        };
        let is_centred =
            |label| writes.iter().filter(|it| it.2 == label).all(|it| is_in_centre(&it));
        writes
            .iter()
            .filter(is_in_centre)
            .find(|it| is_centred(it.2.clone()))
            .map(|it| (it.0, part))
    };
    let found = (1..=side.ilog2()).find_map(|power| centre_write(1 << power));
    let mut clauses = Vec::new();
    if let Some((step, part)) = found {
        let children = |call: usize| {
            (call + 1..trace.calls.len())
                .take_while(move |&it| trace.calls[it].first <= trace.calls[call].last)
                .filter(move |&it| trace.calls[it].parent == call && trace.is_recursion(it))
        };
        let writer = trace.call_after(step - 1);
        let call = trace
            .stack(writer)
            .find(|&it| children(it).next().is_some())
            .filter(|_| part > 2)
            .unwrap_or(writer);
        clauses.push(Clause::before(
            trace,
            step,
            Fact::LaysCentre { call: trace.call_text(call, true), side: part as u32 },
        ));
        let is_idle = |&it: &usize| {
            writes
                .iter()
                .all(|write| !(trace.calls[it].first + 1..=trace.calls[it].last).contains(&write.0))
        };
        if let Some(idle) = children(call).find(is_idle).filter(|_| part > 2) {
            clauses.push(Clause::at(
                trace,
                trace.calls[idle].last,
                Fact::WritesNothing { call: trace.call_text(idle, true) },
            ));
        } else if let Some(last) = children(call).last().filter(|_| part > 2) {
            let fact =
                Fact::LastCall { call: trace.call_text(last, true), calls: children(call).count() };
            clauses.push(Clause::before(trace, trace.calls[last].first, fact));
        }
    }
    let line = clauses.first().map_or(trace.line_after(end - 1), |it| it.line);
    clauses.insert(0, Clause { fact: Fact::Uncovered { squares: bare.clone() }, line, step: end });
    Explanation::new(ProgramFault::Uncovered, bare, clauses)
}
