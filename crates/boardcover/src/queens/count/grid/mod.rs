//! A method of its own for very few queens, about half the board's side.
//!
//! The rows and columns that get no queen cross in a grid of squares that only diagonals can
//! control. Nearly every grid needs more diagonals than the queens have, so it pays to choose the
//! grid first ([`lines`], [`bounds`]), then the diagonals ([`cover`]), and the queens last
//! ([`place`]).

mod bounds;
mod cover;
mod lines;
mod moments;
mod place;

use fearless_simd::dispatch;

use self::{
    bounds::{Bounds, ColumnSets, RUN},
    cover::Covers,
    lines::EmptyLines,
    moments::Moments,
};
use super::instructions::{Instructions, Processor};
use crate::{
    Size, Square, Squares,
    queens::{MAX_QUEENS, Problem, marks::MarkedLines, obstacle::obstacle, symmetry_class},
};

/// This bounds the number of sets of lines, and the time for one part.
const LONGEST_SIDE: usize = 20;
/// The light and the dark diagonals, of either direction.
const COLOURS: [u64; 2] = [u64::MAX / 3, !(u64::MAX / 3)];

/// Whether this is the fastest way to find the placements of `queens` queens.
pub(crate) fn suits(problem: &Problem, queens: u32) -> bool {
    let sides = [problem.size().rows(), problem.size().cols()];
    let [rows, cols] = sides.map(|side| side.saturating_sub(queens));
    let queens = queens.min(MAX_QUEENS + 1);
    // All found by trial. With fewer squares or a shorter rim for each queen, so many grids can be
    // controlled that the usual search wins, or one part takes seconds. It also wins once
    // fixed queens leave it few to place. It is far slower with attacks, and this method is not.
    // Just outside the limits without attacks are 7 queens on 12 × 12, 8 on 14 × 14 and 9 on
    // 15 × 15, where the search is at least twice as fast.
    let (is_tight, fewest_left) = match problem.allows_attacks() {
        false => (rows * cols >= 5 * queens && 4 * (rows + cols) >= 5 * queens + 8, 7),
        true => (rows * cols >= 3 * queens && 4 * (rows + cols) + 33 >= 9 * queens, 5),
    };
    let fixed = problem.fixed().len() as u32;
    is_tight
        && (fixed <= 1 || fixed + fewest_left <= queens)
        && sides[0].max(sides[1]) as usize <= LONGEST_SIDE
        && obstacle(problem, queens).is_none()
}

/// The grids for one question, one of each symmetry class, in numbered parts that are soon searched.
pub(crate) struct Grids {
    problem: Problem,
    queens: u32,
    processor: Processor,
    row_sets: Vec<EmptyLines>,
    col_sets: ColumnSets,
    /// How many parts each set of rows makes, each with some of the sets of columns.
    pieces: usize,
    /// The lines of each rotation and reflection of the fixed queens.
    fixed: Vec<MarkedLines>,
}

/// One grid, and the queens that are to control it.
#[derive(Clone, Copy)]
struct OpenGrid {
    size: Size,
    attacks: bool,
    queens: u32,
    rows: EmptyLines,
    cols: EmptyLines,
}

impl OpenGrid {
    /// The rows and columns that must each get a queen.
    fn needed_lines(&self) -> MarkedLines {
        MarkedLines {
            rows: self.rows.others(self.size.rows(), self.attacks),
            columns: self.cols.others(self.size.cols(), self.attacks),
            ..MarkedLines::default()
        }
    }

    /// The queens' moments. With attacks they are not known, and only `squares` is a lower bound.
    #[inline(always)]
    fn moments(&self) -> Moments {
        let MarkedLines { rows, columns, .. } = self.needed_lines();
        Moments::of_lines(self.size, rows, columns)
    }
}

impl Grids {
    pub(crate) fn new(problem: &Problem, queens: u32, instructions: Instructions) -> Self {
        let size = problem.size();
        let sets = |side| EmptyLines::all(side, side - queens);
        let row_sets = sets(size.rows());
        let col_sets = if size.is_square() { row_sets.clone() } else { sets(size.cols()) };
        Self {
            problem: problem.clone(),
            queens,
            processor: Processor::detect(instructions),
            row_sets,
            // With attacks, some grids have thousands of placements.
            pieces: if problem.allows_attacks() { col_sets.len().div_ceil(RUN).min(16) } else { 1 },
            col_sets: ColumnSets::new(col_sets),
            fixed: symmetry_class(size, problem.fixed())
                .iter()
                .map(|it| MarkedLines::of(it))
                .collect(),
        }
    }

    /// About how many grids there are.
    pub(super) fn grids(&self) -> f64 {
        self.row_sets.len() as f64 * self.col_sets.len() as f64
    }

    /// The number of parts.
    pub(crate) fn len(&self) -> usize {
        self.row_sets.len() * self.pieces
    }

    /// The placements on the grids of one `part`, and on their mirror images. Over all the parts,
    /// each placement comes once.
    pub(crate) fn placements(&self, part: usize) -> Vec<Squares> {
        let (index, piece) = (part / self.pieces, part % self.pieces);
        let (size, queens, rows) = (self.problem.size(), self.queens, self.row_sets[index]);
        // Swapping rows and columns gives a mirror image, so the columns need not outrank the rows.
        let count = if size.is_square() { index + 1 } else { usize::MAX };
        let runs = self.col_sets.runs(count).skip(piece).step_by(self.pieces);
        // A grid is of use only if some image of the fixed queens stays off its lines.
        let fixed = self.fixed.iter().filter(|lines| lines.rows & rows.set == 0);
        let fixed: Vec<u64> = fixed.map(|lines| lines.columns).collect();
        let (mut covers, mut found) = (Covers::default(), Vec::new());
        if !fixed.is_empty() {
            let attacks = self.problem.allows_attacks();
            let bounds = Bounds::new(OpenGrid { size, attacks, queens, rows, cols: rows });
            let grids = dispatch!(self.processor.0, simd => bounds.promising(simd, runs, &fixed));
            for grid in &grids {
                covers.each(self.processor, grid, &mut |needed, barred| {
                    let add = &mut |queens: &[Square]| self.add_class(queens, &mut found);
                    place::each(self.processor, grid, needed, barred, add);
                });
            }
        }
        found
    }

    /// If `queens` stand for their class, adds those of its members that the problem counts.
    fn add_class(&self, queens: &[Square], found: &mut Vec<Squares>) {
        let (size, fixed) = (self.problem.size(), self.problem.fixed());
        let ranks = |queens: &&Squares| {
            let MarkedLines { rows, columns, .. } = MarkedLines::of(queens);
            [EmptyLines::rank_of(!rows, size.rows()), EmptyLines::rank_of(!columns, size.cols())]
        };
        let mut class = symmetry_class(size, queens);
        if class.iter().max_by_key(ranks) == Some(&queens.to_vec().into()) {
            class.retain(|member| fixed.iter().all(|queen| member.contains(queen)));
            class.truncate(if self.problem.is_up_to_symmetry() { 1 } else { usize::MAX });
            found.append(&mut class);
        }
    }
}

/// Small boards never choose this method, so it is called directly, for every number of queens.
#[test]
fn finds_what_the_textbook_search_finds() {
    let peaceful = (2..=7).flat_map(|rows| (2..=8).map(move |cols| (rows, cols, false)));
    let attacking = (2..=5).flat_map(|rows| (2..=6).map(move |cols| (rows, cols, true)));
    for (rows, cols, attacks) in peaceful.chain(attacking) {
        let size = Size::new(rows, cols).unwrap();
        let plain = Problem::new(size).unwrap().allowing_attacks(attacks);
        let with = |text| plain.clone().with_queens(Squares::parse(text, size).ok()?).ok();
        let fixed = ["r1c2", "r2c2", "r1c1-r2c3", "r2c1-r2c4", "r1c3-r3c3-r4c5"].map(with);
        let unique = plain.clone().up_to_symmetry(true).unwrap();
        for problem in fixed.into_iter().flatten().chain([unique, plain.clone()]) {
            for queens in (1..rows.min(cols)).filter(|&it| obstacle(&problem, it).is_none()) {
                let expected = crate::queens::textbook::placements(&problem, queens);
                for instructions in Instructions::ALL {
                    let grids = Grids::new(&problem, queens, instructions);
                    let mut found: Vec<_> =
                        (0..grids.len()).flat_map(|index| grids.placements(index)).collect();
                    found.sort();
                    assert_eq!(found, expected, "{queens} queens, {problem:?}");
                }
            }
        }
    }
}
