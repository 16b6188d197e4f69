//! Naming the cause of a wrong count: run the search with each mistake, and compare.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::{
    Case, Mistake,
    mistakes::{RowCall, RowSearch},
};
use crate::{
    Count, Size, Squares,
    queens::{
        Amount,
        count::{self, Goal, Job, Outcome, Tally, Task},
    },
};

/// The calls between looks at the clock.
const CALLS_PER_LOOK: u32 = 4096;
/// Every mistake shows on a board no larger than this.
const LARGEST_EXAMPLE: u32 = 6;

/// Wrong counts name a cause only if they are one choice in at least this many. A dozen mistakes
/// give a dozen counts for each case, so a small one often matches by chance.
const LEAST_SURPRISE: f64 = 100.0;

/// What one answer shows of the program that gave it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Clue {
    /// Its count, or else the length of its list, if the right count is known.
    pub(super) evidence: Option<Evidence>,
    /// The mistakes that would list what it lists.
    pub(super) suspects: Vec<Mistake>,
    pub(super) listed: u32,
    /// Whether it is one placement alone, as a program that stops at the first would print.
    pub(super) is_single: bool,
}

impl Clue {
    /// From an answer that is only a count.
    pub fn of_count(evidence: Evidence) -> Self {
        Self {
            evidence: Some(evidence),
            suspects: Mistake::ALL.to_vec(),
            listed: 0,
            is_single: false,
        }
    }

    pub(crate) fn has_suspects(&self) -> bool {
        !self.suspects.is_empty()
    }

    /// Whether they are of a program that stops at its first placement.
    pub(crate) fn are_singles(clues: &[Self]) -> bool {
        clues.iter().any(|clue| clue.is_single)
            && clues.iter().all(|clue| clue.is_single || clue.listed == 0)
    }

    /// From an answer that no mistake gives.
    pub(crate) fn fitting_nothing() -> Self {
        Self { evidence: None, suspects: Vec::new(), listed: 0, is_single: false }
    }
}

/// What a program gave for one case.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Evidence {
    /// The case.
    pub case: Case,
    /// The right count.
    pub expected: Count,
    /// The program's count.
    pub found: Count,
}

/// A mistake that gives the program's counts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Match {
    /// The mistake.
    #[cfg_attr(feature = "typescript", tsify(type = "QueensMistake"))]
    pub mistake: Mistake,
    /// The smallest case on which it gives a wrong count.
    pub example: Option<Example>,
}

/// A case to debug on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Example {
    /// The case, and what the mistake gives for it.
    pub evidence: Evidence,
    /// Queens that make the difference.
    pub queens: Squares,
    /// Whether the mistake counts them too often, rather than never.
    pub is_extra: bool,
}

/// The search for the mistakes that give a program's counts. It is plain data, so that it can be
/// run in slices on any thread.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Diagnosis {
    /// Smallest first, since most mistakes are ruled out at once there.
    evidence: Vec<Evidence>,
    /// Whether the program lists its placements, and so needs no asking for them.
    has_placements: bool,
    /// Whether a mistake could well give the same counts by chance.
    is_weak: bool,
    #[cfg_attr(feature = "typescript", tsify(type = "unknown"))]
    trials: VecDeque<Trial>,
    /// Those found so far.
    pub matches: Vec<Match>,
}

/// One mistake's count for one case, part way through.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Trial {
    mistake: Mistake,
    /// How many cases it has fitted.
    fitted: usize,
    count: Count,
    calls: Vec<RowCall>,
    /// A mistake that answers another question is left to the fast counter.
    jobs: Vec<(Job, Vec<Task>, Tally)>,
}

impl Trial {
    fn new(mistake: Mistake, fitted: usize, Evidence { case, expected, .. }: &Evidence) -> Self {
        let (mut count, mut calls, mut jobs) = (Count::ZERO, Vec::new(), Vec::new());
        let mut add_job = |problem, queens| {
            let job = Job::new(&problem, Goal::Count(Amount::Exactly(queens)));
            jobs.push((job.clone(), vec![job.task()], Tally::default()));
        };
        let problem = case.problem();
        match mistake {
            Mistake::CountedTwice => count = Count(&expected.0 * 2u32),
            Mistake::EveryOrder => {
                count = Count((1..=case.queens).fold(expected.0.clone(), |all, next| all * next))
            }
            Mistake::Unique => {
                add_job(problem.up_to_symmetry(true).expect("no queen is fixed"), case.queens)
            }
            Mistake::Attacks => add_job(problem.allowing_attacks(true), case.queens),
            Mistake::AtMostM => {
                count = expected.clone();
                (1..case.queens).for_each(|fewer| add_job(problem.clone(), fewer));
            }
            _ => calls.push(RowCall::default()),
        }
        Self { mistake, fitted, count, calls, jobs }
    }

    /// Counts a little further, and says whether there is more to count.
    fn advance(&mut self, case: Case, out_of_time: &mut dyn FnMut() -> bool) -> bool {
        let (search, mut count) = (RowSearch { case, mistake: Some(self.mistake) }, 0);
        for _ in 0..CALLS_PER_LOOK {
            let Some(call) = self.calls.pop() else { break };
            count += search.step(call, &mut self.calls);
        }
        self.count += &count.into();
        if let Some((job, tasks, tally)) = self.jobs.last_mut() {
            if let Some(task) = tasks.pop() {
                let slice = task.run(out_of_time);
                *tally += &slice.tally;
                tasks.extend(slice.rest);
            } else if let Outcome::Done(answer) = job.finish(tally.clone()) {
                self.count += &answer.count;
                self.jobs.pop();
            }
        }
        !self.calls.is_empty() || !self.jobs.is_empty()
    }

    /// Whether it has already counted more than `most`.
    fn is_past(&self, most: &Count) -> bool {
        // Up to symmetry, a tally is divided at the end.
        let job = self.jobs.last().filter(|_| self.mistake != Mistake::Unique);
        self.count.clone() + job.map_or(Count::ZERO, |(.., tally)| tally.placements()) > *most
    }
}

impl Diagnosis {
    /// The search for the mistakes that fit all of one program's `clues`, right and wrong.
    pub fn new(clues: &[Clue]) -> Self {
        let lists_all = !Clue::are_singles(clues);
        let counts = clues.iter().filter(|clue| lists_all || !clue.is_single);
        let counts =
            || counts.clone().filter_map(|clue| Some((clue.evidence.as_ref()?, clue.listed)));
        // Any broken search may give 0 or 1. Each listed placement is more to match.
        let wrong = counts().filter(|(it, listed)| {
            it.found != it.expected && it.found > u64::from(*listed == 0).into()
        });
        let choices = |(it, listed): (&Evidence, u32)| {
            (&it.found).max(&it.expected).to_f64() * f64::from(listed.max(1))
        };
        let is_weak = wrong.map(choices).product::<f64>() < LEAST_SURPRISE;

        let mut evidence: Vec<Evidence> = counts().map(|(it, _)| it.clone()).collect();
        evidence.sort_by_key(|it| (it.case.size.area(), it.case.queens));
        let is_suspect = |mistake: &Mistake| {
            !is_weak
                && mistake.applies_to(evidence[0].case)
                && clues.iter().all(|clue| clue.suspects.contains(mistake))
        };
        let trials = Mistake::ALL
            .iter()
            .copied()
            .filter(is_suspect)
            .map(|it| Trial::new(it, 0, &evidence[0]))
            .collect();
        let has_placements = clues.iter().any(|clue| clue.listed > 0);
        Self { evidence, has_placements, is_weak, trials, matches: Vec::new() }
    }

    /// The mistakes that are neither matched nor ruled out yet.
    pub fn untried(&self) -> impl Iterator<Item = Mistake> {
        self.trials.iter().map(|trial| trial.mistake)
    }

    /// Works until it is done or `out_of_time` says so. The next slice starts with another
    /// mistake, so a slow one holds up no other.
    pub fn run(&mut self, out_of_time: &mut dyn FnMut() -> bool) {
        while let Some(trial) = self.trials.front_mut() {
            let Evidence { case, found, .. } = &self.evidence[trial.fitted];
            if !trial.advance(*case, out_of_time) || trial.is_past(found) {
                let fits = !trial.is_past(found) && trial.count == *found;
                let (mistake, fitted) = (trial.mistake, trial.fitted + 1);
                self.trials.pop_front();
                match self.evidence.get(fitted).filter(|_| fits) {
                    Some(next) => self.trials.push_front(Trial::new(mistake, fitted, next)),
                    None if fits => self.add_match(mistake),
                    None => {}
                }
            } else if out_of_time() {
                return self.trials.rotate_left(1);
            }
        }
    }

    fn add_match(&mut self, mistake: Mistake) {
        let mut tried = self.small_cases().map(|case| evidence_of(mistake, case));
        let example = tried.find(|it| it.found != it.expected).and_then(|evidence| {
            let mut queens = Vec::new();
            let is_extra = RowSearch { case: evidence.case, mistake: Some(mistake) }
                .difference(&mut queens)?;
            Some(Example { evidence, queens: queens.into(), is_extra })
        });
        let at = self.matches.partition_point(|it| it.mistake < mistake);
        self.matches.insert(at, Match { mistake, example });
    }

    /// Cases in a judge's order. A program that has only been seen with M = N may take no other.
    fn small_cases(&self) -> impl Iterator<Item = Case> + use<> {
        let is_classic =
            self.evidence.iter().all(|it| Size::square(it.case.queens) == Ok(it.case.size));
        let attacks = self.evidence.iter().any(|it| it.case.attacks);
        (1..=LARGEST_EXAMPLE).flat_map(move |side| {
            let size = Size::square(side).expect("the side is not 0");
            let amounts = if is_classic { side..side + 1 } else { 1..side };
            amounts.map(move |queens| Case { size, queens, attacks })
        })
    }

    /// The smallest case that best tells the matches apart, with what each gives for it.
    pub fn telling_case(&self) -> Vec<Evidence> {
        let tried = |case| self.matches.iter().map(|it| evidence_of(it.mistake, case)).collect();
        let different = |all: &Vec<Evidence>| {
            (0..all.len())
                .filter(|&at| all[..at].iter().all(|it| it.found != all[at].found))
                .count()
        };
        let cases = self.small_cases().filter(|_| self.matches.len() > 1).map(tried);
        let best = cases
            .filter(|all| different(all) > 1)
            .min_by_key(|all| self.matches.len() - different(all));
        best.unwrap_or_default()
    }

    /// With no cause and no placements to look at, the smallest case that is known to fail.
    pub fn case_to_list(&self) -> Option<Case> {
        let is_open = self.trials.is_empty() && self.matches.is_empty() && !self.has_placements;
        self.evidence.iter().find(|it| is_open && it.found != it.expected).map(|it| it.case)
    }

    /// With no cause, a few small cases whose counts would settle one, or show a smaller failure.
    pub fn cases_to_ask(&self) -> Vec<Case> {
        let Some(wrong) = self.case_to_list() else { return Vec::new() };
        let is_new = |case: &Case| self.evidence.iter().all(|it| it.case != *case);
        let is_telling = |case: &Case| case.size.rows() > 2 && case.queens + 1 >= case.size.rows();
        let is_of_use = |case: &Case| self.is_weak || case.size.area() < wrong.size.area();
        self.small_cases()
            .filter(|case| is_telling(case) && is_of_use(case) && is_new(case))
            .collect()
    }

    /// The program's counts, smallest case first.
    pub fn evidence(&self) -> &[Evidence] {
        &self.evidence
    }
}

/// What the search with `mistake` gives for `case`, in one call.
pub fn evidence_of(mistake: Mistake, case: Case) -> Evidence {
    let expected = count::count(&case.problem(), case.queens);
    let right = Evidence { case, found: expected.clone(), expected };
    let mut trial = Trial::new(mistake, 0, &right);
    while trial.advance(case, &mut || false) {}
    Evidence { found: trial.count, ..right }
}
