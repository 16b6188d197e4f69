//! Variables that turn out to be one and the same, which no single line shows.

use super::{
    Study,
    explanation::{Clause, Fact},
    trace::{GLOBAL, Trace},
    value::Value,
};

/// A grid whose rows all change with one cell, by `step`. The clause is about the line that made it.
pub(super) fn shared_rows(Study { trace, source, .. }: &Study, step: usize) -> Option<Clause> {
    let has_equal_rows = |grid: &Value| matches!(grid, Value::List(rows) if rows.len() > 1 && rows.iter().all(|it| *it == rows[0]));
    let writes = || trace.writes.iter().take_while(|it| it.step <= step).filter(|it| it.step > 0);
    writes().find_map(|write| {
        let (name, Some(old), Some(new)) = trace.change(write) else { return None };
        let is_one_cell = || {
            source
                .cells(trace, write.step - 1)
                .iter()
                .any(|it| it.is_assigned && it.name == name && it.indices.len() == 2)
        };
        let line = trace.steps[write.step - 1].line;
        (has_equal_rows(old) && has_equal_rows(new) && !source.is_loop(line) && is_one_cell())
            .then_some(())?;
        let made = writes().find(|it| trace.change(it).2 == Some(old))?;
        let fact = Fact::SharedRows { name: name.to_owned(), written: line };
        Some(Clause { step: write.step, ..Clause::before(trace, made.step, fact) })
    })
}

/// The global `name`, if a recursive call that starts at or after `step` has changed it on its return.
pub(super) fn shared_counter(trace: &Trace, name: &str, step: usize) -> Option<Clause> {
    let call = trace.calls_from(step).find(|&it| trace.is_recursion(it))?;
    let (first, after) = (trace.calls[call].first, trace.calls[call].last + 1);
    if trace.own(trace.calls[call].parent, name, first).is_some() || after == trace.steps.len() {
        return None;
    }
    let [before, value] = [first, trace.calls[call].last]
        .map(|at| trace.own(GLOBAL, name, at).map(|it| it.0.to_string()));
    let fact = Fact::SharedCounter {
        name: name.to_owned(),
        before: before.clone()?,
        value: value.clone()?,
    };
    (before != value).then(|| Clause { step: after - 1, ..Clause::before(trace, first, fact) })
}
