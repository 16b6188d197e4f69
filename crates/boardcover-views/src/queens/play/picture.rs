//! Drawing a position, and writing it as text.

use boardcover::{Square, queens::rules::controllers};

use super::{Heat, QueensPosition, heat::abbreviated};
use crate::{
    queens::picture::{
        chequered, draw_fixed_marks, draw_focus, draw_lines, draw_queens, ring, shade,
    },
    scene::{Frame, Label, Paint, Path, RAMP_STEPS, Role, Scene, Surface},
    text::aligned,
};

/// More queens than this on one square are shown by a number.
const MOST_DOTS: usize = 4;
/// In CSS pixels, the smallest square with room for a number and dots.
const ROOMY: f64 = 24.0;

/// What to show on top of a position.
#[derive(Clone, Debug, Default)]
pub struct QueensMarks {
    /// Empty until it is known.
    pub heat: Heat,
    pub hint: Option<Square>,
    /// The square being pointed at.
    pub focus: Option<Square>,
    /// Whether the queens are a placement of the right size.
    pub is_won: bool,
}

/// The queens and their conflicts, a ring on each open square, and on every other square a dot
/// for each queen that controls it.
pub fn scene(position: &QueensPosition, marks: &QueensMarks, surface: Surface) -> Scene {
    let (size, queens) = (position.start.size(), position.start.fixed());
    let mut scene = chequered(Frame::fit(size, surface));
    let heated = draw_heat(&mut scene, &marks.heat);
    let fixed: Vec<Square> =
        queens.iter().copied().filter(|queen| !position.movable.contains(queen)).collect();
    draw_fixed_marks(&mut scene, &fixed);
    let focused = marks.focus.map_or(Vec::new(), |square| draw_focus(&mut scene, queens, square));

    let (mut hot, mut cold) = (Vec::new(), Vec::new());
    for square in size.squares().filter(|square| !queens.contains(square)) {
        let cover = (square, controllers(queens, square).count());
        if heated.contains(&square) { hot.push(cover) } else { cold.push(cover) }
    }
    draw_cover(&mut scene, &cold, 0.0, [Role::Warning, Role::Muted]);
    // The heat's numbers take the middle of their squares.
    let drop = if scene.frame.css_cell() >= ROOMY { 0.3 } else { 0.0 };
    draw_cover(&mut scene, &hot, drop, [Role::PieceInk; 2]);
    draw_heat_numbers(&mut scene, &marks.heat, &heated);

    let clashes = position.clashes();
    let clashing: Vec<Square> = clashes.iter().flat_map(|&(a, b)| [a, b]).collect();
    draw_lines(&mut scene, &clashes, Role::Bad);
    ring(&mut scene, &clashing, Role::Bad);
    let role_of = |queen: &Square| match () {
        () if clashing.contains(queen) => Role::Bad,
        () if marks.is_won => Role::Good,
        () if focused.contains(queen) => Role::Accent,
        () => Role::Ink,
    };
    for role in [Role::Ink, Role::Accent, Role::Good, Role::Bad] {
        let own: Vec<Square> = queens.iter().copied().filter(|it| role_of(it) == role).collect();
        draw_queens(&mut scene, &own, role);
    }
    if let Some(hint) = marks.hint {
        draw_hint(&mut scene, hint);
    }
    scene.finish_edges();
    scene
}

/// Shades the squares that some completion uses, and returns them.
fn draw_heat(scene: &mut Scene, heat: &Heat) -> Vec<Square> {
    let size = scene.frame.size;
    let Some(range) = heat.range(size) else { return Vec::new() };
    let used = size.squares().zip(&heat.0).filter(|(_, count)| !count.is_zero());
    let shades: Vec<_> = used.map(|(square, count)| (square, range.shade(count))).collect();
    let mut outlines = Path::new();
    for paint in (0..RAMP_STEPS).map(Paint::Ramp) {
        let own: Vec<Square> = shades.iter().filter(|it| it.1 == paint).map(|it| it.0).collect();
        shade(scene, &own, paint, 1.0);
        own.iter().for_each(|&square| outlines.rect(scene.frame.rect(square)));
    }
    // The shading hides the chequers, which told the squares apart.
    scene.stroke(outlines, Role::Paper, scene.frame.line_width(1.0));
    shades.into_iter().map(|(square, _)| square).collect()
}

fn draw_heat_numbers(scene: &mut Scene, heat: &Heat, heated: &[Square]) {
    let frame = scene.frame;
    if frame.css_cell() < ROOMY {
        return;
    }
    let label = |&square: &Square| {
        let (x, y) = frame.centre(square);
        Label::new((x, y - frame.cell * 0.05), abbreviated(&heat.0[frame.size.index_of(square)]))
    };
    let labels: Vec<Label> = heated.iter().map(label).collect();
    let longest = labels.iter().map(|label| label.text.len()).max().unwrap_or(0);
    let font = (frame.cell * 0.27).max(12.0 * frame.surface.pixel_ratio);
    scene.label(labels, Role::PieceInk, font.min(frame.cell * 1.35 / longest as f64));
}

/// QueensMarks how many queens control each square, `drop` of a square below its centre.
fn draw_cover(scene: &mut Scene, squares: &[(Square, usize)], drop: f64, roles: [Role; 2]) {
    let frame = scene.frame;
    let radius = (frame.cell * 0.04).max(frame.surface.pixel_ratio).min(frame.cell * 0.1);
    let ring_radius = if drop > 0.0 { radius * 1.5 } else { frame.cell * 0.17 };
    let (mut rings, mut dots, mut numbers) = (Path::new(), Path::new(), Vec::new());
    for &(square, queens) in squares {
        let (x, y) = frame.centre(square);
        let y = y + frame.cell * drop;
        match queens {
            0 => rings.circle((x, y), ring_radius),
            1..=MOST_DOTS => (0..queens).for_each(|dot| {
                let offset = dot as f64 - (queens - 1) as f64 / 2.0;
                dots.circle((x + offset * (radius * 3.2).min(frame.cell / 4.2), y), radius);
            }),
            _ => numbers.push(Label::new((x, y), format!("×{queens}"))),
        }
    }
    scene.stroke(rings, roles[0], (ring_radius * 0.25).max(1.0));
    scene.fill(dots, roles[1]);
    scene.label(numbers, roles[1], frame.cell * if drop > 0.0 { 0.2 } else { 0.32 });
}

fn draw_hint(scene: &mut Scene, hint: Square) {
    let frame = scene.frame;
    let width = frame.line_width((frame.css_cell() / 18.0).max(2.0));
    // Around a small square rather than inside it.
    let inset = if frame.css_cell() < ROOMY { -width } else { width / 2.0 };
    let outline = Path::rects([frame.rect(hint).inset(inset)]);
    // Pale under dark, so that it shows on every shade in both themes.
    scene.stroke(outline.clone(), Role::ToneB, width * 1.6);
    scene.dash(outline, Role::PieceInk, width * 0.7);
}

/// A grid with `Q` for a queen, `.` for an open square, and elsewhere the number of queens that
/// control the square; then a grid of the heat, if there is any.
pub fn text(position: &QueensPosition, heat: &Heat) -> String {
    let (size, queens) = (position.start.size(), position.start.fixed());
    let grid = |cell: &dyn Fn(Square) -> String| {
        let or_queen = |square| if queens.contains(&square) { "Q".into() } else { cell(square) };
        aligned(&size.squares().map(or_queen).collect::<Vec<_>>(), size.cols() as usize)
    };
    let cover = grid(&|square| match controllers(queens, square).count() {
        0 => ".".to_owned(),
        queens => queens.to_string(),
    });
    match heat.range(size) {
        None => cover,
        Some(_) => cover + "\n" + &grid(&|square| heat.0[size.index_of(square)].to_string()),
    }
}
