//! Browsing as plain data, to be run for a while on any thread.

use serde::{Deserialize, Serialize};

pub use super::{cache::BrowseCache, goal::BrowseGoal};
use super::{
    number::{Destination, NumberingProgress},
    order::Order,
    sorted::SortedPlacements,
    walk::{Direction, MovePath, OrderWalk},
};
use crate::{
    Count, Squares,
    queens::{Problem, bitboard::Bitboard, count::grid, symmetry_class},
};

/// The queens in a goal are not one of the placements counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("these queens are not one of the placements counted")]
pub struct NotAPlacement;

/// A placement that was found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Placement {
    /// Up to symmetry, the first member of its class.
    pub queens: Squares,
    /// How many different placements its rotations and reflections make, itself included.
    pub class_size: u32,
}

/// What came of running a [`BrowseRequest`] for a while.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct BrowseSlice {
    /// The placements found in this slice.
    pub found: Vec<Placement>,
    /// For `Nth` and `Rank`, how many placements come before the one found.
    pub index: Option<Count>,
    /// A rough share, from 0 to 1, of the most work that the request can take.
    pub progress: f64,
    /// What to run next, unless the request is done.
    pub rest: Option<BrowseRequest>,
}

/// A question about the order of the placements.
///
/// ```
/// use boardcover::{Size, queens::Problem};
/// use boardcover::queens::browse::request::{BrowseCache, BrowseGoal, BrowseRequest};
/// let (problem, mut cache) = (Problem::new(Size::CHESSBOARD)?, BrowseCache::default());
/// let mut ask = |goal| BrowseRequest::new(&problem, 5, goal).run(&mut cache, &mut || false);
/// let last = ask(BrowseGoal::Nth(727.into()))?.found.remove(0).queens;
/// assert_eq!(ask(BrowseGoal::Rank(last.clone()))?.index, Some(727.into()));
/// assert!(ask(BrowseGoal::After { from: last, count: 1 })?.found.is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct BrowseRequest {
    problem: Problem,
    queens: u32,
    goal: BrowseGoal,
    /// Where the last slice stopped.
    #[cfg_attr(feature = "typescript", tsify(optional, type = "unknown"))]
    cursor: Option<(MovePath, NumberingProgress)>,
    /// The same, for a question that is answered from a list of all its placements.
    #[cfg_attr(feature = "typescript", tsify(optional, type = "unknown"))]
    sorted: Option<SortedPlacements>,
}

impl BrowseRequest {
    /// Asks for `goal` among the placements of `queens` queens.
    pub fn new(problem: &Problem, queens: u32, goal: BrowseGoal) -> Self {
        Self { problem: problem.clone(), queens, goal, cursor: None, sorted: None }
    }

    /// Works until the request is done or `out_of_time` says so. Even the shortest slice makes
    /// progress. A placement in the goal that is not one of those counted is refused.
    pub fn run(
        mut self,
        cache: &mut BrowseCache,
        out_of_time: &mut dyn FnMut() -> bool,
    ) -> Result<BrowseSlice, NotAPlacement> {
        let mut walk = OrderWalk::new(Order::new(&self.problem, self.queens).into());
        if self.cursor.is_none()
            && grid::suits(&self.problem, self.queens)
            && let Some(slice) =
                self.look_up(OrderWalk::new(walk.order.clone()), cache, out_of_time)?
        {
            return Ok(slice);
        }
        match self.goal.clone() {
            BrowseGoal::After { from, .. } => {
                self.page(walk, &from, Direction::Forward, out_of_time)
            }
            BrowseGoal::Before { from, .. } => {
                self.page(walk, &from, Direction::Backward, out_of_time)
            }
            BrowseGoal::Nth(index) => {
                Ok(self.number(walk, &Destination::Index(&index), cache, out_of_time))
            }
            BrowseGoal::Rank(queens) => {
                self.find(&mut walk, &queens)?;
                let (target, whole) = (Destination::Leaf(walk.path()), walk.share_before());
                let slice = self.number(OrderWalk::new(walk.order), &target, cache, out_of_time);
                Ok(BrowseSlice { progress: (slice.progress / whole).min(1.0), ..slice })
            }
        }
    }

    fn find(&self, walk: &mut OrderWalk, queens: &Squares) -> Result<(), NotAPlacement> {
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

    /// Answers from a list of all the placements, unless they prove too many for that.
    fn look_up(
        &mut self,
        mut walk: OrderWalk,
        cache: &mut BrowseCache,
        out_of_time: &mut dyn FnMut() -> bool,
    ) -> Result<Option<BrowseSlice>, NotAPlacement> {
        let from = match &self.goal {
            BrowseGoal::After { from, .. } | BrowseGoal::Before { from, .. } if from.is_empty() => {
                None
            }
            BrowseGoal::After { from, .. }
            | BrowseGoal::Before { from, .. }
            | BrowseGoal::Rank(from) => Some(self.find(&mut walk, from).map(|()| walk.path())?),
            BrowseGoal::Nth(_) => None,
        };
        let sorted = match &mut cache.counts_for(&walk.order).sorted {
            Some(sorted) => sorted,
            cached => {
                let progress = self.sorted.get_or_insert_default().fill(&walk, out_of_time);
                if progress < 1.0 {
                    let rest = Some(Self { sorted: self.sorted.take(), ..self.clone() });
                    return Ok(Some(BrowseSlice { progress, rest, ..BrowseSlice::default() }));
                }
                cached.insert(self.sorted.take().unwrap_or_default())
            }
        };
        if sorted.has_given_up {
            return Ok(None);
        }
        let (paths, index) = sorted.answer(&self.goal, from);
        let placement_at = |path: &MovePath| {
            let mut walk = OrderWalk::new(walk.order.clone());
            walk.follow(path);
            Some(Placement::new(&self.problem, walk.order.placement(walk.node()?)?))
        };
        let found = paths.into_iter().filter_map(placement_at).collect();
        Ok(Some(BrowseSlice { found, index, progress: 1.0, rest: None }))
    }

    fn page(
        &mut self,
        mut walk: OrderWalk,
        from: &Squares,
        direction: Direction,
        out_of_time: &mut dyn FnMut() -> bool,
    ) -> Result<BrowseSlice, NotAPlacement> {
        if let Some((path, _)) = &self.cursor {
            walk.follow(path);
        } else if !from.is_empty() {
            self.find(&mut walk, from)?;
            walk.skip(direction);
        }
        let (BrowseGoal::After { count, .. } | BrowseGoal::Before { count, .. }) = &mut self.goal
        else {
            unreachable!("only these goals ask for a page");
        };
        let mut found = Vec::new();
        let mut is_late = false;
        while *count > 0 && !walk.is_over() {
            if is_late {
                let before = walk.share_before();
                let progress = if direction == Direction::Forward { before } else { 1.0 - before };
                return Ok(BrowseSlice {
                    found,
                    progress,
                    ..self.pause(&walk, NumberingProgress::default())
                });
            }
            if let Some(queens) = walk.step(direction) {
                found.push(Placement::new(&self.problem, queens));
                *count -= 1;
            }
            is_late = out_of_time();
        }
        Ok(BrowseSlice { found, progress: 1.0, ..BrowseSlice::default() })
    }

    fn number(
        &mut self,
        mut walk: OrderWalk,
        target: &Destination,
        cache: &mut BrowseCache,
        out_of_time: &mut dyn FnMut() -> bool,
    ) -> BrowseSlice {
        let (path, mut numbering) = self.cursor.take().unwrap_or_default();
        let counts = cache.counts_for(&walk.order);
        walk.follow(&path);
        while !walk.is_over() && !numbering.step(&mut walk, target, counts, out_of_time) {
            if !walk.is_over() && out_of_time() {
                return self.pause(&walk, numbering);
            }
        }
        let queens = walk.node().and_then(|node| walk.order.placement(node));
        BrowseSlice {
            index: queens.is_some().then_some(numbering.before),
            found: queens.into_iter().map(|it| Placement::new(&self.problem, it)).collect(),
            progress: 1.0,
            rest: None,
        }
    }

    fn pause(&self, walk: &OrderWalk, numbering: NumberingProgress) -> BrowseSlice {
        let rest = Self { cursor: Some((walk.path(), numbering)), ..self.clone() };
        BrowseSlice { progress: walk.share_before(), rest: Some(rest), ..BrowseSlice::default() }
    }
}

impl Placement {
    fn new(problem: &Problem, queens: Squares) -> Self {
        Self { class_size: symmetry_class(problem.size(), &queens).len() as u32, queens }
    }
}
