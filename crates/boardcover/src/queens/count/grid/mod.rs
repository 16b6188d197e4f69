//! A method of its own for very few queens, about half the board's side.
//!
//! The rows and columns that get no queen cross in a grid of squares that only diagonals can
//! control. Nearly every grid needs more diagonals than the queens have, so it pays to choose the
//! grid first, then the diagonals, and the queens last. The empty rows are chosen by splitting
//! branches; the rest is done here in one go.

mod cover;

use self::cover::Covers;
use crate::{
    Size, Square,
    queens::{Problem, bitboard::Bitboard, marks::Diagonals},
    symmetry::Symmetry,
};

/// This bounds the time for one set of rows.
const LONGEST_SIDE: u32 = 20;

/// Whether this is the fastest way to find the placements of `queens` queens.
pub(crate) fn suits(problem: &Problem, queens: u32) -> bool {
    let sides = [problem.size().rows(), problem.size().cols()];
    let [rows, cols] = sides.map(|side| side.saturating_sub(queens));
    // Found by trial: with fewer squares or a shorter rim for each queen, so many grids can be
    // controlled that the usual search wins, or one set of rows takes seconds.
    let is_tight = rows * cols >= 5 * queens && 4 * (rows + cols) >= 5 * queens + 8;
    !problem.allows_attacks()
        && problem.fixed().is_empty()
        && sides[0].max(sides[1]) <= LONGEST_SIDE
        && queens > 0
        && is_tight
}

/// The placements that leave just `empty_rows` without a queen, except that one grid of each
/// symmetry class brings those of the whole class. Over all sets of rows, each comes once.
pub(crate) fn placements(size: Size, queens: u32, empty_rows: u64) -> Vec<Bitboard> {
    let side = size.rows();
    let (mut rows, mut rows_in_turn) = (EmptyLines::default(), Vec::new());
    for turn in (0..side).filter(|&turn| empty_rows >> outside_in(turn, side) & 1 == 1) {
        rows = rows.with(turn, side);
        rows_in_turn.push(outside_in(turn, side));
    }
    if rows.rank < rows.mirrored_rank {
        return Vec::new();
    }
    let top_rank = if size.is_square() { rows.rank } else { u64::MAX };
    let (covers, found) = (Covers::default(), Vec::new());
    let mut search = ColumnSearch { size, queens, rows, rows_in_turn, top_rank, covers, found };
    search.choose_cols(0, size.cols() - queens, EmptyLines::default(), Diagonals::default());
    search.found
}

/// Empty rows, or empty columns. They are chosen in turns, from the outside in.
#[derive(Clone, Copy, Default)]
struct EmptyLines {
    /// A bit for each line.
    set: u64,
    /// A bit for each turn, the first one highest. Of a grid's mirror images, the one searched has
    /// the highest ranks, with the rows' no lower than the columns'. A later turn cannot overturn
    /// such a comparison, so the other images are cut off early.
    rank: u64,
    mirrored_rank: u64,
}

impl EmptyLines {
    fn with(self, turn: u32, side: u32) -> Self {
        let mirrored_turn = (turn ^ 1).min(side - 1);
        Self {
            set: self.set | 1 << outside_in(turn, side),
            rank: self.rank | 1 << (63 - turn),
            mirrored_rank: self.mirrored_rank | 1 << (63 - mirrored_turn),
        }
    }
}

/// The first line, the last, the second, and so on.
fn outside_in(turn: u32, side: u32) -> u32 {
    if turn & 1 == 0 { turn / 2 } else { side - 1 - turn / 2 }
}

/// The light and the dark queens that it takes to control peaceful bishops on these diagonals.
/// A queen has two diagonals, both of her own colour.
fn queens_for_bishops(bishops: Diagonals) -> [u32; 2] {
    [u64::MAX / 3, !(u64::MAX / 3)].map(|colour| (bishops.up & colour).count_ones().div_ceil(2))
}

/// The search for the empty columns that go with one choice of empty rows.
struct ColumnSearch {
    size: Size,
    queens: u32,
    rows: EmptyLines,
    rows_in_turn: Vec<u32>,
    top_rank: u64,
    covers: Covers,
    found: Vec<Bitboard>,
}

impl ColumnSearch {
    /// Adds `left` more columns to `cols`, from turn `from` on.
    ///
    /// Grid squares that share no diagonal, like peaceful bishops, need a diagonal each. `bishops`
    /// holds the diagonals of such a set, which grows fastest if the outer columns come first.
    fn choose_cols(&mut self, from: u32, left: u32, cols: EmptyLines, bishops: Diagonals) {
        let (side, rows) = (self.size.cols(), self.rows.set);
        for turn in from..side + 1 - left {
            let col = outside_in(turn, side);
            let bishops = bishops.with(rows & bishops.missed(col), col);
            if !self.can_control(bishops) {
                continue;
            }
            let cols = cols.with(turn, side);
            if cols.rank >= cols.mirrored_rank && cols.rank <= self.top_rank {
                match left {
                    1 => self.try_grid(cols.set),
                    _ => self.choose_cols(turn + 1, left - 1, cols, bishops),
                }
            }
        }
    }

    fn can_control(&self, bishops: Diagonals) -> bool {
        let [light, dark] = queens_for_bishops(bishops);
        light + dark <= self.queens
    }

    #[inline(never)]
    fn try_grid(&mut self, cols: u64) {
        // Placed row by row, the bishops may well be more. Swapping rows and columns keeps colours.
        let mut bishops = Diagonals::default();
        for &row in &self.rows_in_turn {
            bishops = bishops.with(cols & bishops.missed(row), row);
        }
        if self.can_control(bishops) {
            let least = queens_for_bishops(bishops);
            let placements = self.covers.placements(self.size, self.rows.set, cols, least);
            if !placements.is_empty() {
                self.add_with_images(cols, &placements);
            }
        }
    }

    /// Adds a grid's placements, and their images on each other grid of its class.
    fn add_with_images(&mut self, cols: u64, placements: &[Bitboard]) {
        let size = self.size;
        let is_on_grid = |at: &Square| (self.rows.set >> at.row) & (cols >> at.col) & 1 == 1;
        let grid = size.squares().filter(is_on_grid).map(|at| size.index_of(at)).collect();
        let mut grids = Vec::new();
        for symmetry in Symmetry::all(size) {
            let image = symmetry.image(size, &grid);
            if !grids.contains(&image) {
                grids.push(image);
                self.found.extend(placements.iter().map(|queens| symmetry.image(size, queens)));
            }
        }
    }
}

/// Small boards never choose this method, so it is called directly, for every number of queens.
#[test]
fn every_grid_adds_up_to_the_usual_search() {
    for (rows, cols) in (2..=8).flat_map(|rows| (2..=9).map(move |cols| (rows, cols))) {
        let size = Size::new(rows, cols).unwrap();
        let expected = super::row(&Problem::new(size).unwrap());
        for queens in 1..rows.min(cols) {
            let row_sets = (0..1u64 << rows).filter(|set| set.count_ones() == rows - queens);
            let mut found: Vec<_> =
                row_sets.flat_map(|set| placements(size, queens, set)).collect();
            assert_eq!(expected[queens as usize], found.len() as u64, "{queens} on {size}");
            found.sort();
            assert!(found.is_sorted_by(|a, b| a < b), "{queens} on {size} has repeats");
        }
    }
}
