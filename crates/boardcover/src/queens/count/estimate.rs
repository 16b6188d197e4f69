//! How long a count will take, by Knuth's method: follow a few random paths down the search tree.
//! A node that a path meets with chance p stands for 1 / p nodes.

use super::{Goal, Job, split::Splitter};
use crate::queens::{Amount, Problem};

const PATHS: u32 = 16;
/// Measured on the benchmark's machine. Without attacks, most nodes are met in one-word regions.
const SECONDS_PER_NODE: f64 = 5e-9;
const SECONDS_PER_NODE_WITH_ATTACKS: f64 = 2e-7;
const SECONDS_PER_GRID: f64 = 2e-8;

/// The time that one core takes to count the placements of `queens` queens, within a factor of
/// about ten where that is over a second. It is the same on every machine.
pub fn rough_seconds(problem: &Problem, queens: u32) -> f64 {
    let job = Job::new(problem, Goal::Count(Amount::Exactly(queens)));
    let (root, splitter) = (job.roots()[0], Splitter::new(&job));
    if root.grid_parts.is_some() {
        return splitter.grids().grids() * SECONDS_PER_GRID;
    }
    let (mut random, mut nodes, mut children) = (fastrand::Rng::with_seed(0), 0.0, Vec::new());
    for _ in 0..PATHS {
        // Each child is taken with the chance of its share, so a branch's share is its own chance.
        let mut branch = root;
        while splitter.split(&branch, &mut children).is_none() {
            let mut rest = random.f64() * branch.share;
            let is_taken = |share: f64| {
                rest -= share;
                rest < 0.0
            };
            branch = children[children.iter().map(|it| it.share).position(is_taken).unwrap_or(0)];
            children.clear();
            nodes += 1.0 / branch.share;
        }
    }
    let cost =
        if problem.allows_attacks() { SECONDS_PER_NODE_WITH_ATTACKS } else { SECONDS_PER_NODE };
    nodes / f64::from(PATHS) * cost
}
