//! Cutting a table's rows into squares.

use num_integer::gcd;

use super::{
    Form,
    line::Line,
    table::Table,
    token::{Kind, Tokens},
};
use crate::tromino::check::{
    answer::usual_length,
    label::{Label, Labels},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layout {
    /// Something stands between any two labels.
    Separated,
    /// Each character is a label.
    Solid,
    /// In lines of `length` bytes, each label is padded to `width`, as `%6d` does. Full columns
    /// touch, and an empty one is a blank square. One of the columns starts at `offset`.
    Columns { length: usize, width: usize, offset: usize },
}

impl Layout {
    pub(super) fn of(table: Table) -> Self {
        // An input line or two may come with a solid grid.
        let solid = table.iter().filter(|line| line.is_solid).count();
        let length = usual_length(table.iter().map(|line| line.text.len()));
        let full = || table.iter().filter(move |line| line.text.len() == length);
        if solid * 2 >= table.len() && solid + 3 >= table.len() && full().all(|line| line.is_solid)
        {
            return Self::Solid;
        }
        let first_width = full().next().map(|line| line.width);
        let is_even = full().all(|line| Some(line.width) == first_width && !line.is_solid);
        if is_even || full().count() * 2 <= table.len() || full().any(|line| !line.text.is_ascii())
        {
            return Self::Separated;
        }
        let aligned = |by_ends: bool| {
            let (mut first, mut width) = (None, 0);
            for token in full().flat_map(|line| Tokens::new(line.text)) {
                let edge = if by_ends { token.span.end } else { token.span.start };
                width = gcd(width, edge.abs_diff(*first.get_or_insert(edge)));
                if width == 1 || !token.kind.is_text() {
                    return None;
                }
            }
            Some(Self::Columns { length, width, offset: first?.checked_rem(width)? })
        };
        aligned(true).or_else(|| aligned(false)).unwrap_or(Self::Separated)
    }

    /// How to describe a table that has this layout and includes `line`.
    pub(super) fn form(self, line: &Line) -> Form {
        let separator = Tokens::new(line.text).find_map(|token| match token.kind {
            Kind::Separator(separator) => Some(separator),
            _ => None,
        });
        match (self, separator) {
            (Self::Solid, _) => Form::Characters,
            (Self::Columns { .. }, _) => Form::Columns,
            _ if line.is_bracketed => Form::Lists,
            (_, None) => Form::Spaces,
            (_, Some('\t')) => Form::Tabs,
            (_, Some(',')) => Form::Commas,
            (_, Some(';')) => Form::Semicolons,
            (_, Some(_)) => Form::Table,
        }
    }
}

/// The labels on `line`, with a blank for each empty field.
pub(super) fn cells(line: &Line, layout: Layout, labels: &mut Labels) -> Vec<Label> {
    let text = line.text;
    let mut read = |field: &str| match field.trim() {
        "" => Label::BLANK,
        token => labels.read(token),
    };
    let mut cells = Vec::with_capacity(line.width as usize + 2);
    match layout {
        Layout::Solid if line.is_solid => cells.extend(text.split_inclusive(|_| true).map(read)),
        Layout::Columns { length, width, offset } if text.len() == length => {
            let mut start = 0;
            for end in (offset..length).step_by(width).chain([length]).filter(|&end| end > 0) {
                cells.push(read(&text[start..end]));
                start = end;
            }
        }
        _ => {
            let mut is_empty_field = true;
            for token in Tokens::new(text) {
                match token.kind {
                    Kind::Separator(_) if is_empty_field => cells.push(Label::BLANK),
                    Kind::Separator(_) => is_empty_field = true,
                    // The comma before a bracket parts rows, not squares.
                    Kind::Open(_) if cells.iter().all(|&cell| cell == Label::BLANK) => {
                        cells.clear()
                    }
                    kind if kind.is_text() => {
                        cells.push(read(&text[token.span]));
                        is_empty_field = false;
                    }
                    _ => {}
                }
            }
            if is_empty_field {
                cells.push(Label::BLANK);
            }
        }
    }
    cells
}

/// Keeps the blanks that are squares, and drops those left by borders and spare separators.
pub(super) fn settle_blanks(rows: &mut [Vec<Label>]) {
    let is_filled = |label: &Label| *label != Label::BLANK;
    let filled = |row: &Vec<Label>| row.iter().copied().filter(is_filled).count();
    let left = rows.iter().filter_map(|row| row.iter().position(is_filled)).min().unwrap_or(0);
    let right = rows.iter().filter_map(|row| row.iter().rposition(is_filled)).max().unwrap_or(0);
    let is_even = rows.iter().all(|row| filled(row) == filled(&rows[0]));
    let has_empty_column =
        || (left..right).any(|col| rows.iter().all(|row| !row.get(col).is_some_and(is_filled)));
    let are_squares = rows.iter().all(|row| row.len() > right)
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
