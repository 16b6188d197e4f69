//! Drawing one step of a search.

use boardcover::{
    Square,
    queens::rules::{conflicts, controllers, open_squares},
};

use super::{Finding, LineIndices, Method, SearchEvent, Walk, call::SearchCall};
use crate::{
    queens::picture::{chequered, draw_fixed_marks, draw_lines, draw_queens, ring, shade},
    scene::{Frame, Label, Path, Role, Scene, Surface},
};

/// The least side of a square, in CSS pixels, that has room for its diagonals' indices.
const LEAST_INDEXED_CELL: f64 = 44.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    Watching {
        has_indices: bool,
    },
    /// For a student who is to make the next move.
    Asking,
}

impl Walk<'_> {
    /// The board after the last step, with what that step was about marked on it.
    pub(super) fn scene(&self, surface: Surface, purpose: Purpose) -> Scene {
        let (problem, queens) = (&self.search.problem, self.queens());
        let size = problem.size();
        let mut scene = chequered(Frame::fit(size, surface));
        let is_controlled = |&square: &Square| controllers(&queens, square).next().is_some();
        shade(
            &mut scene,
            &size.squares().filter(is_controlled).collect::<Vec<_>>(),
            Role::Accent,
            0.3,
        );
        draw_fixed_marks(&mut scene, problem.fixed());
        if self.search.method == Method::Pruned {
            self.draw_struck(&mut scene, &queens);
        } else if purpose == (Purpose::Watching { has_indices: true }) {
            draw_indices(&mut scene);
        }
        if let Some(row) = self.row_in_hand().filter(|_| purpose == Purpose::Asking) {
            draw_row(&mut scene, row);
        } else if self.depth() > 0 {
            draw_finding(&mut scene, self.top(), &queens);
        }
        let (marked, role) = self.draw_event(&mut scene, &queens);
        let others: Vec<Square> =
            queens.iter().copied().filter(|it| !marked.contains(it)).collect();
        draw_queens(&mut scene, &others, Role::Ink);
        draw_queens(&mut scene, &marked, role);
        scene.finish_edges();
        scene
    }

    /// Crosses out the squares that would be candidates, had they not been tried already.
    fn draw_struck(&self, scene: &mut Scene, queens: &[Square]) {
        let is_free = |square: &Square| match self.search.problem.allows_attacks() {
            true => !queens.contains(square),
            false => controllers(queens, *square).next().is_none(),
        };
        let tried = self.calls[..self.depth()].iter().flat_map(SearchCall::tried);
        cross(scene, &tried.filter(is_free).collect::<Vec<_>>(), Role::Muted);
    }

    /// Marks the square of the step, and returns the queens to pick out, with their colour.
    fn draw_event(&self, scene: &mut Scene, queens: &[Square]) -> (Vec<Square>, Role) {
        match self.event() {
            SearchEvent::Attacked { square, queen, .. } => {
                draw_lines(scene, &[(queen, square)], Role::Bad);
                ring(scene, &[square], Role::Bad);
                cross(scene, &[square], Role::Bad);
                return (vec![queen], Role::Bad);
            }
            SearchEvent::Place { square } => ring(scene, &[square], Role::Ink),
            SearchEvent::Lift { square } => {
                let mut outline = Path::new();
                outline.circle(scene.frame.centre(square), scene.frame.cell * 0.34);
                scene.dash(outline, Role::Ink, scene.frame.line_width(2.0));
            }
            SearchEvent::Examine { finding: Finding::Solution } => {
                return (queens.to_vec(), Role::Good);
            }
            _ => {}
        }
        (Vec::new(), Role::Ink)
    }
}

fn rows(frame: &Frame, first: u32, count: u32) -> Path {
    let rect = frame.block(Square::new(first, 0), count, frame.size.cols());
    Path::rects([rect.inset(frame.line_width(1.0))])
}

/// Boxes the row that is being decided, unless that is past the last.
fn draw_row(scene: &mut Scene, row: u32) {
    let frame = scene.frame;
    if row < frame.size.rows() {
        scene.stroke(rows(&frame, row, 1), Role::Ink, frame.line_width(2.0));
    }
}

/// Shows what `call` is working on, or why it gave up.
fn draw_finding(scene: &mut Scene, call: &SearchCall, queens: &[Square]) {
    let frame = scene.frame;
    let size = frame.size;
    match call.finding {
        Finding::Row { row } => draw_row(scene, row),
        Finding::TooFewRows { rows: 1.. } => {
            let band = rows(&frame, call.node.depth, size.rows() - call.node.depth);
            scene.tint(band.clone(), Role::Bad, 0.15);
            scene.dash(band, Role::Bad, frame.line_width(2.0));
        }
        Finding::SquaresOpen => {
            highlight(scene, &open_squares(size, queens).collect::<Vec<_>>(), Role::Warning);
        }
        Finding::NoCandidate { square } => highlight(scene, &[square], Role::Bad),
        Finding::OpenSquare { square } => {
            highlight(scene, &[square], Role::Warning);
            draw_candidates(scene, call);
        }
        Finding::SpareQueens => draw_candidates(scene, call),
        Finding::FixedConflict => {
            draw_lines(scene, &conflicts(queens).collect::<Vec<_>>(), Role::Bad)
        }
        _ => {}
    }
}

fn highlight(scene: &mut Scene, squares: &[Square], role: Role) {
    shade(scene, squares, role, 0.45);
    ring(scene, squares, role);
}

/// A dot on each candidate that `call` has yet to try.
fn draw_candidates(scene: &mut Scene, call: &SearchCall) {
    let mut dots = Path::new();
    for square in call.branches[call.started..].iter().filter_map(|it| it.choice.queen()) {
        dots.circle(scene.frame.centre(square), scene.frame.cell * 0.16);
    }
    scene.fill(dots, Role::Ink);
}

fn cross(scene: &mut Scene, squares: &[Square], role: Role) {
    let frame = scene.frame;
    let path =
        Path::of(squares, |path, &square| path.cross(frame.rect(square).inset(frame.cell * 0.33)));
    scene.stroke(path, role, (frame.cell * 0.06).max(1.0));
}

/// Writes each square's two diagonal indices in the top corners that those diagonals pass through.
fn draw_indices(scene: &mut Scene) {
    let frame = scene.frame;
    if frame.css_cell() < LEAST_INDEXED_CELL {
        return;
    }
    let font = (frame.css_cell() * 0.17).clamp(11.0, 16.0).round() * frame.surface.pixel_ratio;
    let mut labels = Vec::new();
    for square in frame.size.squares() {
        let (at, corners) =
            (LineIndices::of(frame.size, square), frame.rect(square).inset(font * 0.95));
        labels.push(Label::new((corners.left, corners.top), at.diagonal));
        labels.push(Label::new((corners.right, corners.top), at.anti_diagonal));
    }
    scene.label(labels, Role::Ink, font);
}
