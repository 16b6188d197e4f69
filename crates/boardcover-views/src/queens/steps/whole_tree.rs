//! The whole tree of a small search.

use super::{Choice, Finding, Method, Search, Walk, walk::Phase};
use crate::{
    player::{Ending, MOST_NODES, WholeTree, WholeTreeNode},
    scene::Role,
};

impl Search {
    /// A node for each call, unless there are too many. An attacked square leads to no call.
    pub fn whole_tree(&self) -> Option<WholeTree> {
        let by_row = self.method != Method::Pruned;
        let mut walk = Walk::new(self);
        let mut nodes = vec![WholeTreeNode::new(None, 0, String::new(), 0)];
        let mut current = 0;
        while walk.forward() {
            let (step, call) = (walk.counters.step as u32, walk.top());
            match walk.phase {
                Phase::Enter if nodes.len() == MOST_NODES => return None,
                Phase::Enter => {
                    let label = match call.current().and_then(Choice::queen) {
                        Some(square) if by_row => format!("c{}", square.col + 1),
                        Some(square) => square.to_string(),
                        None => "–".to_owned(),
                    };
                    nodes.push(WholeTreeNode::new(Some(current), walk.depth(), label, step));
                    current = nodes.len() - 1;
                }
                Phase::Examine if call.finding == Finding::Solution => {
                    nodes[current].ending = Some(Ending::Solution);
                    nodes[current].fill = Role::ToneC;
                }
                Phase::Examine if !call.branches.iter().any(|it| it.choice.recurses()) => {
                    let ending = if call.finding.is_cut() { Ending::Cut } else { Ending::DeadEnd };
                    nodes[current].ending = Some(ending);
                }
                Phase::Leave | Phase::Finish => {
                    nodes[current].steps.1 = step - 1;
                    current = nodes[current].parent.unwrap_or(0);
                }
                _ => {}
            }
        }
        let row = |depth| if by_row && depth > 0 { format!("r{depth}") } else { String::new() };
        Some(WholeTree::lay_out(nodes, row))
    }
}
