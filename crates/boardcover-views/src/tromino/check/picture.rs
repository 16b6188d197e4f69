//! Drawing a judged answer, with its faults marked.

use std::ops::Range;

use boardcover::{
    Square,
    tromino::{
        Piece, Shape,
        check::marked::{Content, Mark, MarkedGrid},
    },
};

use crate::{
    scene::{Frame, Label, Layer, Paint, Path, Role, Scene},
    tromino::picture::{
        LEAST_OUTLINED_CELL, draw_board, draw_hole, draw_pieces, font_size, shape_paint,
    },
};

/// Below this side, in CSS pixels, a square is a dot of colour.
const LEAST_DRAWN_CELL: f64 = LEAST_OUTLINED_CELL * 2.0;
/// The radius of the ring around a fault that is too small to see, in CSS pixels.
const RING_RADIUS: f64 = 10.0;
/// With more rings than this, the faults are plain enough without them.
const MOST_RINGS: usize = 60;
/// The one paint of all pieces when there are faults to find among them.
const CALM: Role = Role::ToneA;
/// A label longer than this is cut short, so that it does not shrink all the others.
const LONGEST_LABEL: usize = 7;

/// The part of the answer in `frame`, with rings on the `picked` squares. Unless it
/// `shows_faults`, it has only the labels, as an exercise.
pub fn scene(marked: MarkedGrid, frame: Frame, picked: &[Square], shows_faults: bool) -> Scene {
    let mut scene = Scene::new(frame);
    draw_board(&mut scene);
    if frame.css_cell() >= LEAST_DRAWN_CELL {
        if shows_faults {
            draw_patches(marked, &mut scene);
        }
        draw_labels(marked, &mut scene, shows_faults);
    } else if shows_faults {
        draw_from_afar(marked, &mut scene);
    }
    let mut rings = Path::new();
    for centre in picked.iter().map(|&square| frame.centre(square)) {
        if frame.area.contains(centre) {
            rings.circle(centre, (frame.cell * 0.42).max(frame.line_width(RING_RADIUS + 4.0)));
        }
    }
    scene.stroke(rings.clone(), Role::Paper, frame.line_width(5.0));
    scene.stroke(rings, Role::Accent, frame.line_width(3.0));
    scene.finish_edges();
    scene
}

/// The pieces in sight, which may reach in from a corner just outside it.
fn pieces_in(marked: MarkedGrid, frame: &Frame) -> Vec<Piece> {
    let around =
        |lines: Range<u32>, count: u32| lines.start.saturating_sub(1)..(lines.end + 1).min(count);
    let mut pieces = Vec::new();
    for row in around(frame.visible_rows(), marked.size().rows()) {
        for col in around(frame.visible_cols(), marked.size().cols()) {
            let mark = marked.mark(Square { row, col });
            if mark.content() == Content::Corner {
                pieces.extend(Piece::from_corner(Square { row, col }, mark.shape()));
            }
        }
    }
    pieces
}

fn draw_patches(marked: MarkedGrid, scene: &mut Scene) {
    let frame = scene.frame;
    let is_calm = marked.has_faulty_square();
    let paint = |piece: Piece| if is_calm { CALM.into() } else { shape_paint(piece.shape) };
    let pieces: Vec<_> =
        pieces_in(marked, &frame).into_iter().map(|piece| (piece, paint(piece))).collect();
    draw_pieces(scene, &pieces);

    let [mut red, mut walls, mut red_walls, mut crosses, mut gone] = [(); 5].map(|()| Path::new());
    for square in frame.visible_squares() {
        let (mark, rect) = (marked.mark(square), frame.clip(frame.rect(square)));
        match (mark.content(), mark.is_faulty()) {
            (Content::Hole, _) => draw_hole(scene, square),
            (Content::Missing, is_faulty) => {
                gone.rect(rect);
                if is_faulty {
                    crosses.cross(frame.clip(frame.rect(square).inset(frame.cell * 0.3)));
                }
            }
            (Content::Loose, false) => add_walls(marked, &frame, square, &mut walls),
            _ => {}
        }
        if mark.is_faulty() {
            red.rect(rect);
            add_walls(marked, &frame, square, &mut red_walls);
        }
    }
    let bold = frame.line_width((frame.css_cell() / 12.0).clamp(1.5, 4.0));
    scene.fill(gone, Role::Paper);
    scene.tint(red, Role::Bad, 0.3);
    scene.stroke(walls, Role::Border, frame.line_width(1.0));
    scene.stroke(red_walls, Role::Bad, bold);
    scene.stroke(crosses, Role::Bad, bold);
}

/// Adds the sides of `square` at which its patch ends.
fn add_walls(marked: MarkedGrid, frame: &Frame, square: Square, walls: &mut Path) {
    let (Square { row, col }, mark) = (square, marked.mark(square));
    let (whole, rect) = (frame.rect(square), frame.clip(frame.rect(square)));
    let alike = |row: u32, col: u32| {
        let other = Some(Square { row, col }).filter(|&other| marked.size().contains(other));
        other.map(|other| marked.mark(other)).filter(|other| other.is_faulty() == mark.is_faulty())
    };
    let joins_left = alike(row, col.wrapping_sub(1)).is_some_and(Mark::joins_right);
    let joins_above = alike(row.wrapping_sub(1), col).is_some_and(Mark::joins_below);
    let joins_right = mark.joins_right() && alike(row, col + 1).is_some();
    let joins_below = mark.joins_below() && alike(row + 1, col).is_some();
    for (is_open, x) in [(joins_left, whole.left), (joins_right, whole.right)] {
        if !is_open && frame.area.contains((x, rect.top)) {
            walls.line((x, rect.top), (x, rect.bottom));
        }
    }
    for (is_open, y) in [(joins_above, whole.top), (joins_below, whole.bottom)] {
        if !is_open && frame.area.contains((rect.left, y)) {
            walls.line((rect.left, y), (rect.right, y));
        }
    }
}

fn draw_labels(marked: MarkedGrid, scene: &mut Scene, is_over_pieces: bool) {
    let frame = scene.frame;
    let (mut on_pieces, mut on_board, mut longest) = (Vec::new(), Vec::new(), 1);
    let (rows, cols) = (frame.visible_rows(), frame.visible_cols());
    for (row, line) in rows.clone().zip(marked.text().lines().skip(rows.start as usize)) {
        for (col, label) in cols.clone().zip(line.split_whitespace().skip(cols.start as usize)) {
            let square = Square { row, col };
            let labels = match marked.mark(square).content() {
                _ if !frame.shows(frame.rect(square).inset(frame.cell * 0.1)) => continue,
                Content::Hole if is_over_pieces => continue,
                Content::Arm | Content::Corner if is_over_pieces => &mut on_pieces,
                _ => &mut on_board,
            };
            let length = label.chars().count();
            let cut = label.chars().take(LONGEST_LABEL - 1).chain(['…']);
            let shown = if length > LONGEST_LABEL { cut.collect() } else { label.to_owned() };
            longest = longest.max(length.min(LONGEST_LABEL));
            labels.push(Label::new(frame.centre(square), shown));
        }
    }
    if let Some(size) = font_size(&frame, longest as u32) {
        scene.label(on_pieces, Role::PieceInk, size);
        scene.label(on_board, Role::Ink, size);
    }
}

/// Draws a dot for each block of squares, which is red if any of them is at fault.
fn draw_from_afar(marked: MarkedGrid, scene: &mut Scene) {
    let frame = scene.frame;
    let (rows, cols) = (frame.visible_rows(), frame.visible_cols());
    let stride = (2.0 / frame.css_cell()).ceil().max(1.0) as u32;
    let columns = (cols.len() as u32).div_ceil(stride);
    // Shapes too small to tell apart would only be noise.
    let is_calm = stride > 1 || marked.has_faulty_square();
    let mut palette: Vec<Paint> = Shape::ALL.map(shape_paint).into();
    palette.extend([CALM, Role::LightSquare, Role::Bad].map(Paint::from));
    let mut cells = vec![0u8; columns as usize * rows.len().div_ceil(stride as usize)];
    let (mut hole, mut faults) = (None, Vec::<Square>::new());
    let reach = (RING_RADIUS / frame.css_cell()) as u32;
    for square in frame.visible_squares() {
        let mark = marked.mark(square);
        let is_near = |other: &Square| {
            other.row.abs_diff(square.row).max(other.col.abs_diff(square.col)) <= reach
        };
        if mark.is_faulty() && faults.len() <= MOST_RINGS && !faults.iter().any(is_near) {
            faults.push(square);
        }
        if mark.content() == Content::Hole {
            hole = Some(square);
        }
        let paint = match mark.content() {
            _ if mark.is_faulty() => 6,
            Content::Missing | Content::Loose => 5,
            _ if is_calm => 4,
            _ => mark.shape() as u8,
        };
        let cell =
            (square.row - rows.start) / stride * columns + (square.col - cols.start) / stride;
        cells[cell as usize] = cells[cell as usize].max(paint);
    }
    scene.layers.push(Layer::Raster { rect: frame.area, columns, palette, cells });
    hole.into_iter().for_each(|hole| draw_hole(scene, hole));
    let mut rings = Path::new();
    for &fault in faults.iter().filter(|_| faults.len() <= MOST_RINGS) {
        rings.circle(frame.centre(fault), frame.line_width(RING_RADIUS));
    }
    scene.stroke(rings.clone(), Role::Paper, frame.line_width(5.0));
    scene.stroke(rings, Role::Bad, frame.line_width(3.0));
}
