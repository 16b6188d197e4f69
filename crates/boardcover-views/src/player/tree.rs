//! Every call of a small trace, drawn as a textbook draws it: leaves evenly spaced from the left,
//! and each caller centred above its calls.

use std::f64::consts::PI;

use boardcover::Size;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::scene::{Frame, Label, Path, Point, Role, Scene, Surface};

/// The largest tree that is drawn whole.
pub const MOST_NODES: usize = 2000;

// In CSS pixels.
const FONT: f64 = 12.0;
const LEVEL_HEIGHT: f64 = 54.0;
const LEFT_MARGIN: f64 = 44.0;
const GAP: f64 = 4.0;
const MARK_RADIUS: f64 = 7.0;
/// TeX cannot read a larger coordinate.
const MOST_COORDINATE: f64 = 16_000.0;

/// Why a call of a search made no further call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Ending {
    Solution,
    Cut,
    DeadEnd,
}

/// A call.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct WholeTreeNode {
    /// The index of its caller.
    pub parent: Option<usize>,
    pub depth: usize,
    pub label: String,
    pub fill: Role,
    pub ending: Option<Ending>,
    /// The first and the last step at which it is on the path.
    pub steps: (u32, u32),
    /// In CSS pixels.
    pub centre: Point,
}

impl WholeTreeNode {
    pub(crate) fn new(parent: Option<usize>, depth: usize, label: String, step: u32) -> Self {
        let (steps, centre) = ((step, step), (0.0, 0.0));
        Self { parent, depth, label, fill: Role::Paper, ending: None, steps, centre }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct WholeTree {
    /// In the order of the calls.
    pub nodes: Vec<WholeTreeNode>,
    /// What to write beside each depth.
    pub levels: Vec<String>,
    /// Of a node, in CSS pixels.
    pub radius: f64,
    pub width: f64,
    pub height: f64,
}

impl WholeTree {
    pub(crate) fn lay_out(mut nodes: Vec<WholeTreeNode>, level: impl Fn(usize) -> String) -> Self {
        let longest = nodes.iter().map(|node| node.label.chars().count()).max().unwrap_or(0);
        let radius = (longest as f64 * FONT * 0.3 + 3.0).max(11.0).round();
        let deepest = nodes.iter().map(|node| node.depth).max().unwrap_or(0);
        let level_height = LEVEL_HEIGHT.max(3.0 * radius);

        // Going backwards, a node comes after all its calls, of which the first is seen last.
        let mut spans: Vec<Option<(f64, f64)>> = vec![None; nodes.len()];
        let callers = nodes.windows(2).filter(|pair| pair[1].depth > pair[0].depth).count();
        let width = LEFT_MARGIN + (nodes.len() - callers) as f64 * (2.0 * radius + GAP);
        let mut right = width;
        for (index, node) in nodes.iter_mut().enumerate().rev() {
            let x = spans[index].map(|(first, last)| (first + last) / 2.0).unwrap_or_else(|| {
                right -= 2.0 * radius + GAP;
                right + radius
            });
            node.centre = (x, GAP + radius + node.depth as f64 * level_height);
            if let Some(parent) = node.parent {
                spans[parent] = Some((x, spans[parent].map_or(x, |(_, last)| last)));
            }
        }
        let height = deepest as f64 * level_height + 2.0 * (radius + MARK_RADIUS) + 3.0 * GAP;
        Self { nodes, levels: (0..=deepest).map(level).collect(), radius, width, height }
    }

    pub fn scene(&self) -> Scene {
        let scale = (MOST_COORDINATE / self.width).min(1.0);
        let surface =
            Surface { width: self.width * scale, height: self.height * scale, pixel_ratio: scale };
        let mut scene = Scene::new(Frame::bare(Size::CHESSBOARD, surface));
        let at = |(x, y): Point, down: f64| (x * scale, (y + down) * scale);

        let (mut edges, mut circles) = (Path::new(), Path::new());
        for node in &self.nodes {
            circles.circle(at(node.centre, 0.0), self.radius * scale);
            if let Some(parent) = node.parent {
                let from = at(self.nodes[parent].centre, self.radius);
                edges.line(from, at(node.centre, -self.radius));
            }
        }
        scene.stroke(edges, Role::Border, scale);
        for role in [Role::Paper].into_iter().chain(Role::TONES) {
            let (mut discs, mut labels) = (Path::new(), Vec::new());
            for node in self.nodes.iter().filter(|node| node.fill == role) {
                discs.circle(at(node.centre, 0.0), self.radius * scale);
                labels.push(Label::new(at(node.centre, 0.0), &node.label));
            }
            scene.fill(discs, role);
            let ink = if role == Role::Paper { Role::Ink } else { Role::PieceInk };
            scene.label(labels, ink, FONT * scale);
        }
        scene.stroke(circles, Role::Border, scale);

        for (ending, role) in
            [(Ending::Solution, Role::Good), (Ending::Cut, Role::Bad), (Ending::DeadEnd, Role::Ink)]
        {
            let mut marks = Path::new();
            for node in self.nodes.iter().filter(|node| node.ending == Some(ending)) {
                let centre = at(node.centre, self.radius + GAP + MARK_RADIUS);
                draw_mark(&mut marks, ending, centre, MARK_RADIUS * scale);
            }
            if ending == Ending::Solution {
                scene.fill(marks.clone(), role);
            }
            scene.stroke(marks, role, 1.4 * scale);
        }

        let level = |(depth, name)| {
            let node = self.nodes.iter().find(|node| node.depth == depth)?;
            Some(Label::new(at((LEFT_MARGIN / 2.0, node.centre.1), 0.0), name))
        };
        let levels = self.levels.iter().enumerate().filter_map(level).collect();
        scene.label(levels, Role::Muted, FONT * scale);
        scene
    }
}

/// A star, a pair of scissors, or a wall.
fn draw_mark(path: &mut Path, ending: Ending, (x, y): Point, radius: f64) {
    let at = |right: f64, down: f64| (x + right * radius, y + down * radius);
    match ending {
        Ending::Solution => {
            let corner = |index: u32| {
                let (sine, cosine) = (f64::from(index) * PI / 5.0).sin_cos();
                let reach = if index % 2 == 1 { 0.45 } else { 1.0 };
                at(reach * sine, -reach * cosine)
            };
            path.polygon(&Vec::from_iter((0..10).map(corner)));
        }
        Ending::Cut => {
            for side in [-1.0, 1.0] {
                path.line(at(-0.6 * side, -0.9), at(0.4 * side, 0.35));
                path.circle(at(0.6 * side, 0.6), 0.3 * radius);
            }
        }
        Ending::DeadEnd => {
            path.line(at(0.0, -0.8), at(0.0, 0.6));
            path.line(at(-0.7, 0.6), at(0.7, 0.6));
        }
    }
}
