//! Sets of diagonals, laid out so that a shift gives those that cross a column.

/// A word has a bit for each diagonal of such a board. It also bounds the time for one set of rows.
pub(super) const LONGEST_SIDE: u32 = 20;
/// The diagonals, in either direction, of the top left corner's colour. `LONGEST_SIDE` is even.
const LIGHT: u64 = u64::MAX / 3;

#[derive(Clone, Copy, Default)]
pub(super) struct Diagonals {
    /// Bit `LONGEST_SIDE + row - col`.
    pub down: u64,
    /// Bit `row + col`.
    pub up: u64,
}

impl Diagonals {
    /// The rows in which `col` lies on none of the diagonals.
    #[inline(always)]
    pub(super) fn missed(self, col: u32) -> u64 {
        !(self.down >> (LONGEST_SIDE - col) | self.up >> col)
    }

    /// These, and the diagonals through `rows` in `col`.
    #[inline(always)]
    pub(super) fn with(self, rows: u64, col: u32) -> Self {
        Self { down: self.down | rows << (LONGEST_SIDE - col), up: self.up | rows << col }
    }

    /// The light and the dark queens that it takes to control peaceful bishops on these diagonals.
    /// A queen has two diagonals, both of her own colour.
    #[inline(always)]
    pub(super) fn queens_for_bishops(self) -> [u32; 2] {
        let (light, dark) = ((self.up & LIGHT).count_ones(), (self.up & !LIGHT).count_ones());
        [(light + 1) >> 1, (dark + 1) >> 1]
    }
}
