//! The one trace format, and an index that reaches any step of it at once.

use std::{cell::OnceCell, ops::Range};

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use tsify::Tsify;

use super::value::Value;

/// An argument longer than this is left out of its call.
const LONGEST_ARGUMENT: usize = 14;

/// What a runtime records. It comes from beside a student's program, so none of it is trusted.
///
/// An event is three little-endian 32-bit numbers. A text is an index into `texts`, or -1 for none.
///
/// | kind | then | and | meaning |
/// |---|---|---|---|
/// | 0 | a line | | the line is about to run; a step |
/// | 1 | `name(a,b)` | | a function with these parameters is called |
/// | 2 | a value | | it returns; a step |
/// | 3, 4 | a name | a value | a local, or a global, has changed or gone |
#[derive(Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Recording {
    #[tsify(type = "Uint8Array")]
    events: ByteBuf,
    texts: Vec<String>,
    /// Whether the run went on past the last event.
    pub(super) is_cut: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) line: u32,
    pub(super) call: usize,
    pub(super) is_return: bool,
}

/// The values of one variable, each with the step from which it holds.
struct History {
    name: usize,
    values: Vec<(usize, Option<usize>)>,
}

#[derive(Default)]
pub(super) struct Call {
    signature: usize,
    pub(super) parent: usize,
    pub(super) depth: usize,
    /// Its steps, with those of the calls that it makes.
    pub(super) first: usize,
    pub(super) last: usize,
    returned: Option<usize>,
    variables: Vec<History>,
}

/// A change to a variable, which first shows at `step`.
pub(super) struct Write {
    pub(super) step: usize,
    pub(super) call: usize,
    name: usize,
    old: Option<usize>,
    new: Option<usize>,
}

/// The call that stands for the globals, and is the parent of the first.
pub(super) const GLOBAL: usize = 0;

pub(super) struct Trace {
    pub(super) steps: Vec<Step>,
    pub(super) calls: Vec<Call>,
    pub(super) writes: Vec<Write>,
    texts: Vec<String>,
    values: Vec<OnceCell<Value>>,
}

impl Trace {
    pub(super) fn of(Recording { events, texts, .. }: Recording) -> Self {
        let values = texts.iter().map(|_| OnceCell::new()).collect();
        let mut trace = Self {
            steps: Vec::new(),
            calls: vec![Call::default()],
            writes: Vec::new(),
            texts,
            values,
        };
        let (mut call, mut lines) = (GLOBAL, vec![0]);
        for event in events.as_chunks::<4>().0.as_chunks::<3>().0 {
            let [kind, a, b] = event.map(u32::from_le_bytes);
            let text = |index: u32| Some(index as usize).filter(|&it| it < trace.texts.len());
            let (step, depth) = (trace.steps.len(), trace.calls[call].depth);
            match (kind, text(a), text(b)) {
                (0, ..) => {
                    lines[depth] = a;
                    trace.steps.push(Step { line: a, call, is_return: false });
                }
                (1, Some(signature), _) => {
                    let (first, last) = (step, usize::MAX);
                    trace.calls.push(Call {
                        signature,
                        parent: call,
                        depth: depth + 1,
                        first,
                        last,
                        ..Call::default()
                    });
                    lines.resize(depth + 2, 0);
                    call = trace.calls.len() - 1;
                }
                (2, returned, _) if call != GLOBAL => {
                    trace.steps.push(Step { line: lines[depth], call, is_return: true });
                    (trace.calls[call].last, trace.calls[call].returned) = (step, returned);
                    call = trace.calls[call].parent;
                }
                (3, Some(name), value) => trace.write(call, name, value),
                (4, Some(name), value) => trace.write(GLOBAL, name, value),
                _ => {}
            }
        }
        // What follows the last step belongs to none.
        let end = trace.steps.len();
        trace.writes.retain(|write| write.step < end);
        trace.calls.truncate(trace.calls.partition_point(|call| call.first < end).max(1));
        trace.calls[GLOBAL].last = usize::MAX;
        trace.calls.iter_mut().for_each(|call| call.last = call.last.min(end.saturating_sub(1)));
        trace
    }

    fn write(&mut self, call: usize, name: usize, new: Option<usize>) {
        let (step, variables) = (self.steps.len(), &mut self.calls[call].variables);
        let at = variables.iter().position(|it| it.name == name).unwrap_or_else(|| {
            variables.push(History { name, values: Vec::new() });
            variables.len() - 1
        });
        let old = variables[at].values.last().and_then(|it| it.1);
        variables[at].values.push((step, new));
        self.writes.push(Write { step, call, name, old, new });
    }

    fn value(&self, text: usize) -> &Value {
        self.values[text].get_or_init(|| {
            serde_json::from_str(&self.texts[text]).unwrap_or_else(|_| Value::other("?"))
        })
    }

    /// The name that `write` changes, and its values before and after.
    pub(super) fn change(&self, write: &Write) -> (&str, Option<&Value>, Option<&Value>) {
        (
            &self.texts[write.name],
            write.old.map(|it| self.value(it)),
            write.new.map(|it| self.value(it)),
        )
    }

    pub(super) fn function(&self, call: usize) -> &str {
        let signature = if call == GLOBAL { "" } else { &self.texts[self.calls[call].signature] };
        signature.rsplit_once('(').map_or(signature, |(name, _)| name)
    }

    pub(super) fn returned(&self, call: usize) -> Option<&Value> {
        self.calls[call].returned.map(|it| self.value(it))
    }

    /// Such as `place(3)`, or `place(k=3)`.
    pub(super) fn call_text(&self, call: usize, names_arguments: bool) -> String {
        let Some((name, parameters)) =
            self.texts[self.calls[call].signature].rsplit_once('(').filter(|_| call != GLOBAL)
        else {
            return self.function(call).to_owned();
        };
        let argument = |parameter: &str| {
            let value =
                self.own(call, parameter, self.calls[call].first).map(|it| it.0.to_string());
            match value.filter(|it| it.len() <= LONGEST_ARGUMENT) {
                Some(value) if names_arguments => format!("{parameter}={value}"),
                value => value.unwrap_or_else(|| parameter.to_owned()),
            }
        };
        let parameters = parameters.trim_end_matches(')').split(',').filter(|it| !it.is_empty());
        format!("{name}({})", parameters.map(argument).collect::<Vec<_>>().join(", "))
    }

    /// `call` and those that led to it, the innermost first.
    pub(super) fn stack(&self, call: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(call), |&it| Some(self.calls[it].parent))
            .take_while(|&it| it != GLOBAL)
    }

    /// The calls that start at or after `step`.
    pub(super) fn calls_from(&self, step: usize) -> Range<usize> {
        self.calls.partition_point(|it| it.first < step).max(GLOBAL + 1)..self.calls.len()
    }

    /// The step of its caller that made `call`.
    pub(super) fn call_step(&self, call: usize) -> usize {
        self.calls[call].first.saturating_sub(1)
    }

    /// The line that is running once `step` is over: after a return, that is the caller's.
    pub(super) fn line_after(&self, mut step: usize) -> u32 {
        while self.steps[step].is_return && self.calls[self.steps[step].call].first > 0 {
            step = self.call_step(self.steps[step].call);
        }
        self.steps[step].line
    }

    pub(super) fn call_line(&self, call: usize) -> u32 {
        self.line_after(self.call_step(call))
    }

    /// The call that is running once `step` is over.
    pub(super) fn call_after(&self, step: usize) -> usize {
        let Step { call, is_return, .. } = self.steps[step];
        if is_return { self.calls[call].parent } else { call }
    }

    /// Each variable that `call` has at `step`: its name, its value, since when, and the one before.
    pub(super) fn variables(
        &self,
        call: usize,
        step: usize,
    ) -> impl Iterator<Item = (&str, &Value, usize, Option<&Value>)> {
        self.calls[call].variables.iter().filter_map(move |History { name, values }| {
            let at = values.partition_point(|it| it.0 <= step).checked_sub(1)?;
            let before = at.checked_sub(1).and_then(|it| values[it].1).map(|it| self.value(it));
            Some((&*self.texts[*name], self.value(values[at].1?), values[at].0, before))
        })
    }

    /// A variable of `call` itself at `step`, and since when it has had that value.
    pub(super) fn own(&self, call: usize, name: &str, step: usize) -> Option<(&Value, usize)> {
        let values =
            &self.calls[call].variables.iter().find(|it| self.texts[it.name] == name)?.values;
        let (since, value) = values[values.partition_point(|it| it.0 <= step).checked_sub(1)?];
        Some((self.value(value?), since))
    }

    /// What `name` means in `call`.
    pub(super) fn visible(&self, call: usize, name: &str, step: usize) -> Option<(&Value, usize)> {
        self.own(call, name, step).or_else(|| self.own(GLOBAL, name, step))
    }

    /// The innermost variable called `name`, in any call that is under way.
    pub(super) fn nearest(&self, name: &str, step: usize) -> Option<(&Value, usize)> {
        self.stack(self.steps[step].call)
            .chain([GLOBAL])
            .find_map(|call| self.own(call, name, step))
    }

    /// Whether the function of `call` is under way already.
    pub(super) fn is_recursion(&self, call: usize) -> bool {
        self.stack(call).skip(1).any(|it| self.function(it) == self.function(call))
    }
}
