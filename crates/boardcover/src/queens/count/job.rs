//! From a question to its first task, and from the tasks' tally to the answer.

use serde::{Deserialize, Serialize};

use super::{
    Instructions,
    branch::Branch,
    grid,
    task::{Tally, Task},
};
use crate::{
    Count, Square,
    queens::{
        Amount, Problem,
        bitboard::{AttackTable, Bitboard},
        conflicts,
        obstacle::too_few_queens,
    },
    symmetry::Symmetry,
};

/// What to find out about a [`Problem`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "CountGoal"))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Goal {
    /// The number of placements.
    Count(Amount),
    /// The number of placements for each number of queens.
    Row,
    /// How many placements of this many queens use each square. Symmetric ones all count.
    Heat(u32),
}

/// What a [`Job`] found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "CountAnswer"))]
#[non_exhaustive]
pub struct Answer {
    /// The number of queens. A row has none, nor has [`Amount::Fewest`] if fixed queens conflict.
    pub queens: Option<u32>,
    /// The number of placements; for a row, its sum.
    pub count: Count,
    /// A row's counts by number of queens from 0, or a heat map's by square; otherwise empty.
    pub parts: Vec<Count>,
}

/// What follows once all of a job's tasks have run.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(
    feature = "typescript",
    derive(tsify::Tsify),
    tsify(rename = "CountOutcome", type = "{ done: CountAnswer } | { next: CountJob }")
)]
#[serde(rename_all = "camelCase")]
pub enum Outcome {
    /// The answer.
    Done(Answer),
    /// That many queens were too few. This job tries one more.
    Next(Job),
}

/// A count to be run in slices.
///
/// ```
/// use boardcover::{Size, queens::{Amount, Problem, count::{Goal, Job, Outcome, Tally}}};
/// let job = Job::new(&Problem::new(Size::CHESSBOARD)?, Goal::Count(Amount::Exactly(5)));
/// let (mut pending, mut tally) = (vec![job.task()], Tally::default());
/// while let Some(task) = pending.pop() {
///     let slice = task.run(&mut || true); // Always out of time, yet each slice gets further.
///     tally += &slice.tally;
///     pending.extend(slice.rest);
/// }
/// assert!(matches!(job.finish(tally), Outcome::Done(answer) if answer.count == 728));
/// # Ok::<(), boardcover::InputError>(())
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(
    feature = "typescript",
    derive(tsify::Tsify),
    tsify(rename = "CountJob", type = "{ queens: number }")
)]
pub struct Job {
    pub(super) problem: Problem,
    pub(super) goal: Goal,
    /// The number of queens being tried; for a row, the most that fit.
    pub(super) queens: u32,
    #[serde(skip)]
    pub(super) instructions: Instructions,
}

impl Job {
    /// The job that finds `goal`.
    pub fn new(problem: &Problem, goal: Goal) -> Self {
        let queens = match goal {
            Goal::Count(Amount::Exactly(queens)) | Goal::Heat(queens) => queens,
            Goal::Count(Amount::Fewest) => problem.fixed().len().max(1) as u32,
            Goal::Row => most_queens(problem),
        };
        Self { problem: problem.clone(), goal, queens, instructions: Instructions::default() }
    }

    /// The number of queens being tried; for a row, the most that fit.
    pub fn queens(&self) -> u32 {
        self.queens
    }

    /// The whole job as one task.
    pub fn task(&self) -> Task {
        Task::new(self.clone(), self.roots())
    }

    /// The branches that make up the job.
    pub(super) fn roots(&self) -> Vec<Branch> {
        let size = self.problem.size();
        let mut branches = vec![self.root(&[], &[])];
        if self.goal != Goal::Row && grid::suits(&self.problem, self.queens) {
            branches[0].grid_parts = Some((0, 1));
        } else if self.counts_classes() {
            // Burnside's lemma: the number of classes is the average, over the symmetries, of the
            // number of placements that each leaves unchanged.
            let unchanged = |mirror| branches[0].unchanged_by(mirror);
            let mirrored: Vec<Branch> = Symmetry::all(size).skip(1).map(unchanged).collect();
            branches.extend(mirrored);
        }
        if too_few_queens(size, self.queens).is_some() {
            branches.iter_mut().for_each(|root| root.candidates = Bitboard::EMPTY);
        }
        branches
    }

    /// Everything with queens on the fixed squares and `placed`, and no others on `banned`.
    pub(super) fn root(&self, placed: &[Square], banned: &[Square]) -> Branch {
        let size = self.problem.size();
        let queens = Bitboard::of(size, self.problem.fixed()) | Bitboard::of(size, placed);
        let table = AttackTable::new(size);
        let open = table.open(&queens);
        let free = if self.problem.allows_attacks() { table.all() - queens } else { open };
        if !self.problem.allows_attacks() && table.has_conflict(&queens) {
            // Squares to control and no candidates: the simplest dead end.
            return Branch::root(size, queens, table.all(), Bitboard::EMPTY);
        }
        Branch::root(size, queens, open, free - Bitboard::of(size, banned))
    }

    fn counts_classes(&self) -> bool {
        self.problem.is_up_to_symmetry() && !matches!(self.goal, Goal::Heat(_))
    }

    /// Turns the sum of every slice's tally into the answer, or the job to run next.
    pub fn finish(&self, tally: Tally) -> Outcome {
        let mut sums = tally.0;
        sums.resize(self.tally_len(), Count::ZERO);
        if self.counts_classes() {
            let symmetries = Symmetry::all(self.problem.size()).len() as u32;
            sums.iter_mut().for_each(|sum| sum.0 /= symmetries);
        }
        let mut queens = Some(self.queens);
        let (count, parts) = match self.goal {
            Goal::Count(_) => (sums.swap_remove(0), Vec::new()),
            Goal::Heat(_) => (sums[0].clone(), self.spread_heat(&sums[1..])),
            Goal::Row => {
                queens = None;
                (sums.iter().cloned().sum(), sums)
            }
        };
        if self.goal == Goal::Count(Amount::Fewest) && count.is_zero() {
            let problem = &self.problem;
            if problem.allows_attacks() || conflicts(problem.fixed()).next().is_none() {
                return Outcome::Next(Self { queens: self.queens + 1, ..self.clone() });
            }
            queens = None;
        }
        Outcome::Done(Answer { queens, count, parts })
    }

    /// A count's tally is the count; a heat map's goes on with a sum for each square; a row's has a
    /// sum for each number of queens.
    pub(super) fn tally_len(&self) -> usize {
        match self.goal {
            Goal::Count(_) => 1,
            Goal::Heat(_) => 1 + self.problem.size().area() as usize,
            Goal::Row => 1 + self.queens as usize,
        }
    }

    /// The search lets one placement stand for its mirror images, so each square's heat is the
    /// average over the squares that it is mirrored to.
    fn spread_heat(&self, heat: &[Count]) -> Vec<Count> {
        let size = self.problem.size();
        let Branch { group, queens: fixed, .. } = self.root(&[], &[]);
        let average = |index| {
            let mirrored = group.iter().map(|symmetry| symmetry.apply_to_index(size, index));
            Count(mirrored.map(|at| heat[at].clone()).sum::<Count>().0 / group.len())
        };
        (0..heat.len())
            .map(|at| if fixed.contains(at) { Count::ZERO } else { average(at) })
            .collect()
    }

    /// Runs the job to its end on this thread.
    pub fn solve(&self) -> Answer {
        match self.finish(self.task().run(&mut || false).tally) {
            Outcome::Done(answer) => answer,
            Outcome::Next(job) => job.solve(),
        }
    }
}

fn most_queens(problem: &Problem) -> u32 {
    let size = problem.size();
    if problem.allows_attacks() { size.area() as u32 } else { size.rows().min(size.cols()) }
}
