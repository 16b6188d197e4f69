//! Tiling the few small rectangles that no straight cut can divide.

use super::{Piece, Shape, region::Region};
use crate::Square;

/// The first tiling of `region`: always cover the first open square, trying shapes in order.
///
/// The region must have a tiling, and at most 128 squares.
pub(super) fn search(region: Region, hole: Option<Square>) -> Vec<Piece> {
    let mut pieces = Vec::new();
    let covered = hole.and_then(|hole| bit(region, hole)).unwrap_or(0);
    let is_tiled = extend(region, covered, &mut pieces);
    debug_assert!(is_tiled, "{region:?} has no tiling around {hole:?}");
    pieces
}

/// The bit that stands for `square`, in reading order, if it is inside `region`.
fn bit(region: Region, square: Square) -> Option<u128> {
    region.locate(square).map(|Square { row, col }| 1 << (row * region.cols + col))
}

fn extend(region: Region, covered: u128, pieces: &mut Vec<Piece>) -> bool {
    let first_open = covered.trailing_ones();
    if first_open == region.rows * region.cols {
        return true;
    }
    let Square { row, col } = region.at(first_open / region.cols, first_open % region.cols);
    for shape in Shape::ALL {
        // One shape starts at the top right of its box, and the others at the top left.
        let Some(col) = col.checked_sub((shape == Shape::TopLeft).into()) else { continue };
        let piece = Piece { origin: Square::new(row, col), shape };
        let squares = piece.squares().into_iter().map(|square| bit(region, square)).sum();
        if let Some::<u128>(squares) = squares
            && squares & covered == 0
        {
            pieces.push(piece);
            if extend(region, covered | squares, pieces) {
                return true;
            }
            pieces.pop();
        }
    }
    false
}
