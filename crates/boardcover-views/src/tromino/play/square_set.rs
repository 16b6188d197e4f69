//! A set of squares on a board that is small enough to play on.

use boardcover::{
    Square,
    tromino::{Piece, Shape},
};

use super::MAX_PLAY_SIDE;

const SIDE: usize = MAX_PLAY_SIDE as usize;

/// One word for each row, with bit `col` set for each square. A last row stays empty, so that a
/// piece may always look at the row below.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct SquareSet([u16; SIDE + 1]);

impl SquareSet {
    pub(super) fn contains(&self, Square { row, col }: Square) -> bool {
        row.max(col) < MAX_PLAY_SIDE && self.0[row as usize] >> col & 1 == 1
    }

    pub(super) fn toggle(&mut self, square: Square) {
        self.0[square.row as usize] ^= 1 << square.col;
    }

    /// Takes the piece's squares out of the region, or puts them back.
    pub(super) fn toggle_piece(&mut self, piece: Piece) {
        piece.squares().into_iter().for_each(|square| self.toggle(square));
    }

    pub(super) fn holds(&self, piece: Piece) -> bool {
        self.contains(piece.corner()) && piece.squares().iter().all(|&square| self.contains(square))
    }

    pub(super) fn area(&self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum()
    }

    /// The first square in reading order, given that there is none above `row`.
    pub(super) fn first_from(&self, row: u32) -> Option<Square> {
        let row = (row..MAX_PLAY_SIDE).find(|&row| self.0[row as usize] != 0)?;
        Some(Square::new(row, self.0[row as usize].trailing_zeros()))
    }

    pub(super) fn squares(mut self) -> impl Iterator<Item = Square> {
        std::iter::from_fn(move || self.first_from(0).inspect(|&square| self.toggle(square)))
    }

    /// The 16 squares that follow `square` in reading order, one for each column.
    pub(super) fn profile_after(&self, Square { row, col }: Square) -> u16 {
        let up_to_col = u16::MAX >> (MAX_PLAY_SIDE - 1 - col);
        self.0[row as usize] & !up_to_col | self.0[row as usize + 1] & up_to_col
    }

    /// The pieces of `shape` that lie in the region and cover `square`, first by their corner.
    pub(super) fn pieces_over(self, square: Square, shape: Shape) -> impl Iterator<Item = Piece> {
        let in_box = Piece { origin: Square::new(0, 0), shape }.squares();
        in_box.into_iter().filter_map(move |Square { row, col }| {
            let origin = Square::new(square.row.checked_sub(row)?, square.col.checked_sub(col)?);
            Some(Piece { origin, shape })
                .filter(|&piece| self.contains(square) && self.holds(piece))
        })
    }

    /// The parts that no piece can bridge, smallest first.
    pub(super) fn parts(mut self) -> Vec<Self> {
        let mut parts: Vec<Self> = Vec::new();
        while let Some(seed) = self.first_from(0) {
            let (mut part, mut frontier) = (Self::default(), vec![seed]);
            while let Some(square @ Square { row, col }) = frontier.pop() {
                if self.contains(square) {
                    self.toggle(square);
                    part.toggle(square);
                    let around = [
                        (row.wrapping_sub(1), col),
                        (row + 1, col),
                        (row, col.wrapping_sub(1)),
                        (row, col + 1),
                    ];
                    frontier.extend(around.map(|(row, col)| Square { row, col }));
                }
            }
            parts.push(part);
        }
        parts.sort_by_key(Self::area);
        parts
    }
}
