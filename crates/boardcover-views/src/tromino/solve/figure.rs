//! A board's tiling or its counts as a picture, at any zoom. Only what is in sight is computed.

use boardcover::{
    Count, Square,
    tromino::{Board, Laid, Piece, tiling::Recipe},
};
use serde::Serialize;
use tsify::Tsify;

use super::{Look, Numbering, colours, holes, overview};
use crate::{
    scene::{Frame, Paint, Path, Role, Scene, Surface},
    tromino::{
        argument::{Argument, draw_argument},
        picture::{self, visible_region},
    },
};

/// The least side of a square, in CSS pixels, at which single pieces are drawn.
pub(super) const LEAST_DETAILED_CELL: f64 = 4.5;

/// A picture, and how to read it.
#[derive(Clone, Debug, PartialEq)]
pub struct TilingFigure {
    pub scene: Scene,
    pub legend: Legend,
    /// How many times larger than life its pieces or bricks are drawn: above 1 when zoomed out.
    pub scale: u32,
    /// Why the board has no tiling, if that is drawn.
    pub argument: Option<Argument>,
}

/// What a figure's colours mean.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Legend {
    Blank,
    /// The four shapes, in the order of their numbers.
    Shapes {
        paints: Vec<Paint>,
    },
    /// Consecutive depths, from `first`. Shallower pieces share its paint.
    Depths {
        first: u32,
        paints: Vec<Paint>,
    },
    /// The ramp runs between the numbers of the first and last pieces in sight.
    Order {
        first: Count,
        last: Count,
    },
    Neighbours,
    /// A rectangle's parts: bricks lying flat, upright bricks and searched patches.
    Parts {
        paints: Vec<Paint>,
    },
    /// The holes that leave a tiling, on a board that has none as it is.
    GoodHoles {
        paint: Paint,
    },
    /// The ramp runs between the fewest and the most tilings that a hole leaves.
    Amounts {
        least: Count,
        most: Count,
    },
}

/// The tiling of `board`, or the holes that would give it one.
pub fn tiling_figure(board: Board, look: Look, surface: Surface) -> TilingFigure {
    let mut figure = TilingFigure::new(board, look, surface);
    match Recipe::of(board) {
        Err(_) => {
            holes::draw_good_holes(&mut figure);
            figure.argument = draw_argument(&mut figure.scene, board);
        }
        Ok(recipe) if figure.scene.frame.css_cell() >= LEAST_DETAILED_CELL => {
            draw_in_detail(&mut figure, &recipe, look);
        }
        Ok(Recipe::Divided(whole)) => overview::draw_recursion(&mut figure, whole, look),
        Ok(Recipe::Parts(parts)) => overview::draw_parts(&mut figure, &parts),
    }
    figure.finish(board, look.numbering)
}

/// The board and its hole alone: the question without its answer.
pub fn question_figure(board: Board, look: Look, surface: Surface) -> TilingFigure {
    let mut figure = TilingFigure::new(board, look, surface);
    picture::draw_board(&mut figure.scene);
    figure.finish(board, look.numbering)
}

/// An outline to lay over a figure: of `piece` if there is one, and otherwise of `square`.
pub fn pointer_scene(frame: Frame, square: Square, piece: Option<Piece>) -> Scene {
    let (mut scene, mut path) = (Scene::new(frame), Path::new());
    match piece {
        _ if frame.css_cell() < LEAST_DETAILED_CELL => {
            if frame.area.contains(frame.centre(square)) {
                path.circle(frame.centre(square), frame.line_width(3.0));
            }
        }
        Some(piece) => path.polygon(&picture::outline(&frame, piece)),
        None => path.rect(frame.clip(frame.rect(square))),
    }
    scene.stroke(path.clone(), Role::Paper, frame.line_width(6.0));
    scene.stroke(path, Role::Ink, frame.line_width(3.0));
    scene
}

impl TilingFigure {
    pub(super) fn new(board: Board, look: Look, surface: Surface) -> Self {
        let scene = Scene::new(Frame::zoomed(board.size(), surface, look.viewport));
        Self { scene, legend: Legend::Blank, scale: 1, argument: None }
    }

    fn finish(mut self, board: Board, numbering: Numbering) -> Self {
        if let Some(hole) = board.hole() {
            let number = (numbering == Numbering::Exercise).then_some(numbering.offset());
            picture::draw_numbered_hole(&mut self.scene, hole, number);
            point_towards(&mut self.scene, hole);
        }
        self.scene.finish_edges();
        self
    }

    pub(super) fn fill_background(&mut self, role: Role) {
        let background = Path::rects([self.scene.frame.area]);
        self.scene.fill(background, role);
    }
}

/// Draws an arrowhead at the edge of the view if `square` is out of sight.
fn point_towards(scene: &mut Scene, square: Square) {
    let frame = scene.frame;
    let (target, length) = (frame.centre(square), frame.line_width(18.0));
    if frame.area.inset(-frame.cell / 2.0).contains(target) {
        return;
    }
    // On a thin board, it lies along the middle.
    let within = |at: f64, low: f64, high: f64| {
        let middle = (low + high) / 2.0;
        at.clamp((low + length).min(middle), (high - length).max(middle))
    };
    let x = within(target.0, frame.area.left, frame.area.right);
    let y = within(target.1, frame.area.top, frame.area.bottom);
    let angle = (target.1 - y).atan2(target.0 - x);
    let at = |(turn, reach): (f64, f64)| {
        let (down, right) = (angle + turn).sin_cos();
        (x + right * reach * length, y + down * reach * length)
    };
    let mut arrow = Path::new();
    arrow.polygon(&[(0.0, 0.85), (2.4, 0.8), (0.0, -0.25), (-2.4, 0.8)].map(at));
    scene.stroke(arrow.clone(), Role::Paper, frame.line_width(4.0));
    scene.fill(arrow, Role::Ink);
}

fn draw_in_detail(figure: &mut TilingFigure, recipe: &Recipe, look: Look) {
    figure.fill_background(Role::Paper);
    let window = visible_region(&figure.scene.frame);
    let pieces = recipe.pieces_within(window);
    let (painted, legend) = colours::paint(recipe, window, &pieces, look);
    picture::draw_pieces(&mut figure.scene, &painted);
    if look.numbering != Numbering::Off {
        let numbered = |laid: &Laid| (laid.piece, laid.number + look.numbering.offset());
        picture::draw_numbers(&mut figure.scene, &pieces.iter().map(numbered).collect::<Vec<_>>());
    }
    figure.legend = legend;
}
