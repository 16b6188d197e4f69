//! An answer once it is read: a label on every square, right or wrong.

use std::{collections::BTreeMap, sync::OnceLock};

use super::{Fault, label::Label};
use crate::{
    Size, Square,
    tromino::{Piece, Shape},
};

#[derive(Debug)]
pub(super) struct AnswerGrid {
    /// They may differ in length.
    pub(super) rows: Vec<Vec<Label>>,
    /// As wide as the longest row.
    pub(super) size: Size,
    /// What went wrong in laying a list of pieces, which the rows cannot show.
    pub(super) misplaced: Vec<Fault>,
    /// The labels of misplaced pieces, listed or not, whose shapes need no second complaint.
    pub(super) excused: Vec<Label>,
    squares_in_pieces: OnceLock<u64>,
}

impl AnswerGrid {
    /// The answer made of `rows`, unless they hold nothing.
    pub(super) fn new(rows: Vec<Vec<Label>>) -> Option<Self> {
        let longest = rows.iter().map(Vec::len).max()?;
        let size = Size::new(rows.len() as u32, longest as u32).ok()?;
        let (misplaced, excused) = (Vec::new(), Vec::new());
        Some(Self { rows, size, misplaced, excused, squares_in_pieces: OnceLock::new() })
    }

    pub(super) fn at(&self, square: Square) -> Option<Label> {
        self.rows.get(square.row as usize)?.get(square.col as usize).copied()
    }

    /// Every square that has a label, in reading order.
    pub(super) fn cells(&self) -> impl Iterator<Item = (Square, Label)> {
        (0..).zip(&self.rows).flat_map(|(row, labels)| {
            (0..).zip(labels).map(move |(col, &label)| (Square { row, col }, label))
        })
    }

    /// The squares above, left of, right of and below `square`, where they share its label.
    fn twins(&self, square: Square) -> [Option<Square>; 4] {
        let (Square { row, col }, label) = (square, self.at(square));
        [(row.wrapping_sub(1), col), (row, col.wrapping_sub(1)), (row, col + 1), (row + 1, col)]
            .map(|(row, col)| Some(Square { row, col }).filter(|&other| self.at(other) == label))
    }

    pub(super) fn twin_count(&self, square: Square) -> usize {
        self.twins(square).iter().flatten().count()
    }

    /// The piece that bends at `corner`, if the patch of equal labels there is exactly an L.
    pub(super) fn piece_bending_at(&self, corner: Square) -> Option<Piece> {
        let (shape, arms) = match self.twins(corner) {
            [Some(up), Some(left), None, None] => (Shape::TopLeft, [up, left]),
            [Some(up), None, Some(right), None] => (Shape::TopRight, [up, right]),
            [None, Some(left), None, Some(down)] => (Shape::BottomLeft, [left, down]),
            [None, None, Some(right), Some(down)] => (Shape::BottomRight, [right, down]),
            _ => return None,
        };
        let ends_there = arms.iter().all(|&arm| self.twin_count(arm) == 1);
        Piece::from_corner(corner, shape).filter(|_| ends_there)
    }

    /// The piece on `square`, if the patch of equal labels there is exactly an L.
    pub(super) fn piece_at(&self, square: Square) -> Option<Piece> {
        let mut corners = [square].into_iter().chain(self.twins(square).into_iter().flatten());
        corners.find_map(|corner| self.piece_bending_at(corner))
    }

    /// How many squares are in patches that are exactly an L.
    pub(super) fn squares_in_pieces(&self) -> u64 {
        // Each L has one pair of squares side by side.
        let starts_pair = |&(Square { row, col }, label): &(Square, Label)| {
            label != Label::BLANK && self.at(Square::new(row, col + 1)) == Some(label)
        };
        let pieces = || self.cells().filter(starts_pair).filter_map(|(at, _)| self.piece_at(at));
        *self.squares_in_pieces.get_or_init(|| pieces().count() as u64 * 3)
    }

    /// Whether its patches make a tiling, even if some share a label.
    pub(super) fn is_cut_into_pieces(&self) -> bool {
        self.excused.is_empty()
            && self.rows.iter().all(|row| row.len() == self.size.cols() as usize)
            && self.squares_in_pieces() + 1 >= self.size.area()
    }

    /// The squares in pieces, and the hole if that is all the rest.
    pub(super) fn squares_explained(&self) -> u64 {
        self.squares_in_pieces() + u64::from(self.is_cut_into_pieces())
    }

    /// Whether most squares have a neighbour with the same label, as prose does not.
    pub(super) fn is_in_patches(&self) -> bool {
        let with_twins = self.cells().filter(|&(square, _)| self.twin_count(square) > 0);
        with_twins.count() as u64 * 2 > self.size.area()
    }

    /// Whether it is a square of two labels, one of which stands alone in several rows.
    pub(super) fn is_queens(&self) -> bool {
        let alone = || self.cells().filter(|&(square, _)| self.twin_count(square) == 0);
        self.size.is_square()
            && self.size.rows() > 3
            && has_two_labels_at_most(self.cells().map(|(_, label)| label))
            && (3..=self.size.rows() as usize + 2).contains(&alone().count())
    }

    /// Whether the squares of `label` can be cut into pieces that all have `shape`.
    pub(super) fn is_cut_into(&self, label: Label, shape: Shape) -> bool {
        let mut is_taken = vec![false; self.size.area() as usize];
        self.cells().filter(|&(_, other)| other == label).all(|(first, _)| {
            // In reading order, only the shape that is open at the top left starts on the right.
            let col = first.col.wrapping_sub(u32::from(shape == Shape::TopLeft));
            let piece = Piece { origin: Square::new(first.row, col), shape };
            is_taken[self.size.index_of(first)]
                || (col < self.size.cols()
                    && piece.squares().into_iter().all(|square| {
                        self.at(square) == Some(label)
                            && !std::mem::replace(&mut is_taken[self.size.index_of(square)], true)
                    }))
        })
    }

    /// Where divide and conquer has the hole, going by the way that each centre piece opens.
    pub(super) fn hole_by_centre_pieces(&self) -> Option<Square> {
        let mut origin = Square::new(0, 0);
        for half in (0..self.size.power_of_two()?).rev().map(|k| 1 << k) {
            let gaps = Shape::ALL.map(Shape::gap);
            let centre = |gap: Square| {
                self.at(Square::new(
                    origin.row + half - 1 + gap.row,
                    origin.col + half - 1 + gap.col,
                ))
            };
            let alike =
                |&gap: &Square| gaps.iter().filter(|&&it| centre(it) == centre(gap)).count();
            let open = gaps.into_iter().min_by_key(alike)?;
            origin = Square::new(origin.row + open.row * half, origin.col + open.col * half);
        }
        Some(origin)
    }

    /// Whether both are cut into the same patches, whatever their labels.
    pub(super) fn has_patches_of(&self, other: &Self) -> bool {
        self.size == other.size
            && self.cells().all(|(square, _)| self.twins(square) == other.twins(square))
    }

    /// Whether this is `finished` at an earlier time: it differs only where it has its
    /// background, or its own mark for the hole.
    pub(super) fn is_draft_of(&self, finished: &Self) -> bool {
        let changed = self.cells().filter(|&(square, label)| finished.at(square) != Some(label));
        has_two_labels_at_most(changed.map(|(_, label)| label))
    }
}

pub(super) fn has_two_labels_at_most(mut labels: impl Iterator<Item = Label>) -> bool {
    let first = labels.next();
    let second = labels.find(|&label| Some(label) != first);
    labels.all(|label| Some(label) == first || Some(label) == second)
}

/// The length that most of the text is in, given the length of each row. Of equals, the longest.
pub(super) fn usual_length(lengths: impl Iterator<Item = usize>) -> usize {
    let mut totals: BTreeMap<usize, usize> = BTreeMap::new();
    for length in lengths {
        *totals.entry(length).or_default() += length;
    }
    totals.into_iter().max_by_key(|&(_, total)| total).map_or(0, |(length, _)| length)
}
