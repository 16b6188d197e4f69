//! Reading one table, as a grid or as a list of pieces.

use super::{
    pieces::{Entry, PieceList},
    rows::{Row, has_pair},
    table::{LONGEST_INPUT, Table},
};
use crate::{
    InputError,
    output::Break,
    tromino::check::{Form, Question, Reading, Unreadable, answer::AnswerGrid, label::Labels},
};

/// A table that may be the answer.
#[derive(Debug)]
pub(in crate::tromino::check) struct Candidate {
    pub(in crate::tromino::check) answer: AnswerGrid,
    pub(in crate::tromino::check) reading: Reading,
    /// The lines of a list of pieces. A grid has none.
    pub(in crate::tromino::check) entries: Vec<Entry>,
}

impl Candidate {
    pub(super) fn new(answer: AnswerGrid, form: Form, first_line: u32, last_line: u32) -> Self {
        let (column_header, row_header, other_grids) = (false, false, 0);
        let reading =
            Reading { form, first_line, last_line, column_header, row_header, other_grids };
        Self { answer, reading, entries: Vec::new() }
    }

    /// What `table` holds, whichever way makes more sense.
    pub(super) fn of(
        table: &Table,
        question: Question,
        labels: &Labels,
    ) -> Result<Self, Unreadable> {
        let Some(list) = PieceList::of(table) else { return grid(table, question, labels) };
        let pieces = list.candidate(question);
        let Ok(grid) = grid(table, question, labels) else { return pieces };
        // A list with an unreadable line is still a better guess than a grid with few pieces.
        let for_grid = grid.merit();
        let for_pieces = pieces.as_ref().map_or(if for_grid < 60 { 100 } else { 0 }, Self::merit);
        if for_grid.abs_diff(for_pieces) >= 25 {
            if for_grid > for_pieces { Ok(grid) } else { pieces }
        } else if let Some(size) = question.size {
            if grid.answer.size == size { Ok(grid) } else { pieces }
        } else {
            Err(Unreadable::GridOrPieces { line: grid.reading.first_line })
        }
    }

    /// The percentage of the board that is in pieces of three squares, and more for a tiling.
    fn merit(&self) -> u64 {
        let rows = self.answer.rows.iter().filter(|_| self.entries.is_empty());
        let straight = rows.clone().filter(|row| row.iter().all(|&label| label == row[0])).count();
        let is_varied = !rows.is_sorted_by(|a, b| a == b);
        let squares = self.answer.squares_in_pieces() + straight as u64 * 3 * u64::from(is_varied);
        let area = self.answer.size.area().max(self.entries.len() as u64 * 3);
        if self.answer.is_cut_into_pieces() { 200 } else { squares * 100 / area }
    }
}

fn grid(table: &Table, question: Question, labels: &Labels) -> Result<Candidate, Unreadable> {
    let (most, height, side) = (question.longest_side, table.range.len(), table.width as usize);
    if height.max(side) > most as usize + 1 {
        return Err(InputError::BoardTooLarge { most }.into());
    } else if height.min(side) == 1 {
        let flat = Unreadable::Flat { line: table.rows()[0].line };
        return Err(if table.area() > 3 { flat } else { Unreadable::NoGrid });
    }
    let read = |table: &Table| {
        let (answer, column_header, row_header) = table.grid(labels).ok_or(Unreadable::NoGrid)?;
        answer.size.at_most(most)?;
        let rows = &table.rows()[table.range.len() - answer.rows.len()..];
        let (first, last) = (&rows[0], &rows[rows.len() - 1]);
        let mut found = Candidate::new(answer, last.form, first.line, last.line);
        found.reading = Reading { column_header, row_header, ..found.reading };
        Ok::<_, Unreadable>(found)
    };
    let found = read(table)?;
    let is_square = found.answer.size.is_square() || Some(found.answer.size) == question.size;
    if is_square || question.is_only_answer || height <= side || found.answer.is_cut_into_pieces() {
        return Ok(found);
    }
    // A tiling may have a log or the input right beside it, in lines as wide as its rows.
    let spare = height - side;
    for (board, rest) in [(spare..height, 0..spare), (0..side, side..height)] {
        let (board, rest) = (table.part(board), table.part(rest));
        let Some(tiling) = read(&board).ok().filter(|it| it.answer.is_cut_into_pieces()) else {
            continue;
        };
        let before = table.all.rows[..rest.range.start].last();
        let is_input =
            spare == 1 && before.is_some_and(|row| row.width == 1 && board.is_stated_by(row));
        let is_row = |row: &&Row| row.form == Form::Lists || has_pair(&table.all.labels(row));
        if is_input {
            return Ok(tiling);
        } else if let Some(row) = rest.rows().iter().find(|row| row.has_prose || !is_row(row)) {
            return Err(Unreadable::Unclear { line: row.line });
        }
    }
    Ok(found)
}

/// Refuses an answer whose verdict would rest on a guess about what is part of it.
pub(super) fn refuse_guess(
    table: &Table,
    found: &Candidate,
    question: Question,
) -> Result<(), Unreadable> {
    let (answer, rows) = (&found.answer, table.rows());
    let (size, is_list) = (answer.size, !found.entries.is_empty());
    let unclear =
        |row: Option<&Row>| row.map_or(Ok(()), |row| Err(Unreadable::Unclear { line: row.line }));
    let is_data = |row: &&Row| !row.has_prose && row.width > 1;
    let below = table.all.rows.get(table.range.end).filter(|row| row.after != Break::Full);
    if answer.is_cut_into_pieces() {
        // Numbers that carry straight on from the last row may be one more row.
        return unclear(below.filter(is_data).filter(|row| {
            row.after == Break::None && row.width > 2 && row.form != Form::Characters
        }));
    }
    let is_odd = |row: &&Row| row.width != table.width;
    let is_ragged = answer.rows.iter().any(|row| row.len() != size.cols() as usize);
    let is_whole = is_list || size.is_square() || table.is_whole() || Some(size) == question.size;
    // Two labels glued together are twice as long as any piece's number.
    let digits = (size.cols().pow(2) / 3).max(1).ilog10() as usize + 1;
    let mut near = rows.iter().chain(below).filter(|_| !is_list && (is_ragged || !is_whole));
    if let Some(row) = near.find(|row| digits > 1 && row.has_digits(digits * 2)) {
        return Err(Unreadable::RunTogether { line: row.line });
    }
    let is_left_out =
        |row: &&Row| !(found.reading.first_line..=found.reading.last_line).contains(&row.line);
    unclear(rows.iter().find(|row| row.is_cut || (row.has_prose && is_odd(row))))?;
    unclear(rows.last().filter(|row| is_list && is_left_out(row)))?;
    if is_whole {
        return Ok(());
    }
    let above = table.all.rows[..table.range.start].last().filter(|_| rows[0].after != Break::Full);
    let is_input =
        |row: &&Row| is_odd(row) && row.width <= LONGEST_INPUT && row.form != Form::Lists;
    let is_log = answer.squares_in_pieces() * 2 < size.area()
        && (rows.iter().all(|row| row.has_prose)
            || size.rows().max(size.cols()) > size.rows().min(size.cols()) * 2
            || !answer.is_in_patches());
    unclear(
        above.filter(|row| {
            row.width > 1 && !table.is_stated_by(row) && !found.reading.column_header
        }),
    )?;
    unclear(below.filter(|row| row.width > 1))?;
    unclear(rows.first().filter(|row| is_log || (is_input(row) && rows.len() > 2)))
}
