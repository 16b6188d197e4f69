//! Telling a grid from what is printed around it: headers, the input, a count of pieces.
//!
//! Leaving out a row of the grid could pass a wrong answer, so each rule here rests on what the
//! edge of a tiling must look like, never on whether the rest would be valid.

use super::line::{Break, Line};
use crate::tromino::check::{
    answer::{has_two_labels_at_most, usual_length},
    label::{Label, Labels},
};

/// The most numbers in a question: rows, columns, and the hole's row and column.
pub(super) const LONGEST_INPUT: usize = 4;

pub(super) struct Row<'a> {
    pub(super) line: &'a Line<'a>,
    pub(super) cells: Vec<Label>,
}

impl Row<'_> {
    fn filled(&self) -> Vec<Label> {
        self.cells.iter().copied().filter(|&label| label != Label::BLANK).collect()
    }

    fn is_bare_numbers(&self) -> bool {
        let is_plain = !self.line.has_prose && !self.line.is_solid && self.width() > 1;
        is_plain && self.filled().iter().all(|label| label.number().is_some())
    }

    fn width(&self) -> usize {
        self.cells.iter().filter(|&&label| label != Label::BLANK).count()
    }
}

fn usual_width(rows: &[Row]) -> usize {
    usual_length(rows.iter().map(Row::width))
}

/// Whether `labels` count up from 0, 1 or A, or down to 1 as on a chessboard.
fn counts(labels: &[Label], names: &Labels) -> bool {
    let runs = |ordinal_at: &dyn Fn(u32) -> u32| {
        (0..).zip(labels).all(|(place, &label)| names.ordinal(label) == Some(ordinal_at(place)))
    };
    runs(&|place| place) || runs(&|place| place + 1) || runs(&|place| labels.len() as u32 - place)
}

/// Drops a row of column numbers and all above it, and says whether there was one.
///
/// Along the edge of a tiling three or more squares long, some two neighbours are equal.
pub(super) fn drop_column_header(rows: &mut Vec<Row>, names: &Labels) -> bool {
    let width = usual_width(rows);
    for (place, pair) in rows.windows(2).enumerate().take(LONGEST_INPUT) {
        let (header, below) = (pair[0].filled(), pair[1].filled());
        let has_corner = header.len() == width && !counts(&header, names);
        let numbers = header.get(usize::from(has_corner)..).unwrap_or_default();
        let is_as_wide = match width.checked_sub(numbers.len()) {
            Some(0) => width >= 3,
            Some(1) => numbers.len() >= 2 && has_row_header(&rows[place + 1..], 2, names),
            _ => false,
        };
        // A board that is only numbered 1, 2, 3, … throughout has no header.
        let is_over_pieces = width == 3 || below.windows(2).any(|pair| pair[0] == pair[1]);
        let is_header = is_as_wide && is_over_pieces && counts(numbers, names);
        if is_header {
            rows.drain(..=place);
            return true;
        }
        if header.len() == width && !pair[0].line.has_prose {
            break;
        }
    }
    false
}

fn has_row_header(rows: &[Row], least_height: usize, names: &Labels) -> bool {
    let width = usual_width(rows);
    let height = rows.iter().rposition(|row| row.width() == width).map_or(0, |last| last + 1);
    let first_two = |row: &Row| {
        let mut filled = row.cells.iter().copied().filter(|&label| label != Label::BLANK);
        (filled.next().unwrap_or(Label::BLANK), filled.next().unwrap_or(Label::BLANK))
    };
    let (first, second): (Vec<_>, Vec<_>) = rows[..height].iter().map(first_two).unzip();
    // Straight pieces numbered in order also count down the edge.
    height >= least_height && width >= 3 && first != second && counts(&first, names)
}

/// Drops a column of row numbers, and says whether there was one.
pub(super) fn drop_row_header(rows: &mut Vec<Row>, names: &Labels, has_header: bool) -> bool {
    let width = usual_width(rows);
    let top = rows.iter().position(|row| row.width() == width).unwrap_or(0);
    let least_height = if has_header { 2 } else { 3 };
    let is_numbered = |&top: &usize| has_row_header(&rows[top..], least_height, names);
    let Some(top) = [0, top].into_iter().find(is_numbered) else { return false };
    rows.drain(..top);
    for row in rows.iter_mut().filter(|row| row.width() > 1) {
        let header = row.cells.iter().position(|&label| label != Label::BLANK).unwrap_or(0);
        row.cells.drain(..=header);
    }
    true
}

/// Drops the lines above and below the grid that are no rows of it.
pub(super) fn drop_strays(rows: &mut Vec<Row>) {
    let width = usual_width(rows);
    // Above a 2 × 2 grid the hole looks just like a row, but it follows the size.
    if rows.iter().map(Row::width).eq([1, 2, 2, 2]) && states_size(&rows[0], 2, 2) {
        rows.drain(..2);
    }
    for is_top in [false, true] {
        rows.reverse();
        let height = rows.iter().rposition(|row| row.width() == width).map_or(0, |last| last + 1);
        let mut strays = 0;
        while let [edge, next, ..] = &rows[strays..] {
            let inner = &rows[strays + 1..height.max(strays + 1)];
            let below = inner.len() - inner.iter().take_while(|row| row.width() != width).count();
            let is_size_stated =
                is_top && states_size(edge, below, width) && (width > 2 || edge.width() != width);
            // Bare numbers that carry straight on from the last row are one more row.
            let carries_on = !is_top && edge.line.after == Break::None && edge.is_bare_numbers();
            if carries_on || !is_stray(edge, next, width, below == width, is_size_stated) {
                break;
            }
            strays += 1;
        }
        rows.drain(..strays);
    }
}

/// Whether `row` starts with the size of a grid, as k, n, or rows and columns.
fn states_size(row: &Row, height: usize, width: usize) -> bool {
    let number = |place: usize| Some(row.cells.get(place)?.number()? as usize);
    let is_side = |n: usize| n == width || (n < 16 && 1 << n == width);
    row.width() <= LONGEST_INPUT
        && ((height == width && number(0).is_some_and(is_side))
            || (number(0), number(1)) == (Some(height), Some(width)))
}

/// Whether `edge` is no part of the grid, `width` wide, that goes on with `next`.
///
/// A row of another width is stray if it is short or wordy, and either the grid is whole without
/// it or they share no piece. One of the same width must also be unfit as the edge of a tiling.
fn is_stray(
    edge: &Row,
    next: &Row,
    width: usize,
    is_rest_square: bool,
    is_size_stated: bool,
) -> bool {
    let (labels, beside) = (edge.filled(), next.filled());
    let is_list = edge.line.is_bracketed && !edge.line.has_prose;
    let is_prose = edge.line.has_prose && !next.line.has_prose;
    let has_blanks =
        labels.len() != width && edge.cells.len() == next.cells.len() && next.width() == width;
    if is_list || has_blanks {
        return false;
    }
    let is_shifted_by = |shift: usize| {
        labels.iter().zip(beside.iter().skip(shift)).any(|(label, other)| label == other)
    };
    let shares_pieces = next.width() + 1 >= width && (is_shifted_by(0) || is_shifted_by(1));
    if labels.len() != width {
        let is_wordy = edge.line.has_prose
            || edge.line.is_word
            || labels.iter().all(|label| label.number().is_none());
        let is_aside = labels.len() <= LONGEST_INPUT || is_wordy;
        return is_aside && (is_rest_square || is_size_stated || !shares_pieces);
    }
    let has_pair = labels.windows(2).any(|pair| pair[0] == pair[1]);
    let is_apart = is_prose || (edge.line.is_word && width > 2 && (!has_pair || is_rest_square));
    if width == 2 && !edge.line.is_bracketed && is_rest_square {
        return is_apart;
    }
    !could_be_edge(&labels, &beside)
        && ((is_apart && (is_rest_square || !shares_pieces)) || is_size_stated)
}

/// Whether every run of equal labels but one, the hole, goes on into the next row.
fn could_be_edge(edge: &[Label], next: &[Label]) -> bool {
    let (mut start, mut cut_off) = (0, 0);
    for run in edge.chunk_by(|a, b| a == b) {
        cut_off +=
            usize::from(!next.iter().skip(start).take(run.len()).any(|&label| label == run[0]));
        start += run.len();
    }
    cut_off <= 1
}

/// Drops an empty board that is printed right above the answer, and says whether there was one.
pub(super) fn drop_empty_board(rows: &mut Vec<Row>) -> bool {
    let side = rows.len() / 2;
    let is_board =
        side >= 4 && rows.len() == side * 2 && rows.iter().all(|row| row.width() == side);
    let found = is_board && has_two_labels_at_most(rows[..side].iter().flat_map(Row::filled));
    rows.drain(..if found { side } else { 0 });
    found
}
