//! The four colourings.

use boardcover::{
    Square,
    tromino::{
        Laid, Piece, Shape,
        divide::SubBoard,
        rectangle::{Filling, RectanglePart},
        region::{Axis, Region},
        tiling::Recipe,
    },
};

use super::{Colouring, Legend, Look};
use crate::{
    scene::{Paint, RAMP_STEPS, Role},
    tromino::picture::shape_paint,
};

pub(super) type Painted = Vec<(Piece, Paint)>;

/// How far beyond the window pieces are coloured too, so that panning changes no colour in sight.
const CONTEXT: u32 = 12;

/// Paints `pieces`, those of `recipe` within `window`.
pub(super) fn paint(
    recipe: &Recipe,
    window: Region,
    pieces: &[Laid],
    look: Look,
) -> (Painted, Legend) {
    match (recipe, look.colouring) {
        (Recipe::Divided(whole), _) => paint_divided(*whole, pieces, look, &|laid| laid.number),
        (_, Colouring::Shape) => by_shape(pieces),
        (_, Colouring::Order) => by_order(pieces, look, &|laid| laid.number),
        (_, Colouring::Neighbours) => (contrasting(recipe, window, pieces), Legend::Neighbours),
        (Recipe::Parts(parts), Colouring::Depth) => {
            let paint = |laid: &Laid| {
                let later = parts.partition_point(|part| part.number <= laid.number);
                part_paint(&parts[later - 1])
            };
            (each(pieces, &paint), parts_legend())
        }
    }
}

/// Paints `pieces` of `whole`. The legend cites them by `true_number`.
pub(super) fn paint_divided(
    whole: SubBoard,
    pieces: &[Laid],
    look: Look,
    true_number: &dyn Fn(&Laid) -> u64,
) -> (Painted, Legend) {
    let deepest = whole.k.saturating_sub(1);
    match look.colouring {
        Colouring::Shape => by_shape(pieces),
        Colouring::Order => by_order(pieces, look, true_number),
        Colouring::Depth => {
            // Three pieces in four are the deepest, so they are pale and the rare ones stand out.
            let first = whole.k.saturating_sub(RAMP_STEPS.into());
            let shade = |depth: u32| {
                Paint::ramp(f64::from(deepest - depth) / f64::from(deepest - first).max(1.0))
            };
            let paints = (first..whole.k).map(shade).collect();
            (each(pieces, &|laid| shade(laid.depth)), Legend::Depths { first, paints })
        }
        Colouring::Neighbours => {
            // The deepest pieces have a 2×2 box each, like a chequer, and no two others touch.
            let tone = |laid: &Laid| match laid.piece.origin {
                origin if laid.depth == deepest => (origin.row / 2 + origin.col / 2) as usize % 2,
                _ => 2,
            };
            (each(pieces, &|laid| Role::TONES[tone(laid)].into()), Legend::Neighbours)
        }
    }
}

fn each(pieces: &[Laid], paint: &dyn Fn(&Laid) -> Paint) -> Painted {
    pieces.iter().map(|laid| (laid.piece, paint(laid))).collect()
}

fn by_shape(pieces: &[Laid]) -> (Painted, Legend) {
    let paints = Shape::ALL.map(shape_paint).to_vec();
    (each(pieces, &|laid| shape_paint(laid.piece.shape)), Legend::Shapes { paints })
}

/// Shades by rank among the pieces in sight, since deep in a large board their numbers would all
/// fall on one shade.
fn by_order(pieces: &[Laid], look: Look, true_number: &dyn Fn(&Laid) -> u64) -> (Painted, Legend) {
    let (Some(first), Some(last)) = (pieces.first(), pieces.last()) else {
        return (Vec::new(), Legend::Blank);
    };
    let [first, last] =
        [first, last].map(|laid| (true_number(laid) + look.numbering.offset()).into());
    let shade = |rank: usize| Paint::ramp(rank as f64 / (pieces.len() - 1).max(1) as f64);
    let painted = pieces.iter().enumerate().map(|(rank, laid)| (laid.piece, shade(rank)));
    (painted.collect(), Legend::Order { first, last })
}

/// Gives each piece the first tone that no neighbour has, one shape at a time. Among bricks, pieces
/// of one shape never touch, so a tone depends only on the pieces close by.
fn contrasting(recipe: &Recipe, window: Region, pieces: &[Laid]) -> Painted {
    let context = window.widened(CONTEXT);
    let around = recipe.pieces_within(context);
    let index = |square| context.locate(square).map(|at| (at.row * context.cols + at.col) as usize);
    // A bit for each square's tone, or 0 until it has one.
    let mut tones = vec![0u8; (context.rows * context.cols) as usize];
    for shape in Shape::ALL {
        for laid in around.iter().filter(|laid| laid.piece.shape == shape) {
            let taken = border(laid.piece).filter_map(index).fold(0, |taken, at| taken | tones[at]);
            for at in laid.piece.squares().into_iter().filter_map(index) {
                tones[at] = 1 << taken.trailing_ones();
            }
        }
    }
    each(pieces, &|laid| {
        let tone = index(laid.piece.corner()).map_or(0, |at| tones[at].trailing_zeros());
        Role::TONES[tone as usize % Role::TONES.len()].into()
    })
}

/// The seven squares that share an edge with `piece`, less any above or left of the board.
fn border(piece: Piece) -> impl Iterator<Item = Square> {
    let (corner, gap) = (piece.corner(), piece.shape.gap());
    // Steps from the corner square, along its two arms.
    let steps = [(-1, 0), (-1, 1), (0, -1), (1, -1), (0, 2), (2, 0), (1, 1)];
    steps.into_iter().filter_map(move |(down, right): (i32, i32)| {
        let row = corner.row.checked_add_signed(if gap.row == 1 { down } else { -down })?;
        let col = corner.col.checked_add_signed(if gap.col == 1 { right } else { -right })?;
        Some(Square::new(row, col))
    })
}

pub(super) fn part_paint(part: &RectanglePart) -> Paint {
    let tone = match part.filling {
        Filling::Bricks(Axis::Across) => 0,
        Filling::Bricks(Axis::Down) => 1,
        Filling::Patch(_) => 2,
    };
    Role::TONES[tone].into()
}

pub(super) fn parts_legend() -> Legend {
    Legend::Parts { paints: Role::TONES[..3].iter().map(|&tone| tone.into()).collect() }
}
