//! The four searches. Each says what one call finds and which choices it tries, in order.

use boardcover::{
    Size, Square, Squares,
    queens::{
        Amount, MAX_SIDE, Problem,
        marks::{MarkedLines, bits},
        rules::conflicts,
        symmetry_class,
    },
};
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};
use tsify::Tsify;

use super::call::{Choice, Finding, Node, SearchCall};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray, Tsify,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Method {
    /// Skip each row or try each of its columns, and judge only after the last row.
    Exercise,
    /// The same, but judge as soon as M queens stand.
    Textbook,
    /// Take the open square with the fewest candidates, and try each of them.
    Pruned,
    /// N-queens: a queen in every row, so no row is skipped and control needs no test.
    Classic,
}

impl Method {
    /// The methods that can search for placements of `queens` queens.
    pub fn all_for(problem: &Problem, queens: u32) -> Vec<Self> {
        Self::VARIANTS.iter().copied().filter(|it| it.can_search(problem, queens)).collect()
    }

    /// Going row by row never puts two queens in a row, so it cannot allow attacks.
    fn can_search(self, problem: &Problem, queens: u32) -> bool {
        match self {
            Self::Pruned => true,
            _ if problem.allows_attacks() => false,
            Self::Classic => is_n_queens(problem.size(), Amount::Exactly(queens)),
            Self::Exercise | Self::Textbook => true,
        }
    }
}

pub(super) fn is_n_queens(size: Size, amount: Amount) -> bool {
    size.is_square() && amount == Amount::Exactly(size.rows())
}

/// A question, and the method that answers it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Search {
    pub(super) problem: Problem,
    pub(super) queens: u32,
    pub(super) method: Method,
}

/// A set of squares: for each row, a bit for each column.
type Rows = [u64; MAX_SIDE as usize];

impl Search {
    /// The search for placements of `queens` queens, if `method` can make it.
    pub fn new(problem: Problem, queens: u32, method: Method) -> Option<Self> {
        method.can_search(&problem, queens).then_some(Self { problem, queens, method })
    }

    /// The first call, which finds the fixed queens already standing.
    pub(super) fn first_call(&self) -> SearchCall {
        let fixed = self.problem.fixed();
        let marks = MarkedLines::of(fixed);
        let node = Node { marks, placed: fixed.len() as u32, depth: 0 };
        if !self.problem.allows_attacks() && conflicts(fixed).next().is_some() {
            return SearchCall::leaf(node, Finding::FixedConflict);
        }
        self.call(node, &[])
    }

    /// The call on `node`, under the calls that led to it.
    pub(super) fn call(&self, node: Node, callers: &[SearchCall]) -> SearchCall {
        match self.method {
            Method::Exercise | Method::Textbook | Method::Classic => self.row_by_row(node, callers),
            Method::Pruned => self.fewest_candidates(node, callers),
        }
    }

    fn row_by_row(&self, node: Node, callers: &[SearchCall]) -> SearchCall {
        let (size, row) = (self.problem.size(), node.depth);
        let rows_left = size.rows() - row - (node.marks.rows >> row).count_ones();
        if node.placed + rows_left < self.queens {
            return SearchCall::leaf(node, Finding::TooFewRows { rows: rows_left });
        }

        let is_leaf = match self.method {
            Method::Textbook => node.placed >= self.queens,
            _ => row == size.rows(),
        };
        if is_leaf {
            return SearchCall::leaf(node, self.judge(node, callers));
        }

        let open = node.marks.open_in_row(size, row);
        let columns = (0..size.cols()).map(|col| {
            let square = Square::new(row, col);
            if open >> col & 1 == 1 {
                Choice::Place { square }
            } else {
                Choice::Attacked { square }
            }
        });
        // The classic search skips only a row that has a fixed queen.
        let may_skip = self.method != Method::Classic || node.marks.rows >> row & 1 == 1;
        let skip = may_skip.then_some(Choice::Skip);
        SearchCall::branching(node, Finding::Row { row }, skip.into_iter().chain(columns))
    }

    fn fewest_candidates(&self, node: Node, callers: &[SearchCall]) -> SearchCall {
        if node.placed >= self.queens {
            return SearchCall::leaf(node, self.judge(node, callers));
        }
        let size = self.problem.size();
        let rows = 0..size.rows();
        let candidates = self.candidates(node, callers);
        let candidates_in = |row: u32| candidates[row as usize];
        let place = |square| Choice::Place { square };

        if self.problem.allows_attacks() {
            let squares = rows.clone().map(|row| candidates_in(row).count_ones()).sum();
            if node.placed + squares < self.queens {
                return SearchCall::leaf(node, Finding::TooFewSquares { squares });
            }
        }

        let with_candidates = Vec::from_iter(rows.clone().filter(|&row| candidates_in(row) != 0));
        // The candidates that control a square are those that a queen on it would control.
        let controlling = |square: Square| {
            let lines = MarkedLines::default().with(square);
            let in_row = move |&row| (row, candidates_in(row) & !lines.open_in_row(size, row));
            with_candidates.iter().map(in_row)
        };
        let count =
            |&square: &Square| controlling(square).map(|(_, it)| it.count_ones()).sum::<u32>();
        let open =
            rows.clone().flat_map(|row| squares_in_row(row, node.marks.open_in_row(size, row)));

        // Of equals, `min_by_key` keeps the first, so ties go by row and then column.
        match open.min_by_key(count) {
            Some(square) if count(&square) == 0 => {
                SearchCall::leaf(node, Finding::NoCandidate { square })
            }
            Some(square) => {
                let squares = controlling(square).flat_map(|(row, it)| squares_in_row(row, it));
                SearchCall::branching(node, Finding::OpenSquare { square }, squares.map(place))
            }
            None if self.problem.allows_attacks() => {
                let squares = rows.flat_map(|row| squares_in_row(row, candidates_in(row)));
                SearchCall::branching(node, Finding::SpareQueens, squares.map(place))
            }
            None => SearchCall::leaf(node, Finding::TooFewQueens),
        }
    }

    /// The squares where the next queen may stand. One that a caller has already tried is struck
    /// out: every placement that uses it was found then, and must not be found twice.
    fn candidates(&self, node: Node, callers: &[SearchCall]) -> Rows {
        let size = self.problem.size();
        let mut candidates = Rows::default();
        for row in 0..size.rows() {
            candidates[row as usize] = match self.problem.allows_attacks() {
                true => (1 << size.cols()) - 1,
                false => node.marks.open_in_row(size, row),
            };
        }
        let tried = callers.iter().flat_map(SearchCall::tried);
        for square in tried.chain(self.problem.fixed().iter().copied()) {
            candidates[square.row as usize] &= !(1 << square.col);
        }
        candidates
    }

    /// Tests the count and the coverage at a leaf.
    fn judge(&self, node: Node, callers: &[SearchCall]) -> Finding {
        if node.placed > self.queens {
            Finding::TooManyQueens
        } else if !node.marks.control_everything(self.problem.size()) {
            Finding::SquaresOpen
        } else if self.problem.is_up_to_symmetry() && !self.is_first_of_class(callers) {
            Finding::MirrorImage
        } else {
            Finding::Solution
        }
    }

    fn is_first_of_class(&self, callers: &[SearchCall]) -> bool {
        let queens = self.queens_placed_by(callers);
        symmetry_class(self.problem.size(), &queens)[0] == queens
    }

    /// The fixed queens, and those that the current choices of `callers` have put down.
    pub(super) fn queens_placed_by(&self, callers: &[SearchCall]) -> Squares {
        let placed = callers.iter().filter_map(|call| call.current()?.queen());
        self.problem.fixed().iter().copied().chain(placed).collect()
    }
}

/// The squares of `row` whose bits are set in `columns`, from the left.
fn squares_in_row(row: u32, columns: u64) -> impl Iterator<Item = Square> {
    bits(columns).map(move |col| Square::new(row, col as u32))
}
