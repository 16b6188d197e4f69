//! The recursion tree: a node for each call, with the number of the piece that it lays.

use boardcover::tromino::divide::SubBoard;

use super::{
    StepOrder, Trace,
    picture::depth_tone,
    trace::{opening_steps, steps_of_call},
};
use crate::player::{MOST_NODES, WholeTree, WholeTreeNode};

impl Trace {
    /// The tree, unless it has too many nodes.
    pub fn whole_tree(self) -> Option<WholeTree> {
        (self.whole.piece_count() <= MOST_NODES as u64).then(|| {
            let mut nodes = Vec::new();
            self.add_call(&mut nodes, self.whole, None, 0);
            WholeTree::lay_out(nodes, |depth| format!("{0}×{0}", self.whole.side() >> depth))
        })
    }

    /// Adds the call on `board`, which is entered at step `first`, and all the calls under it.
    fn add_call(
        self,
        nodes: &mut Vec<WholeTreeNode>,
        board: SubBoard,
        parent: Option<usize>,
        first: u32,
    ) {
        let label = if board.is_only_hole() { String::new() } else { board.number.to_string() };
        let steps = match self.order {
            StepOrder::DepthFirst => (first, first + steps_of_call(board.k) as u32 - 1),
            StepOrder::ByLevel => (2 * board.depth + 1, 2 * board.depth + 2),
        };
        let node = WholeTreeNode::new(parent, board.depth as usize, label, first);
        let index = nodes.len();
        nodes.push(WholeTreeNode { steps, fill: depth_tone(board.depth), ..node });
        if board.k > 1 {
            let start = first + 1 + opening_steps(board.k).len() as u32;
            for (earlier, quadrant) in (0..).zip(board.quadrants()) {
                let first = start + earlier * steps_of_call(quadrant.k) as u32;
                self.add_call(nodes, quadrant, Some(index), first);
            }
        }
    }
}
