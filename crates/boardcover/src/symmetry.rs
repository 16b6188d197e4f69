//! The rotations and reflections of a board.

use crate::{Size, Square, Squares};

/// A rotation or reflection: any of flipping the rows, flipping the columns, then swapping the two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Symmetry(pub(crate) u8);

impl Symmetry {
    pub(crate) const IDENTITY: Self = Self(0);
    pub(crate) const FLIP_ROWS: u8 = 1;
    pub(crate) const FLIP_COLS: u8 = 2;
    const SWAP: u8 = 4;

    /// The eight symmetries of a square board or the four of a rectangle, the identity first.
    pub(crate) fn all(size: Size) -> impl ExactSizeIterator<Item = Self> + Clone {
        (0..if size.is_square() { 8 } else { 4 }).map(Self)
    }

    /// Where `square` goes.
    pub(crate) fn apply(self, size: Size, square: Square) -> Square {
        let has = |part: u8| self.0 & part != 0;
        let row = if has(Self::FLIP_ROWS) { size.rows() - 1 - square.row } else { square.row };
        let col = if has(Self::FLIP_COLS) { size.cols() - 1 - square.col } else { square.col };
        if has(Self::SWAP) { Square::new(col, row) } else { Square::new(row, col) }
    }

    /// [`Symmetry::apply`] for a square given by its index.
    pub(crate) fn apply_to_index(self, size: Size, index: usize) -> usize {
        size.index_of(self.apply(size, size.square_at(index)))
    }
}

/// The different rotations and reflections of `queens` in square order, so that the first one
/// represents the class and the length is the class's size.
///
/// ```
/// use boardcover::{Size, Square, queens::symmetry_class};
/// let class = symmetry_class(Size::CHESSBOARD, &[Square::new(7, 7)]);
/// assert_eq!(class.len(), 4);
/// assert_eq!(class[0].to_string(), "r1c1");
/// ```
pub fn symmetry_class(size: Size, queens: &[Square]) -> Vec<Squares> {
    let image = |symmetry: Symmetry| queens.iter().map(|&it| symmetry.apply(size, it)).collect();
    let mut class: Vec<Squares> = Symmetry::all(size).map(image).collect();
    class.sort_unstable();
    class.dedup();
    class
}
