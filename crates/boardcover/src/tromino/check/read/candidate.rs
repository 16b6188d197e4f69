//! Reading one table, as a grid or as a list of pieces.

use super::{
    Form, Reading, Unreadable,
    cells::{Layout, cells, settle_blanks},
    line::Line,
    margins::{self, Row},
    pieces::{Entry, PieceList},
    table::Table,
    token::{Kind, Tokens},
};
use crate::{
    InputError,
    tromino::check::{
        Cause, Question, Remark,
        answer::{Answer, usual_length},
        judge::judge,
        label::Labels,
    },
};

/// Lines that a table may have beyond the rows of its grid.
const MOST_STRAYS: usize = 16;

/// A table that may be the answer.
#[derive(Debug)]
pub(in crate::tromino::check) struct Candidate {
    pub(in crate::tromino::check) answer: Answer,
    pub(in crate::tromino::check) reading: Reading,
    /// The lines of a list of pieces. A grid has none.
    pub(in crate::tromino::check) entries: Vec<Entry>,
}

impl Candidate {
    pub(super) fn new(answer: Answer, form: Form, first_line: u32, last_line: u32) -> Self {
        let (column_header, row_header, other_grids) = (false, false, 0);
        let reading =
            Reading { form, first_line, last_line, column_header, row_header, other_grids };
        Self { answer, reading, entries: Vec::new() }
    }

    /// What `table` holds, unless it is prose.
    pub(super) fn of(
        table: Table,
        question: Question,
        labels: &mut Labels,
    ) -> Result<Option<Self>, Unreadable> {
        let grid = grid(table, question, labels);
        let Some(list) = PieceList::of(table, labels) else { return grid };
        let line = list.table[0].number;
        let pieces = list.answer(question, labels).map(|answer| {
            let last_line = list.table[list.table.len() - 1].number;
            Some(Self { entries: list.entries, ..Self::new(answer, Form::Pieces, line, last_line) })
        });
        let Ok(Some(as_grid)) = &grid else { return pieces };
        let as_pieces = pieces.as_ref().ok().and_then(Option::as_ref);
        let is_asked = |candidate: &Self| Some(candidate.answer.size) == question.size;
        // A list with an unreadable line is still a better guess than a grid with no pieces.
        let for_pieces = as_pieces.map_or(50, |candidate| candidate.merit(labels));
        let for_grid = as_grid.merit(labels);
        if for_grid.abs_diff(for_pieces) >= 25 {
            if for_grid > for_pieces { grid } else { pieces }
        } else if is_asked(as_grid) {
            grid
        } else if question.size.is_some() {
            pieces
        } else {
            Err(Unreadable::GridOrPieces { line })
        }
    }

    /// How much sense this reading makes: the percentage of the board that is in recognisable
    /// pieces, and more for a tiling.
    fn merit(&self, labels: &Labels) -> u64 {
        let (verdict, _) = judge(&self.answer, labels, Question::default());
        let straight = verdict.faults.iter().filter(|fault| fault.cause == Cause::Straight).count();
        let pieces = verdict.pieces.to_u64().unwrap_or(0) + straight as u64;
        match verdict.remark {
            _ if verdict.is_valid() => 200,
            Some(Remark::Colours) => 100,
            _ => pieces * 300 / verdict.size.area().max(self.entries.len() as u64 * 3),
        }
    }
}

fn grid(
    table: Table,
    question: Question,
    labels: &mut Labels,
) -> Result<Option<Candidate>, Unreadable> {
    let most = question.longest_side;
    let too_large = || Unreadable::from(InputError::BoardTooLarge { most });
    if table.len() > most as usize * 2 + MOST_STRAYS {
        return Err(too_large());
    }
    let layout = Layout::of(table);
    let mut rows: Vec<Row> = Vec::new();
    for line in table {
        if layout == Layout::Solid && line.width > most * 2 {
            return Err(too_large());
        }
        rows.push(Row { line, cells: cells(line, layout, labels) });
    }
    let column_header = margins::drop_column_header(&mut rows, labels);
    let row_header = margins::drop_row_header(&mut rows, labels, column_header);
    margins::drop_strays(&mut rows);
    let other_grids = u32::from(margins::drop_empty_board(&mut rows));
    let (lines, mut rows): (Vec<&Line>, Vec<_>) =
        rows.into_iter().map(|row| (row.line, row.cells)).unzip();
    settle_blanks(&mut rows);
    let Some(answer) = Answer::new(rows) else { return Ok(None) };

    let size = answer.size;
    let is_wordy = lines.iter().all(|line| line.has_prose || line.is_word);
    let with_twins = || answer.cells().filter(|&(square, _)| answer.twin_count(square) > 0).count();
    if size.area() < 2 || (is_wordy && (size.rows() < 2 || with_twins() as u64 * 2 <= size.area()))
    {
        return Ok(None);
    }
    let usual = usual_length(answer.rows.iter().map(Vec::len));
    if answer.rows.iter().any(|row| row.len() != usual) {
        let digits = (size.area() / 3).max(1).ilog10() as usize + 1;
        let is_glued = |text: &str| {
            Tokens::new(text).any(|token| {
                let is_plain = text[token.span.clone()].bytes().all(|byte| byte.is_ascii_digit());
                token.kind == Kind::Number && is_plain && token.span.len() >= digits * 2
            })
        };
        if let Some(line) = lines.iter().find(|line| digits > 1 && is_glued(line.text)) {
            return Err(Unreadable::RunTogether { line: line.number });
        }
    }
    size.at_most(most)?;
    let (first, last) = (lines[0], lines[lines.len() - 1]);
    if size.rows().min(size.cols()) == 1 && size.area() > 3 && question.size != Some(size) {
        return Err(Unreadable::Flat { line: first.number });
    }
    let mut candidate = Candidate::new(answer, layout.form(last), first.number, last.number);
    candidate.reading = Reading { column_header, row_header, other_grids, ..candidate.reading };
    Ok(Some(candidate))
}
