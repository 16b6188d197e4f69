//! The whole tree, against the trace that it pictures.

use boardcover::{Size, Square, queens::Problem, tromino::Board};
use boardcover_views::{
    player::{Ending, WholeTree},
    queens::steps::{Method, Search, SearchEvent, Walk},
    tromino::steps::{Action, StepOrder, Trace},
};

use crate::queens_reference::{Reference, describe};

fn search(side: u32, queens: u32, method: Method) -> Search {
    Search::new(Problem::new(Size::square(side).unwrap()).unwrap(), queens, method).unwrap()
}

fn endings(tree: &WholeTree, ending: Ending) -> u64 {
    tree.nodes.iter().filter(|node| node.ending == Some(ending)).count() as u64
}

fn assert_nothing_overlaps(tree: &WholeTree) {
    let mut right_edges = vec![0.0; tree.levels.len()];
    for node in &tree.nodes {
        assert!(node.centre.0 - tree.radius > right_edges[node.depth]);
        right_edges[node.depth] = node.centre.0 + tree.radius;
    }
    assert!(right_edges.iter().all(|&edge| edge <= tree.width));
}

#[test]
fn the_classic_search_is_the_plain_recursion() {
    for side in 1..=6 {
        let search = search(side, side, Method::Classic);
        let mut walk = Walk::new(&search);
        let mut steps = vec![describe(walk.event())];
        while walk.forward() {
            steps.push(describe(walk.event()));
        }
        assert_eq!(steps, Reference::steps(Size::square(side).unwrap(), side, Method::Classic));
    }
}

/// Knuth, The Art of Computer Programming 7.2.2: 17 nodes for four queens, and 2,057 for eight.
#[test]
fn the_classic_tree_has_the_published_size() {
    assert_eq!(search(4, 4, Method::Classic).whole_tree().unwrap().nodes.len(), 17);
    let eight = search(8, 8, Method::Classic);
    let mut walk = Walk::new(&eight);
    while walk.forward() {}
    assert_eq!((walk.counters().nodes, walk.counters().solutions), (2057, 92));
    assert_eq!(eight.whole_tree(), None);
}

#[test]
fn a_search_tree_has_a_node_for_each_call() {
    for method in [Method::Exercise, Method::Textbook, Method::Pruned] {
        let search = search(5, 3, method);
        let tree = search.whole_tree().unwrap();
        let mut walk = Walk::new(&search);
        while walk.forward() {
            let step = walk.counters().step as u32;
            let path = tree.nodes.iter().filter(|it| (it.steps.0..=it.steps.1).contains(&step));
            let is_calling =
                matches!(walk.event(), SearchEvent::Place { .. } | SearchEvent::Skip { .. });
            assert_eq!(path.count(), walk.depth() + usize::from(is_calling));
        }
        let totals = walk.counters();
        assert_eq!(tree.nodes.len() as u64, totals.nodes);
        assert_eq!(endings(&tree, Ending::Cut), totals.cuts);
        assert_eq!(endings(&tree, Ending::Solution), totals.solutions);
        assert_nothing_overlaps(&tree);
    }
}

#[test]
fn a_recursion_tree_has_a_node_for_each_piece() {
    let trace = |k: u32| {
        let board = Board::new(Size::square(1 << k).unwrap(), Some(Square::new(0, 1))).unwrap();
        Trace::new(board, StepOrder::DepthFirst).unwrap()
    };
    let tree = trace(6).whole_tree().unwrap();
    assert_eq!(tree.nodes.len(), (64 * 64 - 1) / 3);
    for (laid, node) in (0..).zip(&tree.nodes) {
        let [first, last] =
            [node.steps.0, node.steps.1].map(|step| trace(6).at(step.into()).unwrap().snapshot());
        assert_eq!((first.action, last.action), (Action::Enter, Action::Leave));
        assert_eq!((first.laid, first.path.len()), (laid.into(), node.depth + 1));
        assert_eq!(node.label, (laid + 1).to_string());
    }
    assert_nothing_overlaps(&tree);
    assert_eq!(trace(7).whole_tree(), None);
}
