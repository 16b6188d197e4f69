//! The search tree whose leaves, from left to right, are the placements in order.
//!
//! A link without `queens` shows the first leaf, so [`Order::moves`] must never choose or sort
//! differently. Cutting nodes that hold no placement is always safe.

use super::classes::{Standing, Ties};
use crate::{
    Size, Square, Squares,
    queens::{
        Problem,
        bitboard::{AttackTable, Bitboard},
        count::Task,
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
pub(super) struct Node {
    pub queens: Bitboard,
    pub candidates: Bitboard,
    pub open: Bitboard,
    pub left: u32,
    pub standing: Standing,
}

impl Node {
    pub(super) fn is_placement(&self) -> bool {
        self.left == 0 && self.open.is_empty() && self.standing == Standing::First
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
    pub(super) fn root(&self) -> Option<Node> {
        let fixed = Bitboard::of(self.size, self.problem.fixed());
        self.node(fixed, self.table.all() - fixed)
            .filter(|_| obstacle(&self.problem, self.queens).is_none())
    }

    /// The node with `queens` down and the rest to come from `candidates`, if the rules allow it.
    pub(super) fn node(&self, queens: Bitboard, candidates: Bitboard) -> Option<Node> {
        let left = self.queens.checked_sub(queens.len())?;
        let standing =
            if self.problem.is_up_to_symmetry() { Ties::all(self.size) } else { Standing::First };
        let node = Node { queens, candidates, open: self.table.open(&queens), left, standing };
        let is_allowed = self.problem.allows_attacks() || !self.table.has_conflict(&queens);
        is_allowed.then(|| self.settled(node))
    }

    /// The node that the last of `moves` leads to.
    pub(super) fn child(&self, parent: &Node, moves: &[Move]) -> Node {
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

    fn settled(&self, mut node: Node) -> Node {
        if node.left == 0 {
            node.candidates = Bitboard::EMPTY;
        } else if !self.problem.allows_attacks() {
            node.candidates = node.candidates & node.open;
        }
        if let Standing::Tied(ties) = node.standing {
            node.standing = ties.update(self.size, &node.queens, &node.candidates);
        }
        node
    }

    /// The ways on from `node`, in order. Each of its placements lies under exactly one.
    pub(super) fn moves(&self, node: &Node) -> Vec<Move> {
        if node.left == 0 || node.candidates.len() < node.left {
            return Vec::new();
        }
        let Some(choices) = self.narrowest_need(node) else { return Vec::new() };
        match node.standing {
            Standing::NotFirst => Vec::new(),
            Standing::Tied(ties) => ties.moves.to_vec(),
            Standing::First if node.open.is_empty() => {
                choices.iter().map(|index| Move::Place(index as u16)).collect()
            }
            Standing::First => self.by_gain(node, &choices),
        }
    }

    /// The fewest candidates of which one must get a queen; `None` if nothing can be finished.
    fn narrowest_need(&self, node: &Node) -> Option<Bitboard> {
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
    fn gain(&self, node: &Node, index: usize) -> u32 {
        self.table.controllers_among(index, &node.open)
    }

    fn can_cover(&self, node: &Node) -> bool {
        let needed = node.open.len().div_ceil(node.left);
        node.candidates.iter().any(|index| self.gain(node, index) >= needed)
    }

    /// With k queens left, a typical placement has about k² squares open. Steering towards that,
    /// by greed when behind and by thrift when ahead, finds one with hardly a step back.
    fn by_gain(&self, node: &Node, choices: &Bitboard) -> Vec<Move> {
        let greedy = self.problem.allows_attacks() || node.open.len() > node.left * node.left;
        let mut sorted: Vec<(u32, u16)> = Vec::new();
        for index in choices.iter() {
            let gain = self.gain(node, index);
            let key = if greedy { !gain } else { gain };
            sorted.insert(sorted.partition_point(|other| other.0 <= key), (key, index as u16));
        }
        sorted.into_iter().map(|(_, index)| Move::Place(index)).collect()
    }

    /// The counter's task for the placements under `node`, first members or not.
    pub(super) fn counting_task(&self, node: &Node) -> Task {
        let banned = self.squares(&(self.table.all() - node.candidates));
        Task::subtree(&self.problem, self.queens, &self.squares(&node.queens), &banned)
    }

    fn squares(&self, board: &Bitboard) -> Vec<Square> {
        board.iter().map(|index| self.size.square_at(index)).collect()
    }

    pub(super) fn placement(&self, node: &Node) -> Option<Squares> {
        node.is_placement().then(|| self.squares(&node.queens).into())
    }
}
