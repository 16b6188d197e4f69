//! Following a search for queens. A reading accuses nobody until it has proved itself: it must make the
//! run look like a search, and show a different position at each placement that the program counts.

mod candidates;
mod evidence;
mod fault;
pub(super) mod reading;
mod tally;

use std::collections::BTreeSet;

use boardcover::{
    Square,
    queens::{
        Problem, count,
        rules::{conflicts, open_squares},
    },
};

use self::{
    candidates::{Likeness, candidates},
    evidence::Course,
    fault::sorted,
    reading::{QueensHolder, QueensInProgram},
    tally::{Tallies, Tally, amount, printed_count, tallies},
};
use super::{BoardReading, Followed, Spot, Study, is_on_board};

/// So many positions do not look right by chance.
const ENOUGH: usize = 4;
const MOST_TESTED: usize = 80;
const MOST_OFFERED: usize = 6;

/// `spots` must be on the board.
fn squares(spots: &[Spot]) -> Vec<Square> {
    spots.iter().map(|&(row, col)| Square::new(row as u32, col as u32)).collect()
}

fn is_legal(queens: &[Spot], side: i32) -> bool {
    queens.iter().all(|&it| is_on_board(it, side)) && conflicts(&squares(queens)).next().is_none()
}

fn is_placement(queens: &[Spot], study: &Study) -> bool {
    Some(queens.len() as u32) == study.case.queens
        && is_legal(queens, study.case.side as i32)
        && open_squares(study.case.size(), &squares(queens)).next().is_none()
}

/// A position that the program counts, and the step at which it does.
type Counting = (usize, Vec<Spot>);

/// A whole run, with the tallies that come to the count that it printed.
struct Counted<'a> {
    study: &'a Study<'a>,
    count: usize,
    tallies: Tallies,
}

impl<'a> Counted<'a> {
    fn of(study: &'a Study<'a>) -> Option<Self> {
        let count = printed_count(study).filter(|_| study.is_whole)?;
        Some(Self { study, count, tallies: tallies(study) })
    }

    fn steps(&self, tally: &Tally) -> &[usize] {
        self.tallies.get(tally).map_or(&[], Vec::as_slice)
    }

    fn is_counter(&self, tally: &Tally) -> bool {
        let (Tally::AddsOne(_, name), Some(&last)) = (tally, self.steps(tally).last()) else {
            return false;
        };
        let reached = self.study.trace.nearest(name, last + 1).and_then(|it| amount(it.0));
        self.count > 2 && reached == Some(self.count as i32)
    }

    fn positions(
        &self,
        reading: &QueensInProgram,
        (tally, takes_tried): (&Tally, bool),
    ) -> Vec<Counting> {
        let position = |&step: &usize| {
            let mut position =
                reading.position(&self.study.trace, self.study.case.side as i32, step);
            position.queens.extend(position.tried.filter(|_| takes_tried));
            (step, position.queens)
        };
        self.steps(tally).iter().map(position).collect()
    }
}

/// How a reading's likeness to a search compares with the best. The less it has, the more it must prove.
#[derive(Clone, Copy, PartialEq)]
enum Standing {
    Likeliest,
    /// None is likelier, but it has little to show.
    Unbeaten,
    Beaten,
}

impl Standing {
    fn of(own: &Likeness, best: &Likeness) -> Self {
        match (own.grown, own.tried) {
            shown if shown != (best.grown, best.tried) => Self::Beaten,
            (grown, tried) if grown.max(tried) >= ENOUGH => Self::Likeliest,
            _ => Self::Unbeaten,
        }
    }
}

/// How a reading shows what the program counts. With no tally, it counts nothing.
struct Proof<'a> {
    /// All that it counts are placements, and too many or too large to be so by chance.
    is_exact: bool,
    /// All that it counts have the right number of queens, so a reading that shows fewer has lost some.
    is_full: bool,
    /// The placements counted, and the positions with the right number of queens.
    merit: (usize, usize),
    /// And whether the square being tried is counted as a queen.
    tally: Option<(&'a Tally, bool)>,
}

fn proof<'a>(
    reading: &QueensInProgram,
    standing: Standing,
    runs: &'a [Counted],
) -> Option<Proof<'a>> {
    let Some(counting) = runs.iter().find(|run| run.count > 0) else {
        return (standing == Standing::Likeliest && !runs.is_empty()).then_some(Proof {
            is_exact: false,
            is_full: false,
            merit: (0, 0),
            tally: None,
        });
    };
    let is_in_calls = matches!(reading.holder, QueensHolder::Calls { .. });
    let fits = |tally: &&Tally| runs.iter().all(|run| run.steps(tally).len() == run.count);
    // A line may run that often by chance, which a counter that climbs to the very count does not.
    let has_counter = counting.tallies.keys().filter(fits).any(|it| counting.is_counter(it));
    let fitting =
        counting.tallies.keys().filter(fits).filter(|it| !has_counter || counting.is_counter(it));
    let proofs = fitting.flat_map(|tally| [(tally, false), (tally, true)]).filter_map(|tally| {
        let (mut right, mut full, mut legal, mut different) = (0, 0, 0, 0);
        for run in runs {
            let all: Vec<_> = run.positions(reading, tally).into_iter().map(|it| it.1).collect();
            let unlike: BTreeSet<_> = all.iter().collect();
            let placements = unlike.iter().filter(|it| is_placement(it, run.study)).count();
            // A reading that misses a part of the state shows two positions as one.
            if all.iter().any(Vec::is_empty) && all.len() > 1
                || (unlike.len() < all.len() && placements < unlike.len())
            {
                return None;
            }
            right += placements;
            full +=
                unlike.iter().filter(|it| Some(it.len() as u32) == run.study.case.queens).count();
            legal += unlike
                .iter()
                .filter(|it| it.len() > 1 && is_legal(it, run.study.case.side as i32))
                .count();
            different += unlike.iter().filter(|it| !it.is_empty()).count();
        }
        let is_enough = match standing {
            Standing::Likeliest => different > 0,
            Standing::Unbeaten => different >= ENOUGH && full == different,
            // A queen for each call is evidence in itself.
            Standing::Beaten if is_in_calls => different >= ENOUGH && full == different,
            Standing::Beaten => legal >= ENOUGH && full == different,
        };
        let is_exact =
            right == different && right > 1 && counting.study.case.queens >= Some(ENOUGH as u32);
        (is_enough || is_exact).then_some(Proof {
            is_exact,
            is_full: full == different && different >= ENOUGH,
            merit: (right, full),
            tally: Some(tally),
        })
    });
    proofs.rev().max_by_key(|proof| proof.merit)
}

/// Whether the search is started from a loop, which may hold a queen that no call of it shows.
fn has_outer_loop(Study { trace, .. }: &Study, reading: &QueensInProgram) -> bool {
    let QueensHolder::Calls { callee, .. } = &reading.holder else { return false };
    let starts = (1..trace.calls.len())
        .filter(|&call| trace.function(call) == callee && !trace.is_recursion(call));
    let mut lines = BTreeSet::new();
    !starts.map(|call| trace.call_line(call)).all(|line| lines.insert(line))
}

pub(super) fn follow(study: &Study, witness: Option<&Study>) -> Followed {
    let sample = witness.filter(|it| !it.trace.steps.is_empty()).unwrap_or(study);
    let mut all = candidates(sample);
    all.retain(|(reading, _)| !has_outer_loop(sample, reading));
    all.truncate(MOST_TESTED);
    let best = all.first().map_or(Likeness::default(), |it| it.1);
    let runs: Vec<Counted> =
        [Some(study), witness].into_iter().flatten().filter_map(Counted::of).collect();
    let proofs = all.iter().enumerate().filter_map(|(at, (reading, it))| {
        Some((at, proof(reading, Standing::of(it, &best), &runs)?))
    });
    let proved = proofs.rev().max_by_key(|(at, proof)| {
        (
            proof.is_exact,
            proof.is_full,
            Standing::of(&all[*at].1, &best) != Standing::Beaten,
            proof.merit,
        )
    });

    let mut followed = Followed {
        is_proved: proved.is_some()
            || (runs.is_empty() && Standing::of(&best, &best) == Standing::Likeliest),
        ..Followed::default()
    };
    if let Some((mut at, Proof { tally, .. })) = proved {
        if let Some(run) = runs.first().filter(|run| std::ptr::eq(run.study, study)) {
            let mut counted = tally.map_or(Vec::new(), |tally| run.positions(&all[at].0, tally));
            let mut course = Course::of(study, &all[0].0);
            // A search may hand its placements over, to be counted elsewhere.
            let in_search = |(step, queens): &Counting| {
                Some((course.last_with(&sorted(queens), *step)?, queens.clone()))
            };
            match counted
                .iter()
                .map(in_search)
                .collect::<Option<Vec<_>>>()
                .filter(|_| all[at].1.grown < best.grown)
            {
                Some(moved) => (counted, at) = (moved, 0),
                None if at > 0 => course = Course::of(study, &all[at].0),
                None => {}
            }
            followed.explanation = fault::first(&course, &counted, tally.map(|it| it.0.line()));
            let expected = count::count(
                &Problem::new(study.case.size()).expect("a case is within the limits"),
                study.case.queens.unwrap_or(0),
            );
            followed.searches_well =
                followed.explanation.is_none() && expected == counted.len() as u64;
        }
        all[..=at].rotate_right(1);
    }
    all.dedup_by(|a, b| a.0.holder == b.0.holder);
    followed.readings =
        all.into_iter().take(MOST_OFFERED).map(|it| BoardReading::Queens(it.0)).collect();
    followed
}
