//! Every placement as fast as possible, in parts that threads can list side by side.

use std::sync::Arc;

use super::{
    classes::ClassRank,
    order::{Order, OrderNode},
    walk::{Direction, OrderWalk},
};
use crate::{
    Size, Square,
    queens::{
        Amount, Problem,
        bitboard::{Bitboard, bits},
        count::{
            Goal, Job, Shard,
            grid::{self, Grids},
        },
        region::OpenRegion,
    },
    symmetry::Symmetry,
};

/// The most queens that a part has left to place, which keeps its list short.
const PART_QUEENS: u32 = 6;

/// A run of placements from [`parts`].
pub struct Part(Source);

enum Source {
    /// Everything under a node, and perhaps the mirror images of each placement found.
    Tree { order: Arc<Order>, node: Box<OrderNode>, with_images: bool },
    /// One part of the counter's grid method.
    GridPart(Arc<Grids>, usize),
}

/// Splits the placements of `queens` queens, or those that `shard` counts, into short runs.
///
/// The runs and their order depend only on the arguments. It is not the order of
/// [`placements`](super::placements).
///
/// ```
/// use boardcover::{Size, queens::{Problem, browse}};
/// let mut lines = Vec::new();
/// for part in browse::parts(&Problem::new(Size::CHESSBOARD)?, 8, None) {
///     part.for_each(&mut |queens| lines.push(queens.to_vec()));
/// }
/// assert_eq!(lines.len(), 92);
/// # Ok::<(), boardcover::InputError>(())
/// ```
pub fn parts(
    problem: &Problem,
    queens: u32,
    shard: Option<Shard>,
) -> impl Iterator<Item = Part> + use<> {
    let parts: Box<dyn Iterator<Item = Part> + Send> = match grid::suits(problem, queens) {
        true => Box::new(grid_parts(problem, queens, shard)),
        false => Box::new(tree_parts(problem, queens, shard)),
    };
    parts
}

fn grid_parts(
    problem: &Problem,
    queens: u32,
    shard: Option<Shard>,
) -> impl Iterator<Item = Part> + use<> {
    let job = Job::new(problem, Goal::Count(Amount::Exactly(queens)));
    let task = shard.map_or_else(|| job.task(), |shard| job.shard(shard));
    let grids = Arc::new(Grids::new(problem, queens, Default::default()));
    task.grid_parts().into_iter().map(move |index| Part(Source::GridPart(grids.clone(), index)))
}

fn tree_parts(
    problem: &Problem,
    queens: u32,
    shard: Option<Shard>,
) -> impl Iterator<Item = Part> + use<> {
    // Finding one placement of each class takes an eighth of the search.
    let by_class = problem.clone().up_to_symmetry(true).ok().filter(|_| shard.is_none());
    let with_images = by_class.is_some() && !problem.is_up_to_symmetry();
    let order = Arc::new(Order::new(by_class.as_ref().unwrap_or(problem), queens));
    let roots = match shard {
        None => order.root().into_iter().collect(),
        Some(shard) => shard_roots(&order, shard),
    };
    roots.into_iter().flat_map(move |root| {
        let mut walk = OrderWalk::under(order.clone(), Some(root));
        let most_left = PART_QUEENS.min(root.left.saturating_sub(2));
        std::iter::from_fn(move || {
            while walk.node()?.left > most_left {
                walk.step(Direction::Forward);
            }
            let node = Box::new(*walk.node()?);
            walk.skip(Direction::Forward);
            Some(Part(Source::Tree { order: walk.order.clone(), node, with_images }))
        })
    })
}

/// The counter lets one branch stand for its mirror images, so a list must take them all.
fn shard_roots(order: &Order, shard: Shard) -> Vec<OrderNode> {
    let size = order.problem.size();
    let fixed = Bitboard::of(size, order.problem.fixed());
    let keeps_fixed = |symmetry: &Symmetry| symmetry.image(size, &fixed) == fixed;
    let job = Job::new(&order.problem, Goal::Count(Amount::Exactly(order.queens)));
    let mut roots = Vec::new();
    for (queens, candidates) in job.shard(shard).branches() {
        let mut images = Vec::new();
        for symmetry in Symmetry::all(size).filter(keeps_fixed) {
            let image = (symmetry.image(size, &queens), symmetry.image(size, &candidates));
            if !images.contains(&image) {
                images.push(image);
                roots.extend(order.node(image.0, image.1));
            }
        }
    }
    roots
}

impl Part {
    /// Calls `visit` with each placement's squares, in square order.
    pub fn for_each(self, visit: &mut dyn FnMut(&[Square])) {
        match self.0 {
            Source::Tree { order, node, with_images } => search(order, *node, with_images, visit),
            Source::GridPart(grids, index) => {
                grids.placements(index).iter().for_each(|it| visit(it))
            }
        }
    }
}

fn search(order: Arc<Order>, node: OrderNode, with_images: bool, visit: &mut dyn FnMut(&[Square])) {
    let mut images = Images::new(order.problem.size(), with_images);
    let (mut walk, mut region) = (OrderWalk::under(order.clone(), Some(node)), OpenRegion::EMPTY);
    while let Some(node) = walk.node() {
        let mut found = |queens: &Bitboard| images.each(queens, visit);
        let is_plain = node.rank == ClassRank::First && !order.problem.allows_attacks();
        if is_plain && node.left >= 2 && matches!(node.open.len(), 1..=64) {
            region.load(&order.table, &node.open, &node.candidates);
            let narrowest = |open, candidates: u64| {
                let controllers = bits(open).map(|bit| region.reach[bit] & candidates);
                controllers.min_by_key(|choices| choices.count_ones()).unwrap_or(0)
            };
            let start = (region.open, region.candidates);
            region.search(start, (0, node.left), &narrowest, &mut |_, added, ways| {
                if ways > 0 && added.count_ones() == node.left {
                    let mut queens = node.queens;
                    bits(added).for_each(|bit| queens.insert(region.indices[bit].into()));
                    found(&queens);
                }
            });
            walk.skip(Direction::Forward);
        } else {
            if node.is_placement() {
                found(&node.queens);
            }
            walk.advance(Direction::Forward);
        }
    }
}

/// Turns a placement into its different images, with buffers that are used again.
struct Images {
    size: Size,
    symmetries: usize,
    images: [Vec<Square>; 8],
}

impl Images {
    fn new(size: Size, with_images: bool) -> Self {
        let symmetries = if with_images { Symmetry::all(size).len() } else { 1 };
        Self { size, symmetries, images: Default::default() }
    }

    fn each(&mut self, queens: &Bitboard, visit: &mut dyn FnMut(&[Square])) {
        let (size, [original, others @ ..]) = (self.size, &mut self.images);
        original.clear();
        original.extend(queens.iter().map(|index| size.square_at(index)));
        visit(original);
        for (at, symmetry) in Symmetry::all(size).take(self.symmetries).skip(1).enumerate() {
            others[at].clear();
            others[at].extend(original.iter().map(|&queen| symmetry.apply(size, queen)));
            others[at].sort_unstable();
            if others[at] != *original && !others[..at].contains(&others[at]) {
                visit(&others[at]);
            }
        }
    }
}
