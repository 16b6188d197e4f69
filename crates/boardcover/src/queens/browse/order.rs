//! The search tree whose leaves, from left to right, are the placements in order.
//!
//! A link without `queens` shows the first leaf, so [`Order::moves`] must never choose or sort
//! differently. Cutting nodes that hold no placement is always safe.

use super::classes::{ClassRank, Ties};
use crate::{
    Size, Square, Squares,
    queens::{
        Problem,
        bitboard::{AttackTable, Bitboard},
        count::{Task, task::subtree_task},
        obstacle::obstacle,
    },
};

/// One way on from a node. It also rules out the queens of the moves before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Move {
    Place(u16),
    Ban(u16),
}

/// The placements that hold all of `queens` and take `left` more from `candidates`.
#[derive(Clone, Copy)]
pub(super) struct OrderNode {
    pub queens: Bitboard,
    pub candidates: Bitboard,
    pub open: Bitboard,
    pub left: u32,
    pub rank: ClassRank,
}

impl OrderNode {
    pub(super) fn is_placement(&self) -> bool {
        self.left == 0 && self.open.is_empty() && self.rank == ClassRank::First
    }
}

pub(super) struct Order {
    pub problem: Problem,
    pub queens: u32,
    size: Size,
    pub table: AttackTable,
}

impl Order {
    pub(super) fn new(problem: &Problem, queens: u32) -> Self {
        let size = problem.size();
        Self { problem: problem.clone(), queens, size, table: AttackTable::new(size) }
    }

    /// The whole tree, unless it is plainly empty.
    pub(super) fn root(&self) -> Option<OrderNode> {
        let fixed = Bitboard::of(self.size, self.problem.fixed());
        self.node(fixed, self.table.all() - fixed)
            .filter(|_| obstacle(&self.problem, self.queens).is_none())
    }

    /// The node with `queens` down and the rest to come from `candidates`, if the rules allow it.
    pub(super) fn node(&self, queens: Bitboard, candidates: Bitboard) -> Option<OrderNode> {
        let left = self.queens.checked_sub(queens.len())?;
        let rank =
            if self.problem.is_up_to_symmetry() { Ties::all(self.size) } else { ClassRank::First };
        let node = OrderNode { queens, candidates, open: self.table.open(&queens), left, rank };
        let is_allowed = self.problem.allows_attacks() || !self.table.has_conflict(&queens);
        is_allowed.then(|| self.settled(node))
    }

    /// The node that the last of `moves` leads to.
    pub(super) fn child(&self, parent: &OrderNode, moves: &[Move]) -> OrderNode {
        let mut node = *parent;
        for &(Move::Place(index) | Move::Ban(index)) in moves {
            node.candidates.remove(index.into());
        }
        if let Some(&Move::Place(index)) = moves.last() {
            node.queens.insert(index.into());
            node.open = node.open - self.table.reach(index.into());
            node.left -= 1;
        }
        self.settled(node)
    }

    fn settled(&self, mut node: OrderNode) -> OrderNode {
        if node.left == 0 {
            node.candidates = Bitboard::EMPTY;
        } else if !self.problem.allows_attacks() {
            node.candidates = node.candidates & node.open;
        }
        if let ClassRank::Tied(ties) = node.rank {
            node.rank = ties.update(self.size, &node.queens, &node.candidates);
        }
        node
    }

    /// The ways on from `node`, in order. Each of its placements lies under exactly one.
    pub(super) fn moves(&self, node: &OrderNode) -> Vec<Move> {
        if node.left == 0 || node.candidates.len() < node.left {
            return Vec::new();
        }
        let Some(choices) = self.narrowest_constraint(node) else { return Vec::new() };
        match node.rank {
            ClassRank::NotFirst => Vec::new(),
            ClassRank::Tied(Ties { at, image, .. }) => match node.candidates.contains(at.into()) {
                // The move that favours the placement over its image goes first.
                true => vec![Move::Place(at), Move::Ban(at)],
                false => vec![Move::Ban(image), Move::Place(image)],
            },
            ClassRank::First if node.open.is_empty() => {
                choices.iter().map(|index| Move::Place(index as u16)).collect()
            }
            ClassRank::First => self.by_gain(node, &choices),
        }
    }

    /// The fewest candidates of which one must get a queen; `None` if nothing can be finished.
    fn narrowest_constraint(&self, node: &OrderNode) -> Option<Bitboard> {
        let controllers = |index| (self.table.controllers_among(index, &node.candidates), index);
        let Some((mut fewest, hardest)) = node.open.iter().map(controllers).min() else {
            return Some(node.candidates);
        };
        let mut choices = self.table.reach(hardest) & node.candidates;
        for lines in self.table.lines().iter().filter(|_| !self.problem.allows_attacks()) {
            let usable = lines.iter().map(|&line| line & node.candidates);
            let usable = usable.filter(|line| !line.is_empty());
            let spare_lines = (usable.clone().count() as u32).checked_sub(node.left)?;
            for line in usable.filter(|_| spare_lines == 0) {
                if line.len() < fewest {
                    (fewest, choices) = (line.len(), line);
                }
            }
        }
        (fewest > 0 && self.can_cover(node)).then_some(choices)
    }

    /// How many open squares a queen on `index` would control.
    fn gain(&self, node: &OrderNode, index: usize) -> u32 {
        self.table.controllers_among(index, &node.open)
    }

    fn can_cover(&self, node: &OrderNode) -> bool {
        let needed = node.open.len().div_ceil(node.left);
        node.candidates.iter().any(|index| self.gain(node, index) >= needed)
    }

    /// Sorts `choices` so that a placement of the right size comes early. On the way to a typical
    /// one, about k² squares are open when k queens are left. So with more open than that, the
    /// queens that control most come first, and otherwise those that control fewest.
    fn by_gain(&self, node: &OrderNode, choices: &Bitboard) -> Vec<Move> {
        let greedy = self.problem.allows_attacks() || node.open.len() > node.left * node.left;
        let mut sorted: Vec<usize> = choices.iter().collect();
        let sign = if greedy { -1 } else { 1 };
        sorted.sort_by_cached_key(|&index| sign * i64::from(self.gain(node, index)));
        sorted.into_iter().map(|index| Move::Place(index as u16)).collect()
    }

    /// The counter's task for the placements under `node`, first members or not.
    pub(super) fn counting_task(&self, node: &OrderNode) -> Task {
        let banned = self.squares(&(self.table.all() - node.candidates));
        subtree_task(&self.problem, self.queens, &self.squares(&node.queens), &banned)
    }

    fn squares(&self, board: &Bitboard) -> Vec<Square> {
        board.iter().map(|index| self.size.square_at(index)).collect()
    }

    pub(super) fn placement(&self, node: &OrderNode) -> Option<Squares> {
        node.is_placement().then(|| self.squares(&node.queens).into())
    }
}
