//! Finding the answer in what a program printed.
//!
//! Text becomes rows, and rows become tables. The answer is the last large table, if the others
//! are only logs or its earlier states. It is read as a grid or as a list of pieces.

mod candidate;
mod overflow;
mod pieces;
mod rows;
mod table;

pub(super) use candidate::Candidate;
pub(super) use overflow::spaced_out;

use self::{
    candidate::refuse_guess,
    pieces::PieceList,
    rows::{Row, Rows, Split},
    table::{Table, tables},
};
use super::{
    Form, Question, Unreadable,
    answer::AnswerGrid,
    label::{Label, Labels},
};

/// In bytes. There are too few characters to label a board that takes more.
const LONGEST_TEXT_OF_CHARACTERS: usize = 1 << 20;
/// The rows that are enough to tell a grid from a log.
const SAMPLE_ROWS: usize = 16;

/// The answer in a tidy text.
pub(super) fn read(
    text: &str,
    question: Question,
    labels: &mut Labels,
) -> Result<Candidate, Unreadable> {
    if let Some(only_hole) = only_hole(text, question, labels) {
        return Ok(only_hole);
    }
    let (mut most_in_pieces, mut best) = attempt(text, Split::Fields, question, labels);
    for split in [Split::Solid, Split::Literal] {
        if text.len() > LONGEST_TEXT_OF_CHARACTERS {
            break;
        }
        // Another split must find more pieces, so it cannot pass an answer by dropping some.
        let (in_pieces, other) = attempt(text, split, question, labels);
        let is_unread = matches!(best, Err(Unreadable::NoGrid | Unreadable::Flat { .. }));
        let is_better = match &other {
            Ok(found) if is_unread => {
                found.answer.size.area() > 8
                    || (in_pieces > 0 && best.as_ref().err() == Some(&Unreadable::NoGrid))
            }
            Err(
                Unreadable::TooLarge { .. } | Unreadable::RunTogether { .. } | Unreadable::Queens,
            ) => is_unread,
            _ => in_pieces > most_in_pieces.max(if is_unread { 4 } else { 0 }),
        };
        if is_better {
            (most_in_pieces, best) = (in_pieces, other);
        }
    }
    best
}

/// The answer when rows are cut by `split`, and how many of its squares are in pieces or are its hole.
fn attempt(
    text: &str,
    split: Split,
    question: Question,
    labels: &mut Labels,
) -> (u64, Result<Candidate, Unreadable>) {
    let mut in_pieces = 0;
    let rows = Rows::read(text, split, question.longest_side, labels);
    let found = rows.and_then(|rows| {
        if question.is_only_answer && !rows.rows.is_empty() {
            let found = Candidate::of(
                &Table::new(&rows, 0..rows.rows.len(), question.size),
                question,
                labels,
            );
            return found.inspect(|found| in_pieces = found.answer.squares_explained());
        }
        let is_data = |table: &Table| {
            table.area() > 2
                && (table.range.len() > 1 || !table.rows()[0].has_prose || table.width == 3)
        };
        let tables = tables(&rows, question.size).map(Table::without_margins);
        let tables: Vec<Table> = tables.filter(is_data).collect();
        let table = likeliest(&tables, labels).ok_or(Unreadable::NoGrid)?;
        let mut found = Candidate::of(table, question, labels)?;
        let is_prose = split != Split::Fields || table.rows().iter().all(|row| row.has_prose);
        let is_same_as_fields =
            split == Split::Literal && table.rows().iter().all(Row::is_spaced_names);
        if is_same_as_fields || (is_prose && !found.answer.is_in_patches()) {
            return Err(Unreadable::NoGrid);
        } else if found.answer.is_queens() {
            return Err(Unreadable::Queens);
        }
        in_pieces = found.answer.squares_explained();
        for other in tables.iter().filter(|other| other.range != table.range) {
            pass_over(other, &mut found, table.is_asked(), labels)?;
        }
        refuse_guess(table, &found, question).map(|()| found)
    });
    (in_pieces, found)
}

/// The last large table of those that look most like an answer.
fn likeliest<'a>(tables: &'a [Table<'a>], labels: &Labels) -> Option<&'a Table<'a>> {
    let has_pieces = |table: &Table| {
        let top = table.part(0..table.range.len().min(SAMPLE_ROWS)).grid(labels);
        top.is_some_and(|(top, ..)| top.squares_in_pieces() * 2 >= top.size.area())
    };
    let has_grid = tables.iter().any(|table| table.width > 3 && has_pieces(table));
    let rank = |table: &Table| {
        let is_list = !has_grid && PieceList::of(table).is_some();
        let is_bare = table.rows().iter().any(|row| !row.has_prose);
        let is_likely = is_list || (table.is_whole() && is_bare) || has_pieces(table);
        (table.is_asked() && is_likely, is_likely)
    };
    let ranks: Vec<_> = tables.iter().map(rank).collect();
    let best = ranks.iter().max()?;
    let likeliest = || tables.iter().zip(&ranks).filter(|(_, rank)| *rank == best).map(|it| it.0);
    let largest = likeliest().map(Table::area).max()?;
    likeliest().rfind(|table| table.area() * 2 > largest)
}

/// The 1 × 1 board, whose grid is one mark and whose list of pieces is empty.
fn only_hole(text: &str, question: Question, labels: &mut Labels) -> Option<Candidate> {
    let is_asked = question.size.is_some_and(|size| size.area() == 1);
    let (label, form) = match text.trim() {
        "" if is_asked => (Label::BLANK, Form::Pieces),
        mark @ ("0" | "1" | "-1" | "#" | "*" | "X" | "x") => (labels.read(mark), Form::Spaces),
        _ => return None,
    };
    let line = text[..text.len() - text.trim_start().len()].matches('\n').count() as u32 + 1;
    Some(Candidate::new(AnswerGrid::new(vec![vec![label]])?, form, line, line))
}

/// Lets `found` stand beside `table`, unless that could as well be the answer, or part of it.
fn pass_over(
    table: &Table,
    found: &mut Candidate,
    is_asked: bool,
    labels: &Labels,
) -> Result<(), Unreadable> {
    // Three stray numbers must not be taken for a piece on a vast board.
    let modest = Question::default()
        .up_to(table.area().isqrt().max(table.range.len()).max(table.width as usize) as u32 + 2);
    let Ok(other) = Candidate::of(table, modest, labels) else { return Ok(()) };
    let (theirs, ours) = (&other.answer, &found.answer);
    let is_bare = table.rows().iter().any(|row| !row.has_prose);
    let is_tiling = theirs.is_cut_into_pieces() && is_bare && table.range.len() > 1;
    let is_like_ours = other.reading.form == found.reading.form && is_bare;
    let is_rival = if theirs.size != ours.size {
        let is_other_part = theirs.size.cols() == ours.size.cols() && !ours.size.is_square();
        let is_larger = ours.size.area() <= 4 && theirs.is_in_patches();
        !is_asked && (is_tiling || (is_like_ours && (is_other_part || is_larger)))
    } else if is_tiling {
        !theirs.has_patches_of(ours)
    } else {
        is_like_ours && !theirs.is_draft_of(ours)
    };
    if is_rival {
        let [a, b] = [other.reading.first_line, found.reading.first_line];
        return Err(Unreadable::SeveralGrids { first: a.min(b), second: a.max(b) });
    }
    found.reading.other_grids += u32::from(theirs.size == ours.size);
    Ok(())
}
