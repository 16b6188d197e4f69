//! Luogu's format: a line `row column shape` for each piece.

use super::{Candidate, rows::Row, table::Table};
use crate::{
    InputError, Size, Square,
    tromino::{
        Shape,
        check::{
            Cause, Fault, Form, Mistake, Question, Unreadable, answer::AnswerGrid, label::Label,
            verdict::MOST_FAULTS,
        },
    },
};

/// A line's three numbers.
pub(in crate::tromino::check) type Entry = [u32; 3];

pub(super) struct PieceList<'a> {
    rows: &'a [Row<'a>],
    /// One for each row, with a shape past 4 where the row is not three numbers.
    entries: Vec<Entry>,
}

impl<'a> PieceList<'a> {
    /// The list in `table`, if most of its rows have the look of one.
    pub(super) fn of(table: &Table<'a>) -> Option<Self> {
        let entry = |row: &Row| {
            let mut labels = table.all.cells(row).iter().filter(|&&label| label != Label::BLANK);
            let mut number = || labels.next()?.number();
            Some([number()?, number()?, number()?]).filter(|_| row.width == 3)
        };
        let rows = Some(table.rows()).filter(|rows| rows[0].form != Form::Characters)?;
        let top = rows.iter().position(|row| entry(row).is_some())?;
        let rows = &rows[top..=rows.iter().rposition(|row| entry(row).is_some())?];
        let entries: Vec<Entry> = rows.iter().map(|row| entry(row).unwrap_or([0, 0, 5])).collect();
        let shapely = entries.iter().filter(|[_, _, shape]| *shape <= 4).count();
        let has_shape = entries.iter().any(|[_, _, shape]| (1..=4).contains(shape));
        let mut list = Self { rows, entries };
        list.drop_input();
        (table.width == 3 && has_shape && shapely * 4 >= rows.len() * 3).then_some(list)
    }

    /// Drops a first line `k row column`, known by a 2^k board's pieces following it and leaving
    /// that square open, whether it is counted from 1 or from 0.
    fn drop_input(&mut self) {
        let ([k, row, col], rest) = (self.entries[0], &self.entries[1..]);
        let is_side = |side: u32| side > 1 && u64::from(side).pow(2) == rest.len() as u64 * 3 + 1;
        let is_open = |first: u32| {
            let square = Square::new(row.wrapping_sub(first), col.wrapping_sub(first));
            let mut covered = rest.iter().flat_map(|&entry| squares(entry, None));
            let side = (rest.len() as u32 * 3 + 1).isqrt();
            square.row.max(square.col) < side && covered.all(|other| other != Some(square))
        };
        if (is_side(k) || is_side(1 << k.min(16))) && (is_open(1) || is_open(0)) {
            self.entries.remove(0);
            self.rows = &self.rows[1..];
        }
    }

    pub(super) fn candidate(self, question: Question) -> Result<Candidate, Unreadable> {
        let (first, last) = (self.rows[0].line, self.rows[self.rows.len() - 1].line);
        let found = Candidate::new(self.answer(question)?, Form::Pieces, first, last);
        Ok(Candidate { entries: self.entries, ..found })
    }

    /// The pieces on their board, with a mistake undone if that makes them a tiling.
    fn answer(&self, question: Question) -> Result<AnswerGrid, Unreadable> {
        if let Some(place) = self.entries.iter().position(|[_, _, shape]| !(1..=4).contains(shape))
        {
            return Err(Unreadable::NotAPiece { line: self.rows[place].line });
        }
        let most = question.longest_side;
        let lay = |undo, size| self.lay(undo, size, most).ok_or(InputError::BoardTooLarge { most });
        let slips = [Mistake::FromZero, Mistake::Swapped, Mistake::SwappedFromZero];
        for undo in [None].into_iter().chain(slips.map(Some)) {
            let size = self.reach(undo).at_most(most + u32::from(undo.is_some()))?;
            if size.area().saturating_sub(1) > self.entries.len() as u64 * 3 {
                continue;
            }
            // Swapping also mends a list that has shapes 2 and 3 exchanged, but moves the hole.
            let keeps_hole = |it: &AnswerGrid| {
                undo != Some(Mistake::Swapped)
                    || question.hole.is_none_or(|hole| it.at(hole) == Some(Label::BLANK))
            };
            if let Some(mut answer) =
                lay(undo, size).ok().filter(|it| it.is_cut_into_pieces() && keeps_hole(it))
            {
                let fault = |mistake| {
                    Fault::new(Cause::MixedUpPieces { mistake }, String::new(), Vec::new())
                };
                answer.misplaced.extend(undo.map(fault));
                return Ok(answer);
            }
        }
        let size = question.size.or_else(|| self.board_for_count());
        Ok(lay(None, size.unwrap_or_else(|| self.reach(None)))?)
    }

    /// The 2^k board that has just so many pieces, which one stray piece should not enlarge.
    fn board_for_count(&self) -> Option<Size> {
        let area = self.entries.len() as u64 * 3 + 1;
        Size::square(area.isqrt() as u32)
            .ok()
            .filter(|size| size.area() == area && size.power_of_two().is_some())
    }

    /// The least board that holds every piece.
    fn reach(&self, undo: Option<Mistake>) -> Size {
        let squares = self.entries.iter().flat_map(|&entry| squares(entry, undo)).flatten();
        let (rows, cols) = squares.fold((1, 1), |(rows, cols), square| {
            (rows.max(square.row + 1), cols.max(square.col + 1))
        });
        Size::new(rows, cols).expect("both are at least 1")
    }

    /// Lays the pieces, each labelled with its place in the list, unless `size` has a side longer
    /// than `most`.
    fn lay(&self, undo: Option<Mistake>, size: Size, most: u32) -> Option<AnswerGrid> {
        size.at_most(most).ok()?;
        let mut answer =
            AnswerGrid::new(vec![vec![Label::BLANK; size.cols() as usize]; size.rows() as usize])?;
        for (number, piece) in (1..).zip(self.entries.iter().map(|&entry| squares(entry, undo))) {
            let mut mishap = None;
            for square in piece {
                match square.and_then(|square| Some((square, answer.at(square)?))) {
                    None => mishap = Some((None, piece[0].filter(|&corner| size.contains(corner)))),
                    Some((square, Label::BLANK)) => {
                        answer.rows[square.row as usize][square.col as usize] =
                            Label::of_number(number);
                    }
                    Some((square, other)) => {
                        mishap = mishap.or(Some((other.number(), Some(square))))
                    }
                }
            }
            if let Some((other, square)) = mishap {
                answer.excused.push(Label::of_number(number));
                if answer.misplaced.len() < MOST_FAULTS {
                    let cause = other.map_or(Cause::OffBoard, |other| Cause::Overlap {
                        other: other.to_string(),
                    });
                    answer.misplaced.push(Fault::new(
                        cause,
                        number.to_string(),
                        Vec::from_iter(square),
                    ));
                }
            }
        }
        Some(answer)
    }
}

/// The squares of a line's piece, the corner first, with none for those above or left of the board.
fn squares([row, col, shape]: Entry, undo: Option<Mistake>) -> [Option<Square>; 3] {
    let (row, col) = match undo {
        Some(Mistake::Swapped) => (col, row),
        Some(Mistake::FromZero) => (row + 1, col + 1),
        Some(Mistake::SwappedFromZero) => (col + 1, row + 1),
        _ => (row, col),
    };
    let gap = Shape::ALL[(shape as usize + 3) % 4].gap();
    let towards_gap = |line: u32, gap: u32| (line + gap * 2).saturating_sub(1);
    [(row, col), (row, towards_gap(col, gap.col)), (towards_gap(row, gap.row), col)]
        .map(|(row, col)| Some(Square::new(row.checked_sub(1)?, col.checked_sub(1)?)))
}
