//! How a position came about: when each queen was tried and placed, and what let her through.

use std::ops::Range;

use super::reading::{Position, QueensHolder, QueensInProgram, SquareInCall};
use crate::follow::{
    Spot, Study,
    explanation::{Clause, Fact},
    trace::{Call, Step},
    value::Value,
};

/// The most steps of a test whose cells are looked into.
const MOST_STEPS_READ: usize = 60;

/// Each position of a run, its queens sorted, with the steps that it lasts for.
pub(super) struct Course<'a> {
    pub(super) study: &'a Study<'a>,
    /// The variable that gives each call's column, if one does.
    pub(super) column: Option<String>,
    positions: Vec<(Range<usize>, Position)>,
}

/// A queen of some position.
pub(super) struct Arrival {
    pub(super) queen: Spot,
    /// The steps from which she has been considered, and has stood.
    pub(super) tried: usize,
    pub(super) placed: usize,
    /// Some programs count their last queen without going deeper.
    pub(super) is_only_tried: bool,
}

impl<'a> Course<'a> {
    pub(super) fn of(study: &'a Study<'a>, reading: &QueensInProgram) -> Self {
        let mut positions: Vec<(Range<usize>, Position)> = Vec::new();
        for step in 0..study.trace.steps.len() {
            let mut position = reading.position(&study.trace, study.case.side as i32, step);
            position.queens.sort_unstable();
            match positions.last_mut() {
                Some((steps, last)) if *last == position => steps.end += 1,
                _ => positions.push((step..step + 1, position)),
            }
        }
        let column = match &reading.holder {
            QueensHolder::Calls { square: SquareInCall::Two { column, .. }, .. } => {
                Some(column.clone())
            }
            _ => None,
        };
        Self { study, column, positions }
    }

    /// `queens`, which stand at `step`, in the order of their coming.
    pub(super) fn path(&self, queens: &[Spot], step: usize) -> Vec<Arrival> {
        let so_far = &self.positions[..self.positions.partition_point(|it| it.0.start <= step)];
        let arrival = |&queen: &Spot| {
            let without = so_far.iter().rposition(|it| !it.1.queens.contains(&queen)).unwrap_or(0);
            let (steps, position) = &so_far[without];
            // What was tested of a queen that she has replaced says nothing about her.
            let has_replaced = so_far
                .get(without + 1)
                .is_some_and(|next| position.queens.iter().any(|it| !next.1.queens.contains(it)));
            let tried = match position.tried {
                Some(tried) if tried != queen => steps.end.saturating_sub(1),
                None if has_replaced => steps.end,
                _ => steps.start,
            };
            Arrival {
                queen,
                tried,
                placed: steps.end.min(step),
                is_only_tried: without + 1 == so_far.len(),
            }
        };
        let mut path: Vec<Arrival> = queens.iter().map(arrival).collect();
        path.sort_by_key(|it| (it.placed, it.is_only_tried));
        path
    }

    /// The last step up to `step` with just `queens`.
    pub(super) fn last_with(&self, queens: &[Spot], step: usize) -> Option<usize> {
        let (steps, _) =
            self.positions.iter().rfind(|it| it.0.start <= step && it.1.queens == queens)?;
        Some(step.min(steps.end - 1))
    }

    /// Whether each queen is placed after the others in `order`.
    pub(super) fn goes_by(&self, order: fn(&Spot) -> i32) -> bool {
        let comes_last = |pair: &[(Range<usize>, Position)]| {
            let (before, after) = (&pair[0].1.queens, &pair[1].1.queens);
            let kept = before.iter().filter(|it| after.contains(it)).map(order).max();
            after.iter().filter(|it| !before.contains(it)).all(|it| Some(order(it)) >= kept)
        };
        self.positions.windows(2).all(comes_last)
    }

    /// From the first step with just `queens` to the last before one of them is lifted.
    pub(super) fn stay(&self, queens: &[Spot]) -> Option<Range<usize>> {
        let first = self.positions.iter().position(|it| it.1.queens == queens)?;
        let lasting = self.positions[first..]
            .iter()
            .take_while(|it| queens.iter().all(|queen| it.1.queens.contains(queen)));
        // With no queen, that would last until the program had printed its count.
        let is_searching = |position: &Position| !queens.is_empty() || position.tried.is_some();
        let last = lasting.filter(|it| it.1.queens == queens && is_searching(&it.1)).last()?;
        Some(self.positions[first].0.start..last.0.end)
    }

    fn has_test(&self, steps: &Range<usize>) -> bool {
        let Study { trace, source, .. } = self.study;
        steps.clone().any(|it| source.is_branch(trace.steps[it].line))
    }

    /// The steps in which `square` is tested beside `queens`.
    pub(super) fn trial(&self, queens: &[Spot], square: Spot) -> Option<Range<usize>> {
        let trials =
            self.positions.iter().filter(|it| it.1.queens == queens && it.1.tried == Some(square));
        trials.map(|it| it.0.clone()).find(|it| self.has_test(it))
    }

    /// The last square on the board that is tried beside `queens`, and from which step.
    pub(super) fn last_tried(&self, queens: &[Spot]) -> Option<(usize, Spot)> {
        let is_tried = |it: &Spot| super::is_on_board(*it, self.study.case.side as i32);
        (1..self.positions.len()).rev().find_map(|at| {
            let (steps, position) = &self.positions[at];
            // A loop's counter also takes the value that ends it, and nothing is done with that one.
            let is_used = self.has_test(steps)
                || self.positions.get(at + 1).is_some_and(|it| it.1.queens.len() > queens.len());
            (position.queens == queens && self.positions[at - 1].1.queens == queens && is_used)
                .then_some((steps.start, position.tried.filter(is_tried)?))
        })
    }

    /// `steps`, up to the answer of the first helper that a test calls in them.
    pub(super) fn first_question(&self, steps: Range<usize>) -> Range<usize> {
        let Study { trace, source, .. } = self.study;
        let asked = trace
            .calls_from(steps.start + 1)
            .take_while(|&it| trace.calls[it].last < steps.end)
            .find(|&it| source.is_branch(trace.call_line(it)));
        steps.start..asked.map_or(steps.start, |it| trace.calls[it].last + 1)
    }

    /// The last of `steps` that is a test or a way out, with the queens of the first, and outside any helper.
    pub(super) fn last_decision(&self, steps: Range<usize>) -> usize {
        let Study { trace, source, .. } = self.study;
        let queens_at =
            |step| &self.positions[self.positions.partition_point(|it| it.0.end <= step)].1.queens;
        let decides = |&at: &usize| {
            let Step { line, is_return, .. } = trace.steps[at];
            let is_decision = source.is_branch(line) || source.has(line, &["return", "break"]);
            is_decision && !is_return && queens_at(at) == queens_at(steps.start)
        };
        let is_in_helper = |at: usize| {
            let call = trace.steps[at].call;
            let Call { first, last, .. } = trace.calls[call];
            !trace.is_recursion(call) && first > steps.start && last + 1 < steps.end
        };
        steps
            .clone()
            .filter(decides)
            .max_by_key(|&at| (!is_in_helper(at), at))
            .unwrap_or(steps.end - 1)
    }
}

/// What decided during `steps`, when `path` stood: a value that was left behind, a helper's answer, a test.
pub(super) fn tests_in(course: &Course, steps: Range<usize>, path: &[Arrival]) -> Vec<Clause> {
    let Study { trace, source, .. } = course.study;
    let leftover = steps
        .clone()
        .rev()
        .take(MOST_STEPS_READ)
        .find_map(|step| leftover(course.study, step, steps.start, path));
    let answers = steps.clone().filter(|&at| trace.steps[at].is_return).filter_map(|at| {
        let call = trace.steps[at].call;
        let value =
            trace.returned(call).filter(|it| !it.is_container() && !trace.is_recursion(call))?;
        let is_asked =
            source.is_question(trace.call_line(call)) || !matches!(value, Value::Other { .. });
        (is_asked
            && trace.calls[call].first > steps.start
            && !trace.function(call).starts_with('<'))
        .then_some((at, call, value))
    });
    let answer =
        answers.max_by_key(|&(at, call, _)| (std::cmp::Reverse(trace.calls[call].depth), at));
    let tested = answer.map_or(steps, |(at, call, _)| trace.calls[call].first..at);
    let depth = answer.map(|(_, call, _)| trace.calls[call].depth);
    let last_where = |fits: &dyn Fn(u32) -> bool| {
        let is_own =
            |at: usize| depth.is_none_or(|it| it == trace.calls[trace.steps[at].call].depth);
        tested.clone().rfind(|&at| is_own(at) && fits(trace.steps[at].line))
    };
    let test = last_where(&|line| source.is_branch(line))
        .or_else(|| last_where(&|line| source.is_loop(line)));
    let returned = answer.map(|(at, call, value)| {
        Clause::at(
            trace,
            at,
            Fact::Returned { call: trace.call_text(call, false), value: value.to_string() },
        )
    });
    let given_up = leftover.as_ref().and_then(|it| given_up(course.study, it.step));
    [leftover, given_up, returned, test.map(|at| Clause::at(trace, at, Fact::Tested))]
        .into_iter()
        .flatten()
        .collect()
}

/// The return from the deeper call that follows a change at `step`, within the same turn of its loop.
fn given_up(Study { trace, source, .. }: &Study, step: usize) -> Option<Clause> {
    let call = trace.calls_from(step).find(|&it| trace.is_recursion(it))?;
    let Call { parent, first, last, .. } = trace.calls[call];
    let turns = |at: usize| trace.steps[at].call == parent && source.is_loop(trace.steps[at].line);
    (trace.calls[parent].first < step && !(step..first).any(turns))
        .then(|| Clause { step: last, ..Clause::before(trace, first, Fact::GivenUp) })
}

/// A cell on the line of `step` that an abandoned try has changed. The present try began at `tried`.
fn leftover(
    Study { trace, source, .. }: &Study,
    step: usize,
    tried: usize,
    path: &[Arrival],
) -> Option<Clause> {
    let line = trace.steps[step].line;
    if trace.steps[step].is_return || !source.is_question(line) {
        return None;
    }
    source.cells(trace, step).into_iter().filter(|cell| !cell.is_assigned).find_map(|cell| {
        let whole_at =
            |step| trace.nearest(&cell.name, step).map(|it| it.0).filter(|it| it.is_container());
        let value_at = |step| cell.within(whole_at(step)?);
        let value = value_at(step)?;
        let mut writes =
            trace.writes[..trace.writes.partition_point(|it| it.step <= step)].iter().rev();
        let is_change = |at: usize| at > 0 && value_at(at - 1).is_some_and(|it| it != value);
        let changed = writes.find(|it| trace.change(it).0 == cell.name && is_change(it.step))?.step;
        // The level at which it changed lasts from one queen's placing to the next one's try.
        let level = path.iter().filter(|it| it.placed < changed).count();
        let start = match level.checked_sub(1) {
            Some(last) => path[last].placed,
            None => trace
                .stack(trace.steps[step].call)
                .filter(|&it| source.lines_with(trace.function(it)).count() > 2)
                .map(|it| trace.calls[it].first)
                .min()?,
        };
        let before = value_at(start).filter(|it| *it != value && start < changed)?;
        // An array that is named whole may well have stale entries that are never read.
        let is_read = !value.is_container()
            || (matches!(value, Value::List(_)) && value.items().len() != before.items().len());
        let fact = Fact::Leftover {
            cell: cell.text(),
            value: value.to_string(),
            before: before.to_string(),
        };
        // The standing queen's own try may have written the same value again, which shows as no change.
        let sets_it = |at| {
            source.cells(trace, at).iter().any(|it| it.is_assigned && it.text() == cell.text())
        };
        let is_her_own = path.get(level).is_some_and(|it| (it.tried..it.placed).any(sets_it));
        (is_read && !is_her_own && changed <= path.get(level).map_or(tried, |it| it.tried))
            .then(|| Clause::before(trace, changed, fact))
    })
}
