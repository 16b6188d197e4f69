//! Every reading that a trace suggests, and how much like a search for queens each makes it look.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    ENOUGH, is_legal, is_on_board,
    reading::{QueensHolder as Holder, QueensInProgram, SquareInCall},
};
use crate::follow::{
    Spot, Study,
    trace::{GLOBAL, Trace},
    value::Value,
};

/// The start of a trace is enough to tell the readings apart.
const STEPS_SAMPLED: usize = 6000;
/// More lines than this that make the recursive call are not tried in every combination.
const MOST_CALL_LINES: usize = 4;
const MARKS: [&str; 7] = ["Q", "q", "1", "true", "X", "#", "*"];

/// A greater one is a likelier reading.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Likeness {
    /// The different sound positions that are reached by adding one queen.
    pub(super) grown: usize,
    stays_on_board: bool,
    /// With few of those, the different squares that are tried.
    pub(super) tried: usize,
    /// What settles a tie: even counting, and the names.
    has_one_origin: bool,
    touches_corner: bool,
    naming: i32,
    /// How many rows and columns ever have a queen.
    lines_used: usize,
}

/// What the trace has done with a name.
#[derive(Default)]
struct Usage<'a> {
    steps: Vec<usize>,
    values: Vec<&'a Value>,
    /// The same, by the function that wrote or holds each.
    by_function: BTreeMap<&'a str, Vec<&'a Value>>,
    is_local: bool,
}

type Usages<'a> = BTreeMap<&'a str, Usage<'a>>;

/// The likeliest first.
pub(super) fn candidates(study: &Study) -> Vec<(QueensInProgram, Likeness)> {
    let (trace, mut usages) = (&study.trace, Usages::new());
    let end = sample_end(study);
    for write in trace.writes.iter().take_while(|it| it.step < end) {
        if let (name, _, Some(value)) = trace.change(write) {
            let usage = usages.entry(name).or_default();
            usage.steps.push(write.step);
            usage.values.push(value);
            usage.is_local |= write.call != GLOBAL;
            let call = if write.call == GLOBAL {
                trace.call_after(write.step.saturating_sub(1))
            } else {
                write.call
            };
            usage.by_function.entry(trace.function(call)).or_default().push(value);
        }
    }
    let side = study.case.side as i32;
    let mut all = Vec::new();
    for (holder, mut steps) in
        in_calls(study, &usages, end).into_iter().chain(in_containers(trace, &usages, side))
    {
        steps.sort_unstable();
        steps.dedup();
        let mut readings = Vec::new();
        for origin in [(0, 0), (1, 1), (0, 1), (1, 0)] {
            let reading = QueensInProgram { holder: holder.clone(), origin };
            readings
                .extend(likeness(trace, side, &reading, &steps, &usages).map(|it| (reading, it)));
        }
        // Counted from the wrong number, queens fall off the board, or a line of them is taken for none.
        let fitting =
            || readings.iter().map(|it| it.1).filter(|it| it.stays_on_board && it.has_one_origin);
        let can_stay = fitting().next().is_some();
        let most_lines = fitting().filter(|it| it.grown > 1).map(|it| it.lines_used).max();
        let fits =
            |it: &Likeness| (it.stays_on_board || !can_stay) && Some(it.lines_used) >= most_lines;
        all.extend(readings.into_iter().filter(|it| fits(&it.1)));
    }
    all.sort_by_key(|(_, likeness)| std::cmp::Reverse(*likeness));
    all
}

/// A recursion that is deeper than the board has squares has run away, and shows no more.
fn sample_end(Study { trace, case, .. }: &Study) -> usize {
    let runaway = trace.calls.iter().find(|it| it.depth > 2 * (case.side.pow(2) as usize + 4));
    runaway.map_or(STEPS_SAMPLED, |it| it.first.min(STEPS_SAMPLED))
}

fn names_where<'a>(usages: &Usages<'a>, fits: impl Fn(&Usage) -> bool) -> Vec<&'a str> {
    usages.iter().filter(|(_, usage)| fits(usage)).map(|(name, _)| *name).collect()
}

/// Whether the numbers among `values` keep near a board of so many lines. A loop may run past its end.
fn is_index(values: &[&Value], lines: i32) -> bool {
    let mut numbers = values.iter().filter_map(|it| it.number()).peekable();
    numbers.peek().is_some() && numbers.all(|it| (-1..=2 * lines + 2).contains(&it))
}

/// Each holder comes with the steps at which its position may change.
fn in_calls(
    Study { trace, source, case, .. }: &Study,
    usages: &Usages,
    end: usize,
) -> Vec<(Holder, Vec<usize>)> {
    let (side, sampled) = (case.side as i32, 1..trace.calls.partition_point(|it| it.first < end));
    let recursive: BTreeSet<_> =
        sampled.clone().filter(|&it| trace.is_recursion(it)).map(|it| trace.function(it)).collect();
    let mut sites: BTreeMap<(&str, &str), BTreeSet<u32>> = BTreeMap::new();
    for call in sampled.clone() {
        let (caller, callee) = (trace.function(trace.calls[call].parent), trace.function(call));
        if recursive.contains(callee)
            && trace.stack(call).skip(1).any(|it| recursive.contains(trace.function(it)))
        {
            sites.entry((caller, callee)).or_default().insert(trace.call_line(call));
        } else if recursive.is_empty() && source.lines_with(callee).count() > 2 {
            // A search that refuses every square never gets to call itself.
            sites.entry((callee, callee)).or_default();
        }
    }
    let mut all = Vec::new();
    for ((function, callee), lines) in sites {
        let own = usages
            .iter()
            .filter_map(|(&name, usage)| Some((name, usage.by_function.get(function)?)));
        let indices: Vec<&str> =
            own.clone().filter(|it| is_index(it.1, side)).map(|it| it.0).collect();
        let mut squares = Vec::new();
        for (name, values) in own {
            let mut add = |square| squares.push((square, name));
            let numbers = || values.iter().filter_map(|it| it.number());
            // A count of placements is different at each one too, but never goes back.
            if numbers().is_sorted() && !recursive.is_empty() && numbers().next().is_some() {
                continue;
            }
            let is_bit = numbers().all(|it| it.count_ones() <= 1) && numbers().any(|it| it > 2);
            for row in indices
                .iter()
                .filter(|&&it| it != name)
                .map(|it| Some(it.to_string()))
                .chain([None])
            {
                indices
                    .contains(&name)
                    .then(|| add(SquareInCall::Two { row: row.clone(), column: name.into() }));
                is_bit.then(|| add(SquareInCall::Bit { row, column: name.into() }));
            }
            if values.iter().any(|it| it.pair().is_some()) {
                add(SquareInCall::Pair { name: name.into() });
            } else if is_index(values, side * side) && numbers().any(|it| it > side + 1) {
                add(SquareInCall::Numbered { name: name.into() });
            }
        }
        let lines: Vec<u32> = lines.into_iter().take(MOST_CALL_LINES).collect();
        let entries = sampled
            .clone()
            .filter(|&it| trace.function(it) == callee)
            .map(|it| trace.calls[it].first);
        for subset in (1..1 << lines.len()).chain(lines.is_empty().then_some(0)) {
            let lines: Vec<u32> =
                (0..).zip(&lines).filter(|(at, _)| subset >> at & 1 == 1).map(|it| *it.1).collect();
            for (square, name) in &squares {
                let (function, callee) = (function.to_owned(), callee.to_owned());
                let holder = Holder::Calls {
                    function,
                    callee,
                    lines: lines.clone(),
                    square: square.clone(),
                };
                all.push((holder, entries.clone().chain(usages[name].steps.clone()).collect()));
            }
        }
    }
    all
}

fn in_containers(trace: &Trace, usages: &Usages, side: i32) -> Vec<(Holder, Vec<usize>)> {
    let cuts = names_where(usages, |it| is_index(&it.values, side) && it.values.len() > 2);
    let mut all = Vec::new();
    for (&name, usage) in usages.iter().filter(|(_, it)| it.values.len() > 2) {
        let items = usage
            .values
            .iter()
            .rev()
            .map(|it| it.items())
            .find(|it| !it.is_empty())
            .unwrap_or_default();
        let Some(first) = items.first() else { continue };
        let is_fixed = usage.values.iter().all(|it| it.items().len() == items.len());
        for cut in [None]
            .into_iter()
            .chain(cuts.iter().filter(|cut| is_fixed && is_written_at(trace, usage, cut)).map(Some))
        {
            let steps = [&usage.steps[..], cut.map_or(&[], |cut| &usages[cut].steps)].concat();
            let (name, cut) = (name.to_owned(), cut.map(|it| it.to_string()));
            if first.pair().is_some() {
                all.push((Holder::Pairs { name, cut }, steps));
            } else if !first.is_container() && !matches!(first, Value::Truth(_)) {
                all.push((Holder::Columns { name, cut }, steps));
            }
        }
        let mut add = |holder| all.push((holder, usage.steps.clone()));
        if first.number().is_some() && !is_fixed {
            add(Holder::Numbers { name: name.into() });
        } else if is_fixed && items.iter().any(|row| row.items().len() >= side as usize) {
            MARKS
                .into_iter()
                .for_each(|mark| add(Holder::Grid { name: name.into(), mark: mark.into() }));
        }
    }
    all
}

/// Whether a list nearly always changes at the index that `cut` holds, or just before it.
fn is_written_at(trace: &Trace, list: &Usage, cut: &str) -> bool {
    let distance = |(pair, &step): (&[&Value], &usize)| {
        let index =
            pair[0].items().iter().zip(pair[1].items()).position(|(old, new)| *old != new)?;
        Some(trace.nearest(cut, step).and_then(|it| it.0.number()?.checked_sub(index as i32)))
    };
    let distances: Vec<_> =
        list.values.windows(2).zip(&list.steps[1..]).filter_map(distance).collect();
    2 * distances.iter().filter(|it| matches!(it, Some(0 | 1))).count() > distances.len()
}

/// Nothing, if the reading is absurd.
fn likeness(
    trace: &Trace,
    side: i32,
    reading: &QueensInProgram,
    steps: &[usize],
    usages: &Usages,
) -> Option<Likeness> {
    let (mut grown, mut tried, mut last) = (BTreeSet::new(), BTreeSet::new(), Vec::new());
    let (mut seen, is_near) = (BTreeSet::<Spot>::new(), |line: i32| (-1..=side).contains(&line));
    for &step in steps {
        let position = reading.position(trace, side, step);
        let mut queens = position.queens;
        if queens.len() > side as usize + 1
            || !queens.iter().all(|it| is_near(it.0) && is_near(it.1))
        {
            return None;
        }
        seen.extend(&queens);
        queens.sort_unstable();
        if is_legal(&queens, side) {
            if queens.iter().filter(|it| !last.contains(*it)).count() == 1 {
                grown.insert(queens.clone());
            }
            tried.extend(
                position.tried.filter(|&it| is_on_board(it, side)).map(|it| (queens.clone(), it)),
            );
        }
        last = queens;
    }
    let stays_on_board = seen.iter().all(|&it| is_on_board(it, side));
    let has_one_origin = reading.origin.0 == reading.origin.1;
    let (rows, columns): (BTreeSet<_>, BTreeSet<_>) = seen.iter().copied().unzip();
    seen.extend(tried.iter().map(|it| it.1));
    let touches_corner = seen.iter().any(|it| it.0 == 0) && seen.iter().any(|it| it.1 == 0);
    let naming = naming(&reading.holder, usages);
    let likeness = Likeness {
        grown: grown.len(),
        stays_on_board,
        tried: if grown.len() < ENOUGH { tried.len() } else { 0 },
        has_one_origin,
        touches_corner,
        naming,
        lines_used: rows.len() + columns.len(),
    };
    (seen.len() > 1 && (stays_on_board || has_one_origin)).then_some(likeness)
}

/// A call's own variables are likelier. A board looks the same with its rows for columns, so only the
/// names can tell those apart.
fn naming(holder: &Holder, usages: &Usages) -> i32 {
    let Holder::Calls { square, .. } = holder else { return 0 };
    let SquareInCall::Two { row: Some(row), column } = square else { return 1 };
    let says = |name: &str, words: [&str; 3]| {
        let name = name.to_lowercase();
        i32::from(name == words[0] || words[1..].iter().any(|word| name.contains(word)))
    };
    let is_outer = usages[row.as_str()].steps.first() <= usages[column.as_str()].steps.first();
    let is_local = |name: &str| i32::from(usages[name].is_local);
    8 * is_local(row)
        + 6 * is_local(column)
        + 2 * (says(row, ["r", "row", "hang"]) + says(column, ["c", "col", "lie"]))
        + i32::from(is_outer || (row == "x" && column == "y"))
}
