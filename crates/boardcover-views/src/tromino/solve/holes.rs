//! Pictures of what each square would give as the hole.

use boardcover::{
    Count, Square,
    tromino::{Board, obstacle::can_tile},
};

use super::{Legend, Look, TilingFigure};
use crate::{
    scene::{Label, Paint, Path, RAMP_STEPS, Role, Surface},
    tromino::picture,
};

/// Shades the holes that leave a tiling.
pub(super) fn draw_good_holes(figure: &mut TilingFigure) {
    let frame = figure.scene.frame;
    let (size, paint) = (frame.size, Paint::from(Role::ToneC));
    picture::draw_board(&mut figure.scene);
    if !can_tile(size, Some(Square::new(0, 0))) {
        return;
    }
    let (mut good, mut dots) = (Path::new(), Path::new());
    if frame.css_cell() < super::LEAST_DETAILED_CELL && size.rows().min(size.cols()) > 5 {
        // Only a side of 2 or 5 has bad holes, and there are too many squares to visit.
        good.rect(frame.area);
    } else {
        for square in frame.visible_squares().filter(|&square| can_tile(size, Some(square))) {
            let gap = if frame.css_cell() < 12.0 { 0.0 } else { frame.line_width(1.0) };
            good.rect(frame.clip(frame.rect(square).inset(gap)));
            if gap > 0.0 && frame.area.contains(frame.centre(square)) {
                dots.circle(frame.centre(square), frame.cell * 0.06);
            }
        }
    }
    figure.scene.fill(good, paint);
    figure.scene.fill(dots, Role::PieceInk);
    figure.legend = Legend::GoodHoles { paint };
}

/// The heat map of `counts` from [`count_by_hole`](boardcover::tromino::counting::count_by_hole), with the
/// board's own hole outlined. Holes that leave no tiling are not shaded.
pub fn heat_figure(board: Board, look: Look, surface: Surface, counts: &[Count]) -> TilingFigure {
    let mut figure = TilingFigure::new(board, look, surface);
    figure.fill_background(Role::LightSquare);
    let (frame, scene) = (figure.scene.frame, &mut figure.scene);
    // No count on a 14 × 14 board reaches 2^64.
    let amounts: Vec<u64> = counts.iter().map(|count| count.to_u64().unwrap_or(u64::MAX)).collect();
    let least = amounts.iter().copied().filter(|&amount| amount > 0).min().unwrap_or(0);
    let most = amounts.iter().copied().max().unwrap_or(0);
    let font = picture::font_size(&frame, most.max(1).ilog10() + 1);

    let mut shades = vec![Path::new(); RAMP_STEPS.into()];
    let (mut labels, mut zeros) = (Vec::new(), Vec::new());
    for (square, amount) in frame.size.squares().zip(amounts) {
        let rect = frame.rect(square);
        if amount > 0 {
            let share = (amount - least) as f64 / (most - least).max(1) as f64;
            let step = (share * f64::from(RAMP_STEPS - 1)).round() as usize;
            shades[step].rect(frame.clip(rect.inset(frame.line_width(1.0))));
        }
        if frame.shows(rect.inset(frame.cell * 0.1)) {
            if amount > 0 { &mut labels } else { &mut zeros }
                .push(Label::new(rect.centre(), amount));
        }
    }
    for (step, path) in (0..).zip(shades) {
        scene.fill(path, Paint::Ramp(step));
    }
    if let Some(font) = font {
        scene.label(labels, Role::PieceInk, font);
        scene.label(zeros, Role::Ink, font);
    }
    if let Some(hole) = board.hole() {
        let (mut ring, width) = (Path::new(), frame.line_width(4.0));
        ring.rect(frame.clip(frame.rect(hole)));
        scene.stroke(ring, Role::Ink, width);
    }
    scene.finish_edges();
    figure.legend = Legend::Amounts { least: least.into(), most: most.into() };
    figure
}
