//! The placements for one grid: the sets of diagonals that control it, and the queens on those.

use std::cmp::Reverse;

use crate::{
    Size, Square,
    queens::{
        MAX_SIDE,
        bitboard::{Bitboard, bits},
        marks::Diagonals,
    },
};

const DIAGONALS: usize = 2 * MAX_SIDE as usize;

/// A way to control the grid's squares of one colour. No placement follows two of them.
#[derive(Clone, Copy, Default)]
struct Cover {
    /// Each of these must hold a queen.
    needed: Diagonals,
    /// None of these down diagonals may.
    banned: u64,
}

impl Cover {
    fn queens(self) -> u32 {
        self.needed.down.count_ones().max(self.needed.up.count_ones())
    }
}

/// Memory that each grid reuses.
#[derive(Default)]
pub(super) struct Covers {
    by_colour: [Vec<Cover>; 2],
    downs: Vec<Diagonals>,
}

impl Covers {
    /// The placements with just these empty lines. `least` bounds each colour's queens.
    pub(super) fn placements(
        &mut self,
        size: Size,
        rows: u64,
        cols: u64,
        mut least: [u32; 2],
    ) -> Vec<Bitboard> {
        let queens = size.rows() - rows.count_ones();
        // For each down diagonal, the up diagonals that it meets on the grid.
        let mut crossings = [0u64; DIAGONALS];
        for col in bits(cols) {
            for row in bits(rows) {
                crossings[MAX_SIDE as usize + row - col] |= 1 << (row + col);
            }
        }
        for (colour, covers) in self.by_colour.iter_mut().enumerate() {
            // Each down diagonal of this colour that crosses the grid, the fullest first.
            let downs = (colour..DIAGONALS).step_by(2).filter(|&bit| crossings[bit] != 0);
            self.downs.clear();
            self.downs.extend(downs.map(|bit| Diagonals { down: 1 << bit, up: crossings[bit] }));
            self.downs.sort_by_key(|it| Reverse(it.up.count_ones()));
            covers.clear();
            find_covers(&self.downs, Cover::default(), queens - least[1 - colour], covers);
            let Some(fewest) = covers.iter().map(|cover| cover.queens()).min() else {
                return Vec::new();
            };
            least[colour] = fewest;
        }

        let others = |empty: u64, side: u32| !empty & ((1 << side) - 1);
        let (rows, cols) = (others(rows, size.rows()), others(cols, size.cols()));
        let mut placer = Placer { size, queens: Bitboard::EMPTY, found: Vec::new() };
        for light in &self.by_colour[0] {
            for dark in
                self.by_colour[1].iter().filter(|dark| light.queens() + dark.queens() <= queens)
            {
                let (a, b) = (light.needed, dark.needed);
                let needed = Diagonals { down: a.down | b.down, up: a.up | b.up };
                placer.place(
                    rows,
                    cols,
                    needed,
                    Diagonals { down: light.banned | dark.banned, up: 0 },
                );
            }
        }
        placer.found
    }
}

/// Either a down diagonal holds a queen, or every up diagonal that it meets on the grid does.
fn find_covers(downs: &[Diagonals], mut cover: Cover, queens: u32, covers: &mut Vec<Cover>) {
    for (at, &Diagonals { down, up }) in downs.iter().enumerate() {
        let needed = cover.needed;
        if up & !needed.up == 0 {
            continue;
        }
        if (needed.up | up).count_ones() <= queens {
            let needed = Diagonals { up: needed.up | up, ..needed };
            find_covers(
                &downs[at + 1..],
                Cover { needed, banned: cover.banned | down },
                queens,
                covers,
            );
        }
        if needed.down.count_ones() == queens {
            return;
        }
        cover.needed.down |= down;
    }
    covers.push(cover);
}

struct Placer {
    size: Size,
    queens: Bitboard,
    found: Vec<Bitboard>,
}

impl Placer {
    /// Finds the ways to put a queen in each of `rows` and `cols`, on every `needed` diagonal that is
    /// not `taken` yet, and on none that is.
    fn place(&mut self, rows: u64, cols: u64, needed: Diagonals, mut taken: Diagonals) {
        if cols == 0 {
            return self.found.push(self.queens);
        }
        // With no queen to spare, only the needed diagonals are left.
        let (down, up) = (needed.down & !taken.down, needed.up & !taken.up);
        if down.count_ones() == cols.count_ones() {
            taken.down = !down;
        }
        if up.count_ones() == cols.count_ones() {
            taken.up = !up;
        }
        let (mut reachable, mut narrowest) = (Diagonals::default(), (0, u64::MAX));
        for col in bits(cols) {
            let choices = rows & taken.missed(col as u32);
            reachable = reachable.with(choices, col as u32);
            if choices.count_ones() < narrowest.1.count_ones() {
                narrowest = (col as u32, choices);
            }
        }
        if down & !reachable.down != 0 || up & !reachable.up != 0 {
            return;
        }
        let (col, choices) = narrowest;
        for row in bits(choices) {
            let index = self.size.index_of(Square::new(row as u32, col));
            self.queens.insert(index);
            self.place(rows ^ 1 << row, cols ^ 1 << col, needed, taken.with(1 << row, col));
            self.queens.remove(index);
        }
    }
}
