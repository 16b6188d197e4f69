//! Counts tilings by trying every piece on the first open square, sharing no code with the crate.

use std::collections::HashMap;

use boardcover::tromino::Board;

/// A piece's other two squares, from its first in reading order.
const PIECES: [[(isize, isize); 2]; 4] =
    [[(0, 1), (1, 0)], [(0, 1), (1, 1)], [(1, 0), (1, 1)], [(1, 0), (1, -1)]];

pub(crate) fn count(board: Board) -> u128 {
    let (mut rows, mut cols) = (board.size().rows() as isize, board.size().cols() as isize);
    let mut hole = board.hole().map(|hole| (hole.row as isize, hole.col as isize));
    // Short rows make positions repeat, so that remembering them pays.
    if cols > rows {
        (rows, cols, hole) = (cols, rows, hole.map(|(row, col)| (col, row)));
    }
    Search { rows, cols, hole, known: HashMap::new() }.count(0, 0)
}

struct Search {
    rows: isize,
    cols: isize,
    hole: Option<(isize, isize)>,
    known: HashMap<(isize, u32), u128>,
}

impl Search {
    /// Bit i of `ahead` says whether square `index + i` is covered.
    fn count(&mut self, index: isize, ahead: u32) -> u128 {
        let (row, col) = (index / self.cols, index % self.cols);
        if row == self.rows {
            return 1;
        }
        if ahead & 1 == 1 || self.hole == Some((row, col)) {
            return self.count(index + 1, ahead >> 1);
        }
        if let Some(&count) = self.known.get(&(index, ahead)) {
            return count;
        }
        let mut count = 0;
        for piece in PIECES {
            let bits = piece.into_iter().map(|(down, right)| {
                let square = (row + down, col + right);
                let is_on_board = square.0 < self.rows && (0..self.cols).contains(&square.1);
                (is_on_board && self.hole != Some(square)).then(|| 1 << (down * self.cols + right))
            });
            if let Some(bits) = bits.sum::<Option<u32>>().filter(|bits| bits & ahead == 0) {
                count += self.count(index + 1, (ahead | bits) >> 1);
            }
        }
        self.known.insert((index, ahead), count);
        count
    }
}
