//! Luogu's format: a line `row column shape` for each piece.

use super::{
    Unreadable,
    cells::{Layout, cells},
    line::Line,
    table::{Table, usual_width},
};
use crate::{
    InputError, Size, Square,
    tromino::{
        Shape,
        check::{
            Cause, Fault, Mistake, Question,
            answer::Answer,
            judge::is_tiling,
            label::{Label, Labels},
            verdict::MOST_FAULTS,
        },
    },
};

/// A line's three numbers.
pub(in crate::tromino::check) type Entry = [u32; 3];

pub(super) struct PieceList<'a> {
    pub(super) table: Table<'a>,
    /// One for each line, with a shape past 4 where the line is not three numbers.
    pub(super) entries: Vec<Entry>,
}

impl<'a> PieceList<'a> {
    /// The list in `table`, if most of its lines have the look of one.
    pub(super) fn of(table: Table<'a>, labels: &mut Labels) -> Option<Self> {
        // With its input above it, a list of one piece has no usual width.
        if usual_width(table) != 3 && (table.len() > 3 || table.last()?.width != 3) {
            return None;
        }
        let mut entry = |line: &Line| {
            let mut cells = cells(line, Layout::Separated, labels);
            cells.retain(|&label| label != Label::BLANK);
            let [row, col, shape] = cells[..] else { return None };
            Some([row.number()?, col.number()?, shape.number()?])
        };
        let top = table.iter().position(|line| entry(line).is_some())?;
        let bottom = table.iter().rposition(|line| entry(line).is_some())?;
        let table = &table[top..=bottom];
        let entries: Vec<Entry> =
            table.iter().map(|line| entry(line).unwrap_or([0, 0, 5])).collect();
        let shapely = entries.iter().filter(|[_, _, shape]| *shape <= 4).count();
        let mut list = Self { table, entries };
        list.drop_input();
        (shapely * 4 >= table.len() * 3).then_some(list)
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
            self.table = &self.table[1..];
        }
    }

    /// The pieces on their board, with a mistake undone if that makes them a tiling.
    pub(super) fn answer(&self, question: Question, labels: &Labels) -> Result<Answer, Unreadable> {
        if let Some(place) = self.entries.iter().position(|[_, _, shape]| !(1..=4).contains(shape))
        {
            return Err(Unreadable::NotAPiece { line: self.table[place].number });
        }
        let most = question.longest_side;
        let as_written = self.lay(None, None, most).ok_or(InputError::BoardTooLarge { most })?;
        if is_tiling(&as_written, labels) {
            return Ok(as_written);
        }
        drop(as_written);
        for mistake in [Mistake::FromZero, Mistake::Swapped, Mistake::SwappedFromZero] {
            let mended = self.lay(Some(mistake), None, most);
            if let Some(mut answer) = mended.filter(|answer| is_tiling(answer, labels)) {
                let fault = Fault::new(Cause::MixedUpPieces { mistake }, String::new(), Vec::new());
                answer.misplaced.push(fault);
                return Ok(answer);
            }
        }
        let size = question.size.or_else(|| self.board_for_count());
        self.lay(None, size, most).ok_or(InputError::BoardTooLarge { most }.into())
    }

    /// The 2^k board that has just so many pieces, which one stray piece should not enlarge.
    fn board_for_count(&self) -> Option<Size> {
        let area = self.entries.len() as u64 * 3 + 1;
        Size::square(area.isqrt() as u32)
            .ok()
            .filter(|size| size.area() == area && size.power_of_two().is_some())
    }

    /// Lays the pieces on a board of `size`, or on the least that holds them all, unless that
    /// has a side longer than `most`. Each is labelled with its place in the list.
    fn lay(&self, undo: Option<Mistake>, size: Option<Size>, most: u32) -> Option<Answer> {
        let pieces = || self.entries.iter().map(move |&entry| squares(entry, undo));
        let reach = |along: fn(&Square) -> u32| {
            pieces().flatten().flatten().map(|square| along(&square) + 1).max()
        };
        let own_size = || {
            Size::new(
                reach(|square| square.row).unwrap_or(1),
                reach(|square| square.col).unwrap_or(1),
            )
            .ok()
        };
        let size = size.or_else(own_size)?.at_most(most).ok()?;
        let mut answer =
            Answer::new(vec![vec![Label::BLANK; size.cols() as usize]; size.rows() as usize])?;
        for (number, piece) in (1..).zip(pieces()) {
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
        None => (row, col),
        Some(Mistake::Swapped) => (col, row),
        Some(Mistake::FromZero) => (row + 1, col + 1),
        Some(Mistake::SwappedFromZero) => (col + 1, row + 1),
    };
    let gap = Shape::ALL[(shape as usize + 3) % 4].gap();
    let towards_gap = |line: u32, gap: u32| (line + gap * 2).saturating_sub(1);
    [(row, col), (row, towards_gap(col, gap.col)), (towards_gap(row, gap.row), col)]
        .map(|(row, col)| Some(Square::new(row.checked_sub(1)?, col.checked_sub(1)?)))
}
