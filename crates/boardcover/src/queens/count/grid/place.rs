//! Placing the queens, once it is known which lines must get one.

use super::{COLOURS, LONGEST_SIDE, OpenGrid, Processor};
use crate::{
    Square,
    queens::{
        bitboard::bits,
        marks::{Diagonals, MarkedLines},
    },
};

/// For each row, a bit for each square that may take a queen.
type Candidates = [u32; LONGEST_SIDE];

/// Calls `found` with each way to place the queens of `grid`, so that every `needed` line
/// gets one, no `barred` down diagonal does, and the board is controlled.
pub(super) fn each(
    processor: Processor,
    grid: &OpenGrid,
    needed: MarkedLines,
    barred: u64,
    found: &mut dyn FnMut(&[Square]),
) {
    let diagonals = Diagonals { down: barred, up: 0 };
    let barred = MarkedLines { rows: grid.rows.set, columns: grid.cols.set, diagonals };
    let mut candidates = Candidates::default();
    for row in 0..grid.size.rows() {
        candidates[row as usize] = barred.open_in_row(grid.size, row) as u32;
    }
    let mut placer = Placer { processor, grid, needed, queens: Vec::new(), found };
    placer.place(
        candidates,
        !grid.rows.set & ((1 << grid.size.rows()) - 1),
        MarkedLines::default(),
    );
}

struct Placer<'a> {
    processor: Processor,
    grid: &'a OpenGrid,
    needed: MarkedLines,
    queens: Vec<Square>,
    found: &'a mut dyn FnMut(&[Square]),
}

impl Placer<'_> {
    /// `rows` are those that may have candidates, and `taken` the lines that have a queen.
    fn place(&mut self, candidates: Candidates, rows: u64, taken: MarkedLines) {
        self.processor.run(
            #[inline(always)]
            || self.place_next(candidates, rows, taken),
        );
    }

    #[inline(always)]
    fn place_next(&mut self, mut candidates: Candidates, rows: u64, taken: MarkedLines) {
        let OpenGrid { size, attacks, .. } = *self.grid;
        let left = self.grid.queens - self.queens.len() as u32;
        let unmet = self.needed.combined(taken, |needed, taken| needed & !taken);
        if left == 0 {
            if unmet == MarkedLines::default() && taken.control_everything(size) {
                (self.found)(&self.queens);
            }
            return;
        }
        // In a direction with no queen to spare, only the unmet lines are left.
        let mut barred = unmet.combined(taken, |unmet, taken| match unmet.count_ones() {
            lines if lines > left => u64::MAX,
            lines if lines == left => !unmet,
            _ if attacks => 0,
            _ => taken,
        });
        // The same goes for the diagonals of one colour, since the other takes some of the queens.
        let Diagonals { down, up } = unmet.diagonals;
        let lines = COLOURS.map(|colour| [down, up].map(|set| (set & colour).count_ones()));
        for (colour, (own, other)) in
            COLOURS.into_iter().zip([(lines[0], lines[1]), (lines[1], lines[0])])
        {
            let Some(queens) = left.checked_sub(other[0].max(other[1])) else { return };
            barred.diagonals.down |= if own[0] >= queens { colour & !down } else { 0 };
            barred.diagonals.up |= if own[1] >= queens { colour & !up } else { 0 };
        }
        let (mut reachable, mut narrowest) = (MarkedLines::default(), (u32::MAX, 0));
        for row in bits(rows & !barred.rows) {
            let columns = u64::from(candidates[row]) & barred.open_in_row(size, row as u32);
            candidates[row] = columns as u32;
            reachable = reachable.with_columns(columns, row as u32);
            let choices = if unmet.rows >> row & 1 == 1 { columns.count_ones() } else { u32::MAX };
            narrowest = narrowest.min((choices, row));
        }
        if unmet.combined(reachable, |unmet, reachable| unmet & !reachable)
            != MarkedLines::default()
        {
            return;
        }

        // Some queen must stand on `line`. With every line met, she may stand anywhere.
        let (mut line, lowest) =
            (MarkedLines::default(), |lines: u64| lines & lines.wrapping_neg());
        match unmet {
            MarkedLines { rows: 1.., .. } => line.rows = 1 << narrowest.1,
            MarkedLines { diagonals: Diagonals { down: down @ 1.., .. }, .. } => {
                line.diagonals.down = lowest(down)
            }
            MarkedLines { diagonals: Diagonals { up: up @ 1.., .. }, .. } => {
                line.diagonals.up = lowest(up)
            }
            MarkedLines { columns: columns @ 1.., .. } => line.columns = lowest(columns),
            _ => line.rows = u64::MAX,
        }
        for row in bits(if line.rows == 0 { reachable.rows } else { reachable.rows & line.rows }) {
            for col in bits(u64::from(candidates[row]) & !line.open_in_row(size, row as u32)) {
                let queen = Square::new(row as u32, col as u32);
                candidates[row] ^= 1 << col;
                self.queens.push(queen);
                self.place(candidates, reachable.rows, taken.with(queen));
                self.queens.pop();
            }
        }
    }
}
