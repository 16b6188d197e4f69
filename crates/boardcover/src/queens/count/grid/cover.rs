//! The sets of diagonals that control a grid.

use super::{COLOURS, LONGEST_SIDE, OpenGrid, Processor, moments::Moments};
use crate::queens::{
    MAX_SIDE,
    bitboard::bits,
    marks::{Diagonals, MarkedLines},
};

/// A way to control the grid's squares of one colour. No placement follows two of them.
#[derive(Clone, Copy, Default)]
struct Cover {
    /// Each of these must hold a queen.
    needed: Diagonals,
    /// None of these down diagonals may.
    barred: u64,
}

impl Cover {
    #[inline(always)]
    fn queens(self) -> u32 {
        self.needed.down.count_ones().max(self.needed.up.count_ones())
    }
}

/// Memory that each grid reuses.
#[derive(Default)]
pub(super) struct Covers {
    by_colour: [Vec<(Cover, Moments)>; 2],
}

impl Covers {
    /// Calls `visit` for each way to control `grid`, with the lines that must then get a queen and
    /// the down diagonals that must not.
    pub(super) fn each(
        &mut self,
        processor: Processor,
        grid: &OpenGrid,
        visit: &mut dyn FnMut(MarkedLines, u64),
    ) {
        processor.run(
            #[inline(always)]
            || {
                if self.load(grid).is_some() {
                    self.each_pair(grid, visit);
                }
            },
        );
    }

    /// Finds the covers of each colour, unless one has none.
    #[inline(always)]
    fn load(&mut self, grid: &OpenGrid) -> Option<()> {
        let (mut bishops, mut crossing) = (Diagonals::default(), Diagonals::default());
        // With line i at bit 2i, a shift and an AND give the squares on a down diagonal.
        let spread = |lines| bits(lines).fold(0u64, |spread, line| spread | 1 << (2 * line));
        let (rows, cols) = (spread(grid.rows.set), spread(grid.cols.set));
        for row in grid.rows.in_turn(grid.size.rows()) {
            bishops = bishops.with(grid.cols.set & bishops.missed(row), row);
            crossing = crossing.with(grid.cols.set, row);
        }
        let mut least = COLOURS.map(|colour| (bishops.up & colour).count_ones().div_ceil(2));
        for (colour, covers) in self.by_colour.iter_mut().enumerate() {
            // Each down diagonal with the up diagonals that it meets, the fullest first.
            let (mut downs, mut len) = ([Crossings::default(); LONGEST_SIDE], 0);
            for bit in bits(crossing.down & COLOURS[colour]) {
                let shift = (bit as u32).abs_diff(MAX_SIDE);
                let (near, far) = if bit as u32 > MAX_SIDE { (rows, cols) } else { (cols, rows) };
                downs[len] = Crossings::new(bit, (near & far >> (2 * shift)) << shift);
                len += 1;
            }
            downs[..len].sort_unstable();
            covers.clear();
            let queens = grid.queens.checked_sub(least[1 - colour])?;
            find(&downs[..len], queens, covers);
            least[colour] = covers.iter().map(|(cover, _)| cover.queens()).min()?;
        }
        self.by_colour[0].retain(|(cover, _)| cover.queens() + least[1] <= grid.queens);
        for (cover, moments) in self.by_colour.iter_mut().flatten() {
            *moments = Moments::of_diagonals(grid.size, cover.needed);
        }
        Some(())
    }

    /// Joins each light cover with each dark one, if the queens' other diagonals can make up the
    /// rest of their moments.
    #[inline(always)]
    fn each_pair(&self, grid: &OpenGrid, visit: &mut dyn FnMut(MarkedLines, u64)) {
        let (lines, all) = (grid.needed_lines(), grid.moments());
        for (light, of_light) in &self.by_colour[0] {
            for (dark, of_dark) in &self.by_colour[1] {
                let (down, up) =
                    (light.needed.down | dark.needed.down, light.needed.up | dark.needed.up);
                let [downs, ups] =
                    [down, up].map(|set| grid.queens as i32 - set.count_ones() as i32);
                let rest = all.less(*of_light).less(*of_dark);
                if light.queens() + dark.queens() <= grid.queens
                    && rest.squares <= (downs + ups) * Moments::largest_square(grid.size)
                    && (grid.attacks || rest.could_be_of(downs, ups))
                {
                    let needed = MarkedLines { diagonals: Diagonals { down, up }, ..lines };
                    visit(needed, light.barred | dark.barred);
                }
            }
        }
    }
}

/// A down diagonal and the up diagonals that it meets on the grid, in one word that sorts by how
/// many those are, most first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Crossings(u64);

impl Crossings {
    #[inline(always)]
    fn new(down_bit: usize, ups: u64) -> Self {
        Self(u64::from(ups.count_zeros()) << 56 | (down_bit as u64) << 48 | ups)
    }

    fn diagonals(self) -> Diagonals {
        Diagonals { down: 1 << (self.0 >> 48 & 63), up: self.0 & ((1 << 48) - 1) }
    }
}

/// Either a down diagonal holds a queen, or every up diagonal that it meets on the grid does.
#[inline(always)]
fn find(downs: &[Crossings], queens: u32, covers: &mut Vec<(Cover, Moments)>) {
    // The covers still to finish, each with the number of down diagonals that it has settled.
    let (mut stack, mut len) = ([(Cover::default(), 0); LONGEST_SIDE + 1], 1);
    'covers: while len > 0 {
        len -= 1;
        let (mut cover, settled) = stack[len];
        let mut spare = queens - cover.needed.down.count_ones();
        for (at, crossings) in downs.iter().enumerate().skip(settled) {
            let (Diagonals { down, up }, needed) = (crossings.diagonals(), cover.needed);
            let (is_open, up) = (up & !needed.up != 0, up | needed.up);
            stack[len] =
                (Cover { needed: Diagonals { up, ..needed }, barred: cover.barred | down }, at + 1);
            len += usize::from(is_open & (up.count_ones() <= queens));
            cover.needed.down |= down * u64::from(is_open);
            let Some(still_spare) = spare.checked_sub(is_open.into()) else { continue 'covers };
            spare = still_spare;
        }
        covers.push((cover, Moments::default()));
    }
}
