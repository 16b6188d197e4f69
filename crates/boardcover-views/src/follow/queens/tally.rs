//! Finding the moments at which a program counts a placement.

use std::collections::BTreeMap;

use boardcover::queens::{
    check::{Counted, Habit, Step, check},
    count,
};

use crate::follow::{Study, value::Value};

/// What a program may do once for each placement. Each is on a line.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Tally {
    AddsOne(u32, String),
    /// From this function, since a line may hold a generator.
    ReturnsOne(u32, String),
    Runs(u32),
}

impl Tally {
    pub(super) fn line(&self) -> u32 {
        let (Self::AddsOne(line, _) | Self::ReturnsOne(line, _) | Self::Runs(line)) = self;
        *line
    }
}

/// The steps of each.
pub(super) type Tallies = BTreeMap<Tally, Vec<usize>>;

/// A number, or the length of a list. A list of one number is how Python shares a counter.
pub(super) fn amount(value: &Value) -> Option<i32> {
    match value {
        Value::List(items) if items.len() == 1 && !items[0].is_container() => items[0].number(),
        Value::List(items) => Some(items.len() as i32),
        _ => value.number(),
    }
}

pub(super) fn tallies(Study { trace, .. }: &Study) -> Tallies {
    let mut all = Tallies::new();
    for write in trace.writes.iter().filter(|it| it.step > 0) {
        if let (name, Some(old), Some(new)) = trace.change(write)
            && amount(old)
                .zip(amount(new))
                .is_some_and(|(old, new)| new.checked_sub(old) == Some(1))
        {
            let tally = Tally::AddsOne(trace.line_after(write.step - 1), name.to_owned());
            all.entry(tally).or_default().push(write.step - 1);
        }
    }
    for (at, step) in trace.steps.iter().enumerate() {
        // A generator comes back to the line that it left, without running it again.
        if !step.is_return && trace.calls[step.call].first < at {
            all.entry(Tally::Runs(step.line)).or_default().push(at);
        } else if step.is_return
            && matches!(trace.returned(step.call), Some(Value::Number(1) | Value::Truth(true)))
        {
            all.entry(Tally::ReturnsOne(step.line, trace.function(step.call).to_owned()))
                .or_default()
                .push(at);
        }
    }
    all
}

/// How many placements the run says that there are.
pub(super) fn printed_count(study: &Study) -> Option<usize> {
    let mut known = Vec::new();
    loop {
        match check(
            &study.output,
            &study.case.queens_question(),
            &Habit::default(),
            &known,
            &mut || true,
        ) {
            Step::Count(cases) => {
                known.extend(cases.into_iter().map(|case| Counted {
                    case,
                    count: count::count(&case.problem(), case.queens),
                }))
            }
            Step::Judged(verdict) => {
                return verdict
                    .reading
                    .count
                    .map_or(Some(verdict.reading.placements as usize), |it| it.parse().ok());
            }
            // A program that lists placements prints nothing when it finds none.
            Step::Unread(_) => {
                return (!study.output.contains(|c: char| c.is_ascii_digit() || c == 'Q'))
                    .then_some(0);
            }
        }
    }
}
