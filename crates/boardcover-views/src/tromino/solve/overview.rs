//! A tiling from so far away that single pieces would be noise.

use boardcover::{
    Size, Square,
    tromino::{
        Laid, Piece,
        divide::SubBoard,
        rectangle::{Filling, RectanglePart, brick_sides},
        region::Region,
        tiling::descend,
    },
};

use super::{Look, TilingFigure, colours};
use crate::{
    scene::{Frame, Path, Role},
    tromino::picture::{self, visible_region},
};

/// The least side, in CSS pixels, of the block of squares that is drawn as one.
const LEAST_BLOCK: f64 = 10.0;

/// The k of the smallest 2^k block that is large enough to draw.
fn block_k(frame: &Frame) -> u32 {
    ((LEAST_BLOCK / frame.css_cell()).ceil() as u64).next_power_of_two().ilog2().min(30)
}

/// Draws the top levels of the recursion, which are themselves a tiling: three sub-boards and the
/// centre piece that joins them form a large L, which the deeper levels fill exactly.
pub(super) fn draw_recursion(figure: &mut TilingFigure, whole: SubBoard, look: Look) {
    let frame = figure.scene.frame;
    let skipped = block_k(&frame).min(whole.k);
    let hole = Square::new(whole.hole.row >> skipped, whole.hole.col >> skipped);
    let top = SubBoard { k: whole.k - skipped, hole, ..whole };
    figure.scale = 1 << skipped;
    let size = Size::square(top.side()).expect("the side is not 0");
    let blocks = Frame { size, cell: frame.cell * f64::from(figure.scale), ..frame };

    let mut pieces = Vec::new();
    descend(top, visible_region(&blocks), &mut pieces);
    let true_number = |laid: &Laid| {
        let Square { row, col } = laid.piece.origin;
        // The true centre piece lies around the same point as its large L.
        let [row, col] = [row, col].map(|index| ((index + 1) << skipped) - 1);
        let piece = Piece { origin: Square::new(row, col), ..laid.piece };
        whole.piece_at(piece.corner()).map_or(0, |laid| laid.number)
    };
    let (painted, legend) = colours::paint_divided(top, &pieces, look, &true_number);
    figure.legend = legend;
    figure.fill_background(Role::DarkSquare);
    figure.scene.frame = blocks;
    picture::draw_pieces(&mut figure.scene, &painted);
    figure.scene.frame = frame;

    // The cuts into quadrants, heavier for the earlier ones.
    for (stride, width) in [(8, 2.0), (16, 3.0)] {
        let mut cuts = Path::new();
        rule(&mut cuts, &blocks, Region::whole(size), (stride, stride));
        figure.scene.stroke(cuts, Role::PieceInk, frame.line_width(width));
    }
}

/// Draws the parts of a rectangle, ruled in the proportions of their bricks.
pub(super) fn draw_parts(figure: &mut TilingFigure, parts: &[RectanglePart]) {
    let frame = figure.scene.frame;
    figure.scale = 1 << (block_k(&frame) - 1);
    figure.legend = colours::parts_legend();
    let (mut courses, mut borders) = (Path::new(), Path::new());
    for part in parts.iter().filter(|part| part.region.overlap(visible_region(&frame)).is_some()) {
        let Region { origin, rows, cols } = part.region;
        let (rect, mut face) = (frame.clip(frame.block(origin, rows, cols)), Path::new());
        face.rect(rect);
        borders.rect(rect);
        figure.scene.fill(face, colours::part_paint(part));
        if let Filling::Bricks(axis) = part.filling {
            let (height, width) = brick_sides(axis);
            rule(&mut courses, &frame, part.region, (height * figure.scale, width * figure.scale));
        }
    }
    figure.scene.stroke(courses, Role::PieceInk, frame.line_width(0.5));
    // Borders alone would black out a thin board.
    if frame.area.inset(frame.line_width(4.0)).contains(frame.area.centre()) {
        figure.scene.stroke(borders, Role::PieceInk, frame.line_width(2.0));
    }
}

/// Rules the visible part of `region` with a line every so many rows and columns.
fn rule(lines: &mut Path, frame: &Frame, region: Region, (down, across): (u32, u32)) {
    let Some(seen) = region.overlap(visible_region(frame)) else { return };
    let rect = frame.clip(frame.block(seen.origin, seen.rows, seen.cols));
    let (start, end) = (seen.origin, seen.at(seen.rows, seen.cols));
    let inner = |start: u32, end: u32, origin: u32, stride: u32| {
        (origin + (start + 1 - origin).next_multiple_of(stride)..end).step_by(stride as usize)
    };
    for y in inner(start.row, end.row, region.origin.row, down).map(|row| frame.y(row) - 0.5) {
        lines.line((rect.left, y), (rect.right, y));
    }
    for x in inner(start.col, end.col, region.origin.col, across).map(|col| frame.x(col) - 0.5) {
        lines.line((x, rect.top), (x, rect.bottom));
    }
}
