//! Browsing as plain data, to be run for a while on any thread.

use serde::{Deserialize, Serialize};

use super::{
    cache::Cache,
    number::{Numbering, Target},
    order::Order,
    roster::Roster,
    walk::{Direction, Path, Walk},
};
use crate::{
    Count, Squares,
    queens::{Problem, bitboard::Bitboard, count::grid, symmetry_class},
};

/// What to look for. Up to symmetry, any member of a class stands for the class.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Goal {
    /// Up to `count` placements that follow `from`, or that start the order if it is empty.
    After { from: Squares, count: u32 },
    /// Up to `count` placements that precede `from`, or that end the order if it is empty. The
    /// nearest comes first.
    Before { from: Squares, count: u32 },
    /// The placement that has this many before it, if there is one.
    Nth(Count),
    /// How many placements come before this one.
    Rank(Squares),
}

/// The queens in a goal are not one of the placements counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("these queens are not one of the placements counted")]
pub struct NotAPlacement;

/// A placement that was found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Placement {
    /// Up to symmetry, the first member of its class.
    pub queens: Squares,
    /// How many different placements its rotations and reflections make, itself included.
    pub class_size: u32,
}

/// What came of running a [`Request`] for a while.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Slice {
    /// The placements found in this slice.
    pub found: Vec<Placement>,
    /// For [`Goal::Nth`] and [`Goal::Rank`], how many placements come before the one found.
    pub index: Option<Count>,
    /// A rough share, from 0 to 1, of the most work that the request can take.
    pub progress: f64,
    /// What to run next, unless the request is done.
    pub rest: Option<Request>,
}

/// A question about the order of the placements.
///
/// ```
/// use boardcover::{Size, queens::Problem};
/// use boardcover::internal::{BrowseCache as Cache, BrowseGoal as Goal, BrowseRequest as Request};
/// let (problem, mut cache) = (Problem::new(Size::CHESSBOARD)?, Cache::default());
/// let mut ask = |goal| Request::new(&problem, 5, goal).run(&mut cache, &mut || false);
/// let last = ask(Goal::Nth(727.into()))?.found.remove(0).queens;
/// assert_eq!(ask(Goal::Rank(last.clone()))?.index, Some(727.into()));
/// assert!(ask(Goal::After { from: last, count: 1 })?.found.is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Request {
    problem: Problem,
    queens: u32,
    goal: Goal,
    /// Where the last slice stopped.
    cursor: Option<(Path, Numbering)>,
    /// The same, for a question that is answered from a roster.
    roster: Option<Roster>,
}

impl Request {
    /// Asks for `goal` among the placements of `queens` queens.
    pub fn new(problem: &Problem, queens: u32, goal: Goal) -> Self {
        Self { problem: problem.clone(), queens, goal, cursor: None, roster: None }
    }

    /// Works until the request is done or `out_of_time` says so. Even the shortest slice makes
    /// progress. A placement in the goal that is not one of those counted is refused.
    pub fn run(
        mut self,
        cache: &mut Cache,
        out_of_time: &mut dyn FnMut() -> bool,
    ) -> Result<Slice, NotAPlacement> {
        let mut walk = Walk::new(Order::new(&self.problem, self.queens).into());
        if !walk.is_over() && grid::suits(&self.problem, self.queens) {
            return self.look_up(walk, cache, out_of_time);
        }
        match self.goal.clone() {
            Goal::After { from, .. } => self.page(walk, &from, Direction::Forward, out_of_time),
            Goal::Before { from, .. } => self.page(walk, &from, Direction::Backward, out_of_time),
            Goal::Nth(index) => Ok(self.number(walk, &Target::Index(&index), cache, out_of_time)),
            Goal::Rank(queens) => {
                self.find(&mut walk, &queens)?;
                let (target, whole) = (Target::Leaf(walk.path()), walk.share_before());
                let slice = self.number(Walk::new(walk.order), &target, cache, out_of_time);
                Ok(Slice { progress: (slice.progress / whole).min(1.0), ..slice })
            }
        }
    }

    fn find(&self, walk: &mut Walk, queens: &Squares) -> Result<(), NotAPlacement> {
        let size = self.problem.size();
        if !queens.iter().all(|&queen| size.contains(queen)) {
            return Err(NotAPlacement);
        }
        let board = if self.problem.is_up_to_symmetry() {
            Bitboard::of(size, &symmetry_class(size, queens)[0])
        } else {
            Bitboard::of(size, queens)
        };
        walk.find(&board).then_some(()).ok_or(NotAPlacement)
    }

    fn look_up(
        mut self,
        mut walk: Walk,
        cache: &mut Cache,
        out_of_time: &mut dyn FnMut() -> bool,
    ) -> Result<Slice, NotAPlacement> {
        let from = match &self.goal {
            Goal::After { from, .. } | Goal::Before { from, .. } if from.is_empty() => None,
            Goal::After { from, .. } | Goal::Before { from, .. } | Goal::Rank(from) => {
                Some(self.find(&mut walk, from).map(|()| walk.path())?)
            }
            Goal::Nth(_) => None,
        };
        let roster = match &mut cache.counts_for(&walk.order).roster {
            Some(roster) => roster,
            cached => {
                let progress = self.roster.get_or_insert_default().fill(&walk, out_of_time);
                if progress < 1.0 {
                    return Ok(Slice { progress, rest: Some(self), ..Slice::default() });
                }
                cached.insert(self.roster.take().unwrap_or_default())
            }
        };
        let (paths, index) = roster.answer(&self.goal, from);
        let placement_at = |path: &Path| {
            let mut walk = Walk::new(walk.order.clone());
            walk.follow(path);
            Some(Placement::new(&self.problem, walk.order.placement(walk.node()?)?))
        };
        let found = paths.into_iter().filter_map(placement_at).collect();
        Ok(Slice { found, index, progress: 1.0, rest: None })
    }

    fn page(
        &mut self,
        mut walk: Walk,
        from: &Squares,
        direction: Direction,
        out_of_time: &mut dyn FnMut() -> bool,
    ) -> Result<Slice, NotAPlacement> {
        if let Some((path, _)) = &self.cursor {
            walk.follow(path);
        } else if !from.is_empty() {
            self.find(&mut walk, from)?;
            walk.skip(direction);
        }
        let (Goal::After { count, .. } | Goal::Before { count, .. }) = &mut self.goal else {
            unreachable!("only these goals ask for a page");
        };
        let mut found = Vec::new();
        let mut is_late = false;
        while *count > 0 && !walk.is_over() {
            if is_late {
                let before = walk.share_before();
                let progress = if direction == Direction::Forward { before } else { 1.0 - before };
                return Ok(Slice { found, progress, ..self.pause(&walk, Numbering::default()) });
            }
            if let Some(queens) = walk.step(direction) {
                found.push(Placement::new(&self.problem, queens));
                *count -= 1;
            }
            is_late = out_of_time();
        }
        Ok(Slice { found, progress: 1.0, ..Slice::default() })
    }

    fn number(
        &mut self,
        mut walk: Walk,
        target: &Target,
        cache: &mut Cache,
        out_of_time: &mut dyn FnMut() -> bool,
    ) -> Slice {
        let (path, mut numbering) = self.cursor.take().unwrap_or_default();
        let counts = cache.counts_for(&walk.order);
        walk.follow(&path);
        while !walk.is_over() && !numbering.step(&mut walk, target, counts, out_of_time) {
            if !walk.is_over() && out_of_time() {
                return self.pause(&walk, numbering);
            }
        }
        let queens = walk.node().and_then(|node| walk.order.placement(node));
        Slice {
            index: queens.is_some().then_some(numbering.before),
            found: queens.into_iter().map(|it| Placement::new(&self.problem, it)).collect(),
            progress: 1.0,
            rest: None,
        }
    }

    fn pause(&self, walk: &Walk, numbering: Numbering) -> Slice {
        let rest = Self { cursor: Some((walk.path(), numbering)), ..self.clone() };
        Slice { progress: walk.share_before(), rest: Some(rest), ..Slice::default() }
    }
}

impl Placement {
    fn new(problem: &Problem, queens: Squares) -> Self {
        Self { class_size: symmetry_class(problem.size(), &queens).len() as u32, queens }
    }
}
