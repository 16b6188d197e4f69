//! Finding the form of input that a program follows, even if it has a bug.

use serde::{Deserialize, Serialize};

use super::{End, Finding, Grade, Plan, Puzzle, Results, Run, Step, Template, TestCase};
use crate::{
    output,
    queens::{MAX_SIDE, check::Habit},
    text::is_digits,
    tromino::check::{self as tromino_check, Cause, Mistake},
};

/// The search ends once runs that had to be stopped have taken this long.
const MOST_WASTED_SECONDS: f64 = 4.0;
/// The board of a program that takes no size, unless it shows another.
const USUAL_SIDE: u32 = 8;
/// What Python and Java say when the input is not of the form that they read.
const INPUT_ERRORS: [&str; 5] =
    ["ValueError", "EOFError", "InputMismatch", "NoSuchElement", "NumberFormat"];

/// How a program fared on a form's probes. A greater one is a likelier form.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Fit {
    pub(super) passes: bool,
    /// Whether it does not die of the input.
    is_accepted: bool,
    /// Whether the form has just as many values as the program is seen to use.
    has_used_values: bool,
    /// How near its answers are to right, the worst first, since a wrong form may pass one by luck.
    nearness: [u32; 3],
    /// How deep in its calls Python gets at least, before an exception. Bad input stops it early.
    depth: usize,
}

/// The search for the form, part way through.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct FormSearch {
    /// How many numbers the program is seen to use, once that has been tested.
    used_values: Option<usize>,
    /// For each of the common forms that has been tried, in order.
    fits: Vec<Fit>,
}

/// The forms of input that students' programs take, the likeliest first.
pub fn common_forms(puzzle: Puzzle) -> Vec<Template> {
    let mut texts = Vec::new();
    let holes = [["{row}", "{column}"], ["{row0}", "{column0}"], ["{x}", "{y}"], ["{x0}", "{y0}"]];
    if puzzle == Puzzle::Queens {
        texts.extend(["{n} {m}", "{n}\n{m}", "{n},{m}", "{n}"].map(String::from));
    } else {
        for ([a, b], size) in holes.iter().flat_map(|hole| [(hole, "{k}"), (hole, "{side}")]) {
            texts.extend([
                format!("{size}\n{a} {b}"),
                format!("{size} {a} {b}"),
                format!("{size}\n{a}\n{b}"),
            ]);
        }
        for ([a, b], size) in holes[..2].iter().flat_map(|hole| [(hole, "{k}"), (hole, "{side}")]) {
            texts.extend([
                format!("{size}\n{a},{b}"),
                format!("{a} {b} {size}"),
                format!("{a}\n{b}\n{size}"),
            ]);
        }
        texts.extend(holes.iter().flat_map(|[a, b]| [format!("{a} {b}"), format!("{a}\n{b}")]));
        texts.extend(["{k}", "{side}"].map(String::from));
    }
    texts.into_iter().chain([String::new()]).map(|text| Template { puzzle, text }).collect()
}

impl Plan {
    /// The common form that suits the program best.
    pub(super) fn followed_form(&mut self) -> Result<(Template, Fit), Step> {
        let (mut forms, seconds) = (common_forms(self.settings.puzzle), self.seconds());
        forms.retain(|form| self.settings.exercise.is_none_or(|it| form.exercise() == Some(it)));
        let (results, FormSearch { used_values, fits }) = (&self.results, &mut self.search);
        let timeouts = results
            .runs
            .values()
            .flatten()
            .filter(|run| matches!(run.end, End::TimedOut | End::PrintedTooMuch))
            .count();
        let has_time = timeouts as f64 * seconds < MOST_WASTED_SECONDS;
        while let Some(form) =
            forms.get(fits.len()).filter(|_| has_time && !fits.iter().any(|fit| fit.passes))
        {
            // A program that is denied a value that it uses may pass on what it finds in memory.
            let is_possible = used_values.is_none_or(|used| form.value_count() >= used);
            let is_possible =
                is_possible && results.only_read().is_none_or(|most| form.value_count() <= most);
            // A program that took the same values on other lines would do no better.
            let is_twin =
                |other: &Template| other.text.split_whitespace().eq(form.text.split_whitespace());
            let has_exited = |other: &Template| {
                results.run(&other.fill(other.probes()[0])).is_ok_and(|run| run.end == End::Exited)
            };
            let is_new =
                !forms[..fits.len()].iter().any(|other| is_twin(other) && has_exited(other));
            let fit = if is_possible && is_new { results.fit(form)? } else { Fit::default() };
            if !fit.passes && used_values.is_none() {
                *used_values =
                    Some(results.only_read().map_or_else(|| results.used_values(form.puzzle), Ok)?);
            }
            // Output that never changes shows nothing, unless the input was not even read.
            let is_unread =
                results.runs.values().flatten().all(|run| !run.has_read && run.end == End::Exited);
            let has_used_values =
                Some(form.value_count()) == *used_values && (form.value_count() > 0 || is_unread);
            fits.push(Fit { has_used_values, ..fit });
        }
        // Where some form is refused, the program would refuse one with too few values too.
        let is_strict = results.runs.values().flatten().any(dies_of_input);
        let rank = |(fit, form): &(&Fit, &Template)| {
            (**fit, if is_strict && fit.is_accepted { 3 - form.value_count() } else { 0 })
        };
        let best = fits.iter().zip(&forms).rev().max_by_key(rank);
        Ok(best.map_or((forms[0].clone(), Fit::default()), |(fit, form)| (form.clone(), *fit)))
    }
}

impl Results {
    /// The boards to judge: every size, or the one that a program which takes none prints.
    pub(super) fn sizes(
        &self,
        template: &Template,
        upto: Option<u32>,
    ) -> Result<Vec<TestCase>, Step> {
        if template.has_size() {
            return Ok(template.sizes(upto));
        }
        let printed = &self.run(&template.fill(template.probes()[0]))?.output;
        Ok(vec![match template.puzzle {
            Puzzle::Queens => self.queens_shown(printed)?,
            Puzzle::Tromino => {
                let size =
                    tromino_check::check(printed, Default::default()).map(|it| it.verdict().size);
                let size = size.ok().filter(|it| it.is_square() && it.rows() > 3);
                TestCase::of_tromino(size.map_or(USUAL_SIDE, |it| it.rows()), None)
            }
        }])
    }

    /// The case that `printed` answers. A count alone is for 8 × 8, unless it names its board.
    fn queens_shown(&self, printed: &str) -> Result<TestCase, Step> {
        let sides = || [USUAL_SIDE].into_iter().chain(4..=MAX_SIDE);
        let fewer = |side| {
            (1..side)
                .filter(move |_| side <= 10)
                .map(move |queens| TestCase::of_queens(side, queens))
        };
        let cases =
            sides().map(|side| TestCase::of_queens(side, side)).chain(sides().flat_map(fewer));
        let mut most = (0, TestCase::of_queens(USUAL_SIDE, USUAL_SIDE));
        for case in cases {
            let verdict = match self.check(printed, case, &Habit::default()) {
                Ok(Finding::Queens(Ok(verdict))) => verdict,
                Err(Step::Count(cases)) if cases[0].is_quick() => return Err(Step::Count(cases)),
                _ => continue,
            };
            let (placements, count) =
                (verdict.reading.placements, verdict.reading.count.as_deref());
            let mut numbers = printed.split(|c: char| !c.is_ascii_digit());
            let is_named = case.side == USUAL_SIDE || numbers.any(|it| it.parse() == Ok(case.side));
            if verdict.fault_count == 0
                && (placements > 0 || (is_named && count.is_some_and(|it| it != "0")))
            {
                return Ok(case);
            } else if placements > most.0
                && case.queens == Some(case.side)
                && !is_digits(printed.trim())
            {
                most = (placements, case);
            }
        }
        Ok(most.1)
    }

    /// Whether there is reason to prefer the `best` common form to `form`.
    pub(super) fn prefers(
        &self,
        (best, its_fit): (&Template, Fit),
        form: &Template,
    ) -> Result<bool, Step> {
        let fit = self.fit(form)?;
        let is_other_length = its_fit.has_used_values && form.value_count() != best.value_count();
        let least = |fit: Fit| (fit.is_accepted, fit.nearness[0]);
        Ok(!fit.passes && (is_other_length || least(its_fit) > least(fit)))
    }

    fn fit(&self, form: &Template) -> Result<Fit, Step> {
        let mut probes = form.probes();
        // A tiling's depth depends on the size that it takes the input for, so only the top level tells.
        let depth = if form.puzzle == Puzzle::Tromino { 2 } else { usize::from(u8::MAX) };
        let mut fit = Fit { passes: true, is_accepted: true, depth, ..Fit::default() };
        let first = self.run(&form.fill(probes[0]))?;
        if dies_of_input(first) || values_taken(first).is_some() {
            return Ok(Fit::default());
        } else if !form.has_size() {
            let only = self.sizes(form, None)?[0];
            probes.iter_mut().for_each(|probe| *probe = TestCase { hole: probe.hole, ..only });
        }
        for (at, &case) in probes.iter().enumerate() {
            let (run, finding) = (self.run(&form.fill(case))?, self.finding(form, case)?);
            // A right answer shows the form, whatever the exit code.
            let is_right = finding.grade() == Grade::Right;
            fit.passes &= is_right && run.end != End::TimedOut;
            let frames = run.errors.matches("  File \"").count();
            fit.depth = if frames > 0 { fit.depth.min(frames) } else { fit.depth };
            fit.nearness[at] = if is_right { 3 } else { nearness(&finding) };
            if run.end == End::TimedOut {
                break;
            }
        }
        fit.nearness.sort_unstable();
        // A program that stops at the comma goes on with what it finds in memory.
        if form.text.contains(',') && !fit.passes {
            fit.nearness = Default::default();
        }
        Ok(fit)
    }

    /// How many numbers the program takes, if a run has shown that it takes no more.
    fn only_read(&self) -> Option<usize> {
        self.runs.values().flatten().filter_map(values_taken).max()
    }

    /// The most numbers of which the last changes what the program prints.
    fn used_values(&self, puzzle: Puzzle) -> Result<usize, Step> {
        let (starts, lasts): (&[&str], &[u32]) = match puzzle {
            Puzzle::Queens => (&["5 ", "5\n", ""], &[4, 3, 5]),
            Puzzle::Tromino => (&["2\n1 ", "2 1 ", "2\n1\n", "1 ", "1\n", ""], &[1, 2, 4, 0]),
        };
        let gist =
            |run: &Run| output::without_asides(&output::tidy(&run.output)).trim_end().to_owned();
        for start in starts {
            let outputs = |nth| {
                lasts
                    .iter()
                    .map(|last| self.nth_run(&format!("{start}{last}\n"), nth).map(gist))
                    .collect::<Result<Vec<_>, _>>()
            };
            let printed = outputs(0)?;
            // Output that is random differs whatever the input.
            if printed.iter().all(|it| *it == printed[0]) || outputs(1)? != printed {
                continue;
            }
            // A program that answers case after case only adds to its output.
            let alone = gist(self.run(&format!("{}\n", start.trim_end()))?);
            if !alone.contains(|c: char| c.is_ascii_digit())
                || !printed.iter().all(|it| it.starts_with(&alone))
            {
                return Ok(start.split_whitespace().count() + 1);
            }
        }
        // A bug may make every output the same.
        Ok(self.run(&format!("{}{}\n", starts[0], lasts[0]))?.only_read.unwrap_or(0))
    }
}

/// How many numbers `run` took, if it left others. One that ended may only have refused the first.
fn values_taken(run: &Run) -> Option<usize> {
    run.only_read.filter(|_| run.end == End::TimedOut)
}

fn dies_of_input(run: &Run) -> bool {
    INPUT_ERRORS.iter().any(|error| run.errors.contains(error))
}

/// 1 for a wrong tiling of the right board, and 2 if it has the right hole as well, or has it
/// with its row and column swapped, which no form would mend.
fn nearness(finding: &Finding) -> u32 {
    let Finding::Tromino(Ok(report)) = finding else { return 0 };
    let nearness = |cause: &Cause| match cause {
        Cause::WrongSize { .. } | Cause::OffBoard => 0,
        Cause::WrongHole { mistake: Some(Mistake::Swapped), .. } => 2,
        Cause::WrongHole { .. } | Cause::MissingHole => 1,
        _ => 2,
    };
    report.verdict().faults.iter().map(|fault| nearness(&fault.cause)).min().unwrap_or(2)
}
