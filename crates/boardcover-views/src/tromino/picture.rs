//! Drawing boards and pieces, for every tromino view.
//!
//! Draw the board, then pieces, their numbers and the hole, and end with
//! [`Scene::finish_edges`]. Whatever lies outside the frame's visible area is cut off.

use boardcover::{
    Square,
    tromino::{Piece, Shape, region::Region},
};

use crate::scene::{DIGIT_WIDTH, Frame, Label, Paint, Path, Point, Rect, Role, Scene};

/// The least side of a square, in CSS pixels, at which a single piece can be made out.
pub(crate) const LEAST_OUTLINED_CELL: f64 = 4.0;
/// The least side of a square, in widths of an outline, at which outlines do not drown the colours.
const LEAST_CELL_IN_OUTLINES: f64 = 7.0;
/// The least side in CSS pixels at which pieces stand apart, each within its own outline.
const LEAST_SPACED_CELL: f64 = 18.0;
const LEAST_FONT_SIZE: f64 = 8.0;
const LARGEST_FONT_SIZE: f64 = 30.0;

/// Draws the board with nothing on it.
pub(crate) fn draw_board(scene: &mut Scene) {
    *scene = Scene::chequered(scene.frame, LEAST_OUTLINED_CELL * 2.0);
}

/// Draws the hole, with a ring around it when it is too small to find by itself.
pub(crate) fn draw_hole(scene: &mut Scene, hole: Square) {
    draw_numbered_hole(scene, hole, None);
}

/// The same, with any `number` in place of its cross where that fits.
pub(crate) fn draw_numbered_hole(scene: &mut Scene, hole: Square, number: Option<u64>) {
    let frame = scene.frame;
    let (rect, centre) = (frame.rect(hole), frame.centre(hole));
    let (mut square, mut mark) = (Path::new(), Path::new());
    if frame.css_cell() < LEAST_OUTLINED_CELL * 2.0 {
        if frame.area.contains(centre) {
            let ring = frame.line_width(7.0);
            mark.circle(centre, ring);
            square.circle(centre, (frame.cell / 2.0).max(ring / 3.0));
        }
        scene.fill(mark.clone(), Role::Paper);
        scene.stroke(mark, Role::Ink, frame.line_width(2.0));
        return scene.fill(square, Role::Ink);
    }
    square.rect(frame.clip(rect));
    scene.fill(square, Role::Hole);
    let cross = rect.inset(frame.cell * 0.34);
    if !frame.shows(cross) {
        return;
    }
    if let Some((number, size)) = number.zip(font_size(&frame, 2)) {
        return scene.label(vec![Label::new(centre, number)], Paint::Ramp(0), size);
    }
    mark.cross(cross);
    scene.stroke(mark, Paint::Ramp(0), (frame.cell * 0.05).max(frame.line_width(1.0)));
}

/// Draws each piece as one outlined L in its paint.
pub(crate) fn draw_pieces(scene: &mut Scene, pieces: &[(Piece, Paint)]) {
    let frame = scene.frame;
    let mut fills: Vec<(Paint, Path)> = Vec::new();
    let mut outlines = Path::new();
    for &(piece, paint) in pieces {
        let known = fills.iter().position(|(other, _)| *other == paint);
        let index = known.unwrap_or_else(|| {
            fills.push((paint, Path::new()));
            fills.len() - 1
        });
        let outline = outline(&frame, piece);
        fills[index].1.polygon(&outline);
        if frame.cell >= LEAST_CELL_IN_OUTLINES * outline_width(&frame) {
            outlines.polygon(&outline);
        }
    }
    for (paint, path) in fills {
        scene.fill(path, paint);
    }
    scene.stroke(outlines, Role::PieceInk, outline_width(&frame));
}

/// The six corners of a piece as it is drawn, for outlining or tinting it.
pub(crate) fn outline(frame: &Frame, piece: Piece) -> [Point; 6] {
    let half_line = outline_width(frame) / 2.0;
    // Either way the line falls on whole pixels: inside the piece, or shared with its neighbour.
    let (inset, shift) = if frame.css_cell() >= LEAST_SPACED_CELL {
        ((frame.cell * 0.025).round().min(frame.line_width(3.0)) + half_line, 0.0)
    } else {
        (0.0, half_line.fract())
    };
    // Along each axis: the corner square's outer edge, the notch, and the end of the arm.
    let stops = |[low, middle, high]: [f64; 3], gap: u32| match gap {
        0 => [high - inset, middle + inset, low + inset],
        _ => [low + inset, middle - inset, high - inset],
    };
    let (Square { row, col }, gap) = (piece.origin, piece.shape.gap());
    let xs = stops([0, 1, 2].map(|step| frame.x(col + step) - shift), gap.col);
    let ys = stops([0, 1, 2].map(|step| frame.y(row + step) - shift), gap.row);
    let bounds = frame.area.inset(-shift);
    [(0, 0), (2, 0), (2, 1), (1, 1), (1, 2), (0, 2)].map(|(x, y)| bounds.nearest((xs[x], ys[y])))
}

fn outline_width(frame: &Frame) -> f64 {
    frame.line_width(if frame.css_cell() >= LEAST_SPACED_CELL / 2.0 { 1.0 } else { 0.5 })
}

/// Writes each piece's number on its corner square, or along its level arm if the longest needs
/// two squares, or not at all.
pub(crate) fn draw_numbers(scene: &mut Scene, numbers: &[(Piece, u64)]) {
    let frame = scene.frame;
    let largest = numbers.iter().map(|&(_, number)| number).max().unwrap_or(0);
    let digits = largest.max(1).ilog10() + 1;
    let in_corner = font_size(&frame, digits).filter(|&size| size >= frame.line_width(10.0));
    let Some(size) = in_corner.or(font_size(&frame, digits.div_ceil(2))) else { return };
    let labels = numbers.iter().filter_map(|&(piece, number)| {
        let (x, y) = frame.centre(piece.corner());
        let x = if in_corner.is_some() { x } else { frame.x(piece.origin.col + 1) };
        let label = Label::new((x, y), number);
        let (across, up) = (label.text.len() as f64 * DIGIT_WIDTH * size / 2.0, size / 2.0);
        let room = Rect { left: x - across, top: y - up, right: x + across, bottom: y + up };
        frame.shows(room).then_some(label)
    });
    scene.label(labels.collect(), Role::PieceInk, size);
}

/// The size at which so many characters fit in a square, unless it is too small to read.
pub(crate) fn font_size(frame: &Frame, characters: u32) -> Option<f64> {
    let fitting = frame.css_cell() * (0.8 / (f64::from(characters) * DIGIT_WIDTH)).min(0.45);
    (fitting >= LEAST_FONT_SIZE)
        .then(|| fitting.min(LARGEST_FONT_SIZE).floor() * frame.surface.pixel_ratio)
}

/// The paint of a shape, wherever pieces are coloured by shape.
pub(crate) fn shape_paint(shape: Shape) -> Paint {
    Role::TONES[shape as usize].into()
}

/// The squares that are at least partly in sight.
pub(crate) fn visible_region(frame: &Frame) -> Region {
    let (rows, cols) = (frame.visible_rows(), frame.visible_cols());
    let origin = Square::new(rows.start, cols.start);
    Region { origin, rows: rows.len() as u32, cols: cols.len() as u32 }
}
