//! Drawing queens and what they control.

use boardcover::{
    Size, Square,
    queens::{controls, rules::controllers},
};

use crate::{
    scene::{Frame, Paint, Path, Point, Role, Scene, Surface},
    text::aligned,
};

/// The crown's points, from the left one to the middle one, on a square of side 1 around 0.
const CROWN_TIPS: [Point; 3] = [(-0.335, -0.18), (-0.175, -0.275), (0.0, -0.315)];
/// The left half of the crown's outline, from its foot to its middle point.
const CROWN_HALF: [Point; 6] =
    [(-0.215, 0.2), CROWN_TIPS[0], (-0.155, 0.02), CROWN_TIPS[1], (-0.055, -0.01), CROWN_TIPS[2]];
const BASE_HALF: [Point; 3] = [(-0.255, 0.345), (-0.255, 0.295), (-0.215, 0.245)];
const PEARL_RADIUS: f64 = 0.052;

/// A placement, and why it is one: a `focus` on a queen shows her lines, and a `focus` on any
/// other square shows who controls it.
pub fn placement_scene(
    size: Size,
    queens: &[Square],
    fixed: &[Square],
    focus: Option<Square>,
    surface: Surface,
) -> Scene {
    let mut scene = chequered(Frame::fit(size, surface));
    draw_fixed_marks(&mut scene, fixed);
    let involved = focus.map_or(Vec::new(), |square| draw_focus(&mut scene, queens, square));
    let others: Vec<Square> = queens.iter().copied().filter(|it| !involved.contains(it)).collect();
    draw_queens(&mut scene, &others, Role::Ink);
    draw_queens(&mut scene, &involved, Role::Accent);
    scene.finish_edges();
    scene
}

/// A placement with every queen's lines, which between them cross every square.
pub fn lines_scene(size: Size, queens: &[Square], fixed: &[Square], surface: Surface) -> Scene {
    let mut scene = chequered(Frame::fit(size, surface));
    draw_fixed_marks(&mut scene, fixed);
    let lines: Vec<_> = queens.iter().flat_map(|&queen| lines_from(size, queen)).collect();
    draw_lines(&mut scene, &lines, Role::Accent);
    draw_queens(&mut scene, queens, Role::Ink);
    scene.finish_edges();
    scene
}

/// A small picture of a placement.
pub fn thumbnail_scene(size: Size, queens: &[Square], surface: Surface) -> Scene {
    let mut scene = chequered(Frame::bare(size, surface));
    draw_queens(&mut scene, queens, Role::Ink);
    scene
}

/// A board as a line of text a row, with `Q` for a queen and `.` for any other square.
pub fn placement_text(size: Size, queens: &[Square]) -> String {
    let mark = |square| if queens.contains(&square) { "Q" } else { "." }.to_owned();
    aligned(&size.squares().map(mark).collect::<Vec<_>>(), size.cols() as usize)
}

/// An empty chessboard.
pub(crate) fn chequered(frame: Frame) -> Scene {
    Scene::chequered(frame, 0.0)
}

pub(crate) fn shade(scene: &mut Scene, squares: &[Square], paint: impl Into<Paint>, opacity: f64) {
    let path = Path::rects(squares.iter().map(|&square| scene.frame.rect(square)));
    scene.tint(path, paint, opacity);
}

/// Outlines each of `squares` just inside its edge.
pub(crate) fn ring(scene: &mut Scene, squares: &[Square], role: Role) {
    let width = mark_width(&scene.frame);
    let path =
        Path::rects(squares.iter().map(|&square| scene.frame.rect(square).inset(width / 2.0)));
    scene.stroke(path, role, width);
}

/// Joins the centres of each pair of squares.
pub(crate) fn draw_lines(scene: &mut Scene, pairs: &[(Square, Square)], role: Role) {
    let path = Path::of(pairs, |path, &(from, to)| {
        path.line(scene.frame.centre(from), scene.frame.centre(to))
    });
    scene.stroke(path, role, mark_width(&scene.frame));
}

/// Shows that the queens on `fixed` cannot move.
pub(crate) fn draw_fixed_marks(scene: &mut Scene, fixed: &[Square]) {
    shade(scene, fixed, Role::Warning, 0.3);
    ring(scene, fixed, Role::Warning);
}

pub(crate) fn draw_queens(scene: &mut Scene, queens: &[Square], role: Role) {
    let frame = scene.frame;
    let mut path = Path::new();
    for &queen in queens {
        if frame.css_cell() < 9.0 {
            path.circle(frame.centre(queen), frame.cell * 0.42);
        } else {
            trace_queen(&mut path, frame.centre(queen), frame.cell);
        }
    }
    // A pale rim keeps a queen clear of the lines and shading under her.
    if frame.css_cell() >= 20.0 {
        scene.stroke(path.clone(), Role::LightSquare, frame.cell * 0.06);
    }
    scene.fill(path, role);
}

/// Every outline runs clockwise, as circles do, so that overlaps fill rather than cancel.
fn trace_queen(path: &mut Path, (x, y): Point, side: f64) {
    let place = |(right, down): Point| (x + right * side, y + down * side);
    let mirrored = |half: &[Point]| -> Vec<Point> {
        let other_half = half.iter().rev().filter(|point| point.0 != 0.0);
        half.iter().copied().chain(other_half.map(|&(x, y)| (-x, y))).map(place).collect()
    };
    path.polygon(&mirrored(&CROWN_HALF));
    path.polygon(&mirrored(&BASE_HALF));
    for tip in mirrored(&CROWN_TIPS) {
        path.circle(tip, PEARL_RADIUS * side);
    }
}

/// Draws the lines that explain `focus`, and returns the queens that they belong to.
pub(crate) fn draw_focus(scene: &mut Scene, queens: &[Square], focus: Square) -> Vec<Square> {
    let size = scene.frame.size;
    if !queens.contains(&focus) {
        let involved: Vec<Square> = controllers(queens, focus).collect();
        let lines: Vec<_> = involved.iter().map(|&queen| (queen, focus)).collect();
        shade(scene, &[focus], Role::Accent, 0.25);
        ring(scene, &[focus], Role::Accent);
        draw_lines(scene, &lines, Role::Accent);
        return involved;
    }
    let controlled: Vec<Square> = size.squares().filter(|&it| controls(focus, it)).collect();
    shade(scene, &controlled, Role::Accent, 0.2);
    draw_lines(scene, &lines_from(size, focus), Role::Accent);
    vec![focus]
}

/// From `queen` to the edge of the board, in each direction that she moves.
fn lines_from(size: Size, queen: Square) -> Vec<(Square, Square)> {
    let ends_a_line = |square: &Square| {
        let beyond = |from: u32, to: u32| to.wrapping_add_signed(to.cmp(&from) as i32);
        !size.contains(Square::new(beyond(queen.row, square.row), beyond(queen.col, square.col)))
    };
    let controlled = size.squares().filter(|&it| controls(queen, it));
    controlled.filter(ends_a_line).map(|end| (queen, end)).collect()
}

fn mark_width(frame: &Frame) -> f64 {
    frame.line_width((frame.css_cell() / 22.0).clamp(1.0, 3.0))
}

/// A chessboard, to stand in where there is nothing to draw.
pub fn empty_scene(surface: Surface) -> Scene {
    placement_scene(Size::CHESSBOARD, &[], &[], None, surface)
}
