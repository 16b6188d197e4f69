//! A position in the tree, and the ways to move it.

use std::sync::Arc;

use super::order::{Move, Order, OrderNode};
use crate::{Squares, queens::bitboard::Bitboard};

/// Which move was taken at each node from the root down. It means the same on every worker.
pub(super) type MovePath = Vec<u16>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Direction {
    Forward,
    Backward,
}

struct Ancestor {
    node: OrderNode,
    moves: Vec<Move>,
    taken: usize,
}

pub(super) struct OrderWalk {
    pub order: Arc<Order>,
    ancestors: Vec<Ancestor>,
    /// The node to visit next; `None` once the walk has left the tree.
    node: Option<OrderNode>,
}

impl OrderWalk {
    /// A walk that starts at the root.
    pub(super) fn new(order: Arc<Order>) -> Self {
        let root = order.root();
        Self::under(order, root)
    }

    /// A walk that starts at `node` and keeps under it.
    pub(super) fn under(order: Arc<Order>, node: Option<OrderNode>) -> Self {
        Self { node, ancestors: Vec::new(), order }
    }

    pub(super) fn node(&self) -> Option<&OrderNode> {
        self.node.as_ref()
    }

    pub(super) fn is_over(&self) -> bool {
        self.node.is_none()
    }

    pub(super) fn path(&self) -> MovePath {
        self.ancestors.iter().map(|ancestor| ancestor.taken as u16).collect()
    }

    /// Goes down along `path`.
    pub(super) fn follow(&mut self, path: &[u16]) {
        for &taken in path {
            self.descend(|_| Some(taken.into()));
        }
    }

    /// Goes down to the leaf of `queens`, and says whether there is one.
    pub(super) fn find(&mut self, queens: &Bitboard) -> bool {
        let leads_there = |&choice: &Move| match choice {
            Move::Place(index) => queens.contains(index.into()),
            Move::Ban(index) => !queens.contains(index.into()),
        };
        while self.descend(|moves| moves.iter().position(leads_there)) {}
        self.node().is_some_and(|node| node.is_placement() && node.queens == *queens)
    }

    /// Visits one node, and returns the placement that it is, if any.
    pub(super) fn step(&mut self, direction: Direction) -> Option<Squares> {
        let placement = self.order.placement(self.node()?);
        self.advance(direction);
        placement
    }

    /// Goes down from the node if it can, and otherwise on.
    pub(super) fn advance(&mut self, direction: Direction) {
        let first_met = |moves: &[Move]| match direction {
            Direction::Forward => Some(0),
            Direction::Backward => moves.len().checked_sub(1),
        };
        if !self.descend(first_met) {
            self.skip(direction);
        }
    }

    /// Takes the move that `choose` picks, and says whether there was one.
    fn descend(&mut self, choose: impl Fn(&[Move]) -> Option<usize>) -> bool {
        let Some(node) = self.node else { return false };
        let moves = self.order.moves(&node);
        let Some(taken) = choose(&moves).filter(|&taken| taken < moves.len()) else { return false };
        self.node = Some(self.order.child(&node, &moves[..=taken]));
        self.ancestors.push(Ancestor { node, moves, taken });
        true
    }

    /// Passes over the node and everything under it.
    pub(super) fn skip(&mut self, direction: Direction) {
        while let Some(Ancestor { node, moves, taken }) = self.ancestors.last_mut() {
            *taken =
                taken.wrapping_add_signed(if direction == Direction::Forward { 1 } else { -1 });
            if *taken < moves.len() {
                self.node = Some(self.order.child(node, &moves[..=*taken]));
                return;
            }
            self.ancestors.pop();
        }
        self.node = None;
    }

    /// How much of the tree lies before the node, if each node's children were all alike.
    pub(super) fn share_before(&self) -> f64 {
        let within = |below, it: &Ancestor| (it.taken as f64 + below) / it.moves.len() as f64;
        self.ancestors.iter().rev().fold(0.0, within)
    }
}
