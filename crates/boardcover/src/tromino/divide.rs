//! Tiling a 2^k board by divide and conquer.
//!
//! Cut the board into quadrants. One of them has the hole. A piece laid at the centre takes one
//! square from each of the other three, so now all four have a hole, and each is the same
//! problem at half the size.
//!
//! ```text
//! . . . .      . . | . .      2 2 3 3
//! . # . .      . # | 1 .      2 # 1 3
//! . . . .      ----+----      4 1 1 5
//! . . . .      . 1 | 1 .      4 4 5 5
//!              . . | . .
//! ```

use super::{Board, Laid, Piece, Shape};
use crate::Square;

/// One call of the recursion: a 2^k × 2^k part of the board with exactly one square taken.
///
/// ```
/// use boardcover::{Size, Square, tromino::{divide::SubBoard, Board}};
/// let board = Board::new(Size::square(1 << 30)?, Some(Square::new(0, 0)))?;
/// let whole = SubBoard::whole(board).unwrap();
/// let last = whole.piece_at(Square::new((1 << 30) - 1, (1 << 30) - 1)).unwrap();
/// assert_eq!((last.number, last.depth), (384_307_168_202_282_325, 29));
/// # Ok::<(), boardcover::InputError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SubBoard {
    /// Its top left square.
    pub origin: Square,
    /// Its side is 2^k.
    pub k: u32,
    /// The board's own hole, or a square under a piece that was laid earlier.
    pub hole: Square,
    /// The number of its centre piece, which is the first that it lays. Numbers run from 1.
    pub number: u64,
    /// The calls above this one: 0 for the whole board.
    pub depth: u32,
}

impl SubBoard {
    /// The first call, if `board` is a 2^k board with a hole.
    pub fn whole(board: Board) -> Option<Self> {
        let (k, hole) = (board.size().power_of_two()?, board.hole()?);
        Some(Self { origin: Square::new(0, 0), k, hole, number: 1, depth: 0 })
    }

    /// Lays every piece, in the order of their numbers.
    pub fn tile(self, lay: &mut impl FnMut(Laid)) {
        if self.is_only_hole() {
            return;
        }
        lay(self.centre());
        for quadrant in self.quadrants() {
            quadrant.tile(lay);
        }
    }

    /// The piece on `square`, found in k steps without laying any other. The hole has none.
    pub fn piece_at(mut self, square: Square) -> Option<Laid> {
        while !self.is_only_hole() {
            let centre = self.centre();
            if centre.piece.squares().contains(&square) {
                return Some(centre);
            }
            self = self.quadrant(self.quadrant_of(square));
        }
        None
    }

    /// Whether the recursion ends here: a single square is all hole, and has no centre piece
    /// and no quadrants.
    pub fn is_only_hole(self) -> bool {
        self.k == 0
    }

    /// The piece at the centre, open towards the quadrant that has the hole.
    pub fn centre(self) -> Laid {
        let half = self.side() / 2;
        let origin = Square::new(self.origin.row + half - 1, self.origin.col + half - 1);
        let piece = Piece { origin, shape: self.quadrant_of(self.hole) };
        Laid { piece, number: self.number, depth: self.depth }
    }

    /// The four calls that follow: top left, top right, bottom left, bottom right.
    pub fn quadrants(self) -> [Self; 4] {
        Shape::ALL.map(|which| self.quadrant(which))
    }

    /// One quadrant, named like the piece that is open towards it.
    pub fn quadrant(self, which: Shape) -> Self {
        let (half, Square { row: down, col: right }) = (self.side() / 2, which.gap());
        let centre = self.centre().piece;
        let beside_centre = Square::new(centre.origin.row + down, centre.origin.col + right);
        Self {
            origin: Square::new(self.origin.row + down * half, self.origin.col + right * half),
            k: self.k - 1,
            hole: if which == centre.shape { self.hole } else { beside_centre },
            // The centre piece comes first, then all the pieces of the earlier quadrants.
            number: self.number + 1 + which as u64 * piece_count(self.k - 1),
            depth: self.depth + 1,
        }
    }

    /// The quadrant that holds `square`.
    pub fn quadrant_of(self, square: Square) -> Shape {
        let half = self.side() / 2;
        match (square.row < self.origin.row + half, square.col < self.origin.col + half) {
            (true, true) => Shape::TopLeft,
            (true, false) => Shape::TopRight,
            (false, true) => Shape::BottomLeft,
            (false, false) => Shape::BottomRight,
        }
    }

    /// The squares along one edge.
    pub fn side(self) -> u32 {
        1 << self.k
    }

    /// How many pieces it lays, counting those of its quadrants.
    pub fn piece_count(self) -> u64 {
        piece_count(self.k)
    }
}

/// T(k) = 4 T(k − 1) + 1 with T(0) = 0, which is (4^k − 1) / 3.
fn piece_count(k: u32) -> u64 {
    ((1 << (2 * k)) - 1) / 3
}
