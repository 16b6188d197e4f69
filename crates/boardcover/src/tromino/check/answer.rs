//! An answer once it is read: a label on every square, right or wrong.

use super::{Fault, label::Label};
use crate::{
    Size, Square,
    tromino::{Piece, Shape},
};

#[derive(Debug)]
pub(super) struct Answer {
    /// They may differ in length.
    pub(super) rows: Vec<Vec<Label>>,
    /// As wide as the longest row.
    pub(super) size: Size,
    /// What went wrong in laying a list of pieces, which the rows cannot show.
    pub(super) misplaced: Vec<Fault>,
    /// The labels of misplaced pieces, whose shapes need no second complaint.
    pub(super) excused: Vec<Label>,
}

impl Answer {
    /// The answer made of `rows`, unless they hold nothing.
    pub(super) fn new(rows: Vec<Vec<Label>>) -> Option<Self> {
        let longest = rows.iter().map(Vec::len).max()?;
        let size = Size::new(rows.len() as u32, longest as u32).ok()?;
        Some(Self { rows, size, misplaced: Vec::new(), excused: Vec::new() })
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
    let mut totals: Vec<(usize, usize)> = Vec::new();
    for length in lengths {
        match totals.iter_mut().find(|(_, known)| *known == length) {
            Some((total, _)) => *total += length,
            None => totals.push((length, length)),
        }
    }
    totals.into_iter().max().map_or(0, |(_, length)| length)
}
