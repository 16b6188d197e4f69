//! Grouping rows into tables, and telling a grid from what is printed around it.
//!
//! Leaving out a row of the grid could pass a wrong answer, so each rule here rests on what the
//! rows of a tiling must look like.

use std::ops::Range;

use super::rows::{Row, Rows, has_pair};
use crate::{
    Size,
    output::Break,
    tromino::check::{
        Form,
        answer::{AnswerGrid, has_two_labels_at_most, usual_length},
        label::{Label, Labels},
    },
};

/// The most numbers in a question: rows, columns, and the hole's row and column.
pub(super) const LONGEST_INPUT: u32 = 4;

/// Rows that may be a whole answer.
#[derive(Clone)]
pub(super) struct Table<'a> {
    pub(super) all: &'a Rows<'a>,
    pub(super) range: Range<usize>,
    /// The width of most of its rows.
    pub(super) width: u32,
    /// The board that it should be.
    asked: Option<Size>,
}

pub(super) fn tables<'a>(
    all: &'a Rows<'a>,
    asked: Option<Size>,
) -> impl Iterator<Item = Table<'a>> {
    let length = |row: &Row| all.cells(row).len();
    let are_alike = move |above: &Row, row: &Row| {
        row.after != Break::Full
            && (above.form == Form::Lists) == (row.form == Form::Lists)
            && (above.width == row.width
                || (length(above) == length(row) && above.form == row.form))
    };
    let mut end = 0;
    let runs = all.rows.chunk_by(are_alike).flat_map(move |run| {
        end += run.len();
        Table::new(all, end - run.len()..end, asked).boards()
    });
    let mut runs = runs.peekable();
    std::iter::from_fn(move || {
        let mut last = runs.next()?;
        let start = last.range.start;
        while let Some(next) = runs.next_if(|next| next.carries_on_from(&last)) {
            last = next;
        }
        Some(Table::new(all, start..last.range.end, asked))
    })
}

impl<'a> Table<'a> {
    pub(super) fn new(all: &'a Rows<'a>, range: Range<usize>, asked: Option<Size>) -> Self {
        let width = usual_length(all.rows[range.clone()].iter().map(|row| row.width as usize));
        Self { all, range, width: width as u32, asked }
    }

    pub(super) fn rows(&self) -> &'a [Row<'a>] {
        &self.all.rows[self.range.clone()]
    }

    /// Some of its rows, counted from its first.
    pub(super) fn part(&self, rows: Range<usize>) -> Self {
        let range = self.range.start + rows.start..self.range.start + rows.end;
        Self { range, ..self.clone() }
    }

    pub(super) fn area(&self) -> usize {
        self.range.len() * self.width as usize
    }

    pub(super) fn is_asked(&self) -> bool {
        Size::new(self.range.len() as u32, self.width).ok() == self.asked && self.asked.is_some()
    }

    /// Whether it has all the rows that a board of its width is expected to have.
    pub(super) fn is_whole(&self) -> bool {
        let asked = self.asked.filter(|asked| asked.cols() == self.width);
        self.range.len() as u32 == asked.map_or(self.width, Size::rows)
    }

    /// Rows of one width, cut where the board is drawn again.
    fn boards(self) -> Vec<Self> {
        let (rows, side) = (self.rows(), self.width as usize);
        let (mut boards, mut start) = (Vec::new(), 0);
        // Three columns may list pieces, which repeat their numbers freely.
        for end in (2..rows.len().saturating_sub(1)).filter(|_| side != 3 && !self.is_asked()) {
            let above = self.part(start..end);
            let is_new_paragraph =
                rows[end].after == Break::Gap && rows[end + 1].after == Break::None;
            // No piece is tall enough to be in the first row of both.
            let is_redrawn = || {
                self.all.labels(&rows[start]).get(side / 2)
                    == self.all.labels(&rows[end]).get(side / 2)
            };
            let is_empty =
                || has_two_labels_at_most(above.rows().iter().flat_map(|row| self.all.labels(row)));
            let is_half = side > 3 && rows.len() == side * 2 && end == side;
            if (is_new_paragraph
                && end >= start + 2
                && (above.is_whole() || (!self.is_whole() && is_redrawn())))
                || (is_half && is_empty())
            {
                boards.push(above);
                start = end;
            }
        }
        boards.push(self.part(start..rows.len()));
        boards
    }

    /// Whether these rows belong with those `above`, which have another width.
    fn carries_on_from(&self, above: &Self) -> bool {
        let (upper, lower) = (&self.all.rows[self.range.start - 1], &self.rows()[0]);
        let (narrow, wide) = (above.width.min(self.width), above.width.max(self.width));
        let are_lists = [upper, lower].map(|row| row.form == Form::Lists);
        if lower.after != Break::None
            || narrow == wide
            || narrow * 2 < wide
            || are_lists[0] != are_lists[1]
        {
            return false;
        }
        let are_bare = !upper.has_prose && !lower.has_prose;
        let [upper, lower] = [upper, lower].map(|row| self.all.labels(row));
        let is_board = |table: &Self| table.is_whole() && table.width > 1 && table.width != 3;
        if are_bare && are_lists[0] {
            true
        } else if is_board(self) {
            false
        } else if is_board(above) {
            are_bare && has_pair(&lower)
        } else {
            let is_cut_short = narrow + 1 == wide || self.width == narrow;
            shared(&upper, &lower) > 0 || (are_bare && narrow > 1 && is_cut_short)
        }
    }

    /// The table without the titles, input and totals that are next to it.
    pub(super) fn without_margins(mut self) -> Self {
        for is_top in [false, true] {
            while self.range.len() > 2 {
                let height = self.range.len();
                let rest = self.part(if is_top { 1..height } else { 0..height - 1 });
                if !rest.has_margin(is_top) {
                    break;
                }
                self = rest;
            }
        }
        self
    }

    /// Whether the row above this table, or the row below it, is no part of it.
    fn has_margin(&self, is_top: bool) -> bool {
        let (first, last) = (self.range.start, self.range.end - 1);
        let [edge, next] = if is_top { [first - 1, first] } else { [last + 1, last] };
        let [edge, next] = [edge, next].map(|place| &self.all.rows[place]);
        let [labels, beside] = [edge, next].map(|row| self.all.labels(row));
        let is_prose = edge.has_prose && !next.has_prose;
        let is_input = is_top && edge.width <= LONGEST_INPUT && edge.form != Form::Lists;
        let is_complete = self.is_whole() || self.range.len() > self.width as usize;
        let is_apart = is_complete || shared(&labels, &beside) < 2;
        if edge.width != self.width && self.all.cells(edge).len() != self.all.cells(next).len() {
            return (is_input && self.is_stated_by(edge)) || ((is_prose || is_input) && is_apart);
        }
        // Every run of equal labels along an edge but one, the hole, goes on into the next row.
        let (mut start, mut cut_off) = (0, 0);
        for run in labels.chunk_by(|a, b| a == b) {
            cut_off +=
                usize::from(!beside.iter().skip(start).take(run.len()).any(|&it| it == run[0]));
            start += run.len();
        }
        // A list of pieces has no such edge, but has a known length.
        let area = self.range.len() as u64 * 3 + 1;
        let is_short_list = self.width == 3
            && is_top
            && self.asked.map_or(area.isqrt().pow(2) != area, |it| it.area() > area + 2);
        if self.part(0..self.range.len() + 1).is_whole()
            || (is_short_list
                && self.rows().iter().all(|row| {
                    self.all
                        .labels(row)
                        .last()
                        .and_then(|it| it.number())
                        .is_some_and(|shape| shape <= 4)
                }))
        {
            return false;
        }
        // Two numbers in prose may well look like a row.
        (cut_off > 1 || (is_prose && self.width == 2 && self.is_whole()))
            && ((is_prose && is_apart) || (is_input && self.is_stated_by(edge)))
    }

    /// Whether `row` starts with this grid's size, as k, n, or rows and columns.
    pub(super) fn is_stated_by(&self, row: &Row) -> bool {
        let number = |place: usize| self.all.cells(row).get(place)?.number();
        let (height, width) = (self.range.len() as u32, self.width);
        let is_side = |n: u32| n == width || 1u32.checked_shl(n) == Some(width);
        (height == width && number(0).is_some_and(is_side))
            || (number(0), number(1)) == (Some(height), Some(width))
    }

    /// Its squares, and whether column numbers and row numbers were left out.
    pub(super) fn grid(&self, names: &Labels) -> Option<(AnswerGrid, bool, bool)> {
        let labels = |row| self.all.labels(row);
        let is_header = |row, below| {
            let (header, below) = (labels(row), labels(below));
            // A board that is only numbered 1, 2, 3, … throughout has no header.
            let is_over_pieces = has_pair(&below) || below.len() == 3;
            let corner = usize::from(header.len() == below.len() && header.len() > 3);
            let is_as_wide = below.len() > 2 && below.len().wrapping_sub(header.len()) <= 1;
            is_as_wide
                && is_over_pieces
                && [0, corner].iter().any(|&at| names.are_in_order(&header[at..]))
        };
        let (mut rows, above) = (self.rows(), self.all.rows[..self.range.start].last());
        let is_inside = rows.len() > 2 && is_header(&rows[0], &rows[1]);
        let has_header = is_inside || above.is_some_and(|above| is_header(above, &rows[0]));
        rows = &rows[usize::from(is_inside)..];

        let column = |place: usize| -> Vec<Label> {
            let at = |row| self.all.cells(row).iter().filter(|&&it| it != Label::BLANK).nth(place);
            rows.iter().map(|row| *at(row).unwrap_or(&Label::BLANK)).collect()
        };
        // Straight pieces numbered in order also count down the edge.
        let is_numbered = rows.len() + usize::from(has_header) > 2
            && self.width > 2
            && names.are_in_order(&column(0))
            && column(0) != column(1);
        let cells = |row| {
            let cells = self.all.cells(row);
            let number = cells.iter().position(|&label| label != Label::BLANK);
            cells[number.filter(|_| is_numbered).map_or(0, |place| place + 1)..].to_vec()
        };
        let mut rows: Vec<_> = rows.iter().map(cells).collect();
        settle_blanks(&mut rows);
        Some((AnswerGrid::new(rows)?, has_header, is_numbered))
    }
}

/// How many labels of `row` are in the `next` row too, at most one place along.
fn shared(row: &[Label], next: &[Label]) -> usize {
    let is_near = |(at, label): &(usize, &Label)| {
        next.iter().take(at + 2).skip(at.saturating_sub(1)).any(|other| other == *label)
    };
    row.iter().enumerate().filter(is_near).count()
}

/// Keeps the blanks that are squares, and drops those left by borders and spare separators.
fn settle_blanks(rows: &mut [Vec<Label>]) {
    let is_filled = |label: &Label| *label != Label::BLANK;
    let filled = |row: &Vec<Label>| row.iter().copied().filter(is_filled).count();
    let left = rows.iter().filter_map(|row| row.iter().position(is_filled)).min().unwrap_or(0);
    let right = rows.iter().filter_map(|row| row.iter().rposition(is_filled)).max().unwrap_or(0);
    let is_even = rows.iter().all(|row| filled(row) == filled(&rows[0]));
    let has_empty_column =
        || (left..right).any(|col| rows.iter().all(|row| !row.get(col).is_some_and(is_filled)));
    // The blank after the last separator of a short row is no square.
    let longest = rows.iter().map(Vec::len).max().unwrap_or(0);
    let are_squares =
        rows.iter().all(|row| row.len() == longest || row.get(right).is_some_and(is_filled))
            && (!is_even || rows.iter().all(|row| row.len() == rows[0].len()))
            && !has_empty_column();
    for row in rows {
        if are_squares {
            row.truncate(right + 1);
            row.drain(..left);
        } else {
            row.retain(is_filled);
        }
    }
}
