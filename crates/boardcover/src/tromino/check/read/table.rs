//! Grouping rows into tables, each of which may be a whole answer.

use super::{
    cells::{Layout, cells},
    line::{Break, Line},
    margins::LONGEST_INPUT,
};
use crate::tromino::check::{
    answer::{has_two_labels_at_most, usual_length},
    label::Labels,
};

/// In bytes. A row whose numbers touch has few labels too, but is longer.
const LONGEST_HEADING: usize = 20;

pub(super) type Table<'a> = &'a [Line<'a>];

pub(super) fn tables<'a>(lines: &'a [Line<'a>], labels: &mut Labels) -> Vec<Table<'a>> {
    let mut tables = Vec::new();
    for section in lines.chunk_by(|above, line| !starts_section(above, line)) {
        let (mut start, mut end) = (0, 0);
        let mut above: Option<Body> = None;
        for paragraph in section.chunk_by(|above, line| !starts_paragraph(above, line)) {
            let body = Body::of(paragraph);
            // With no gap, short lines part two grids only as a heading over wider rows.
            let is_apart = paragraph[0].after != Break::None || body.has_heading;
            if is_apart && above.is_some_and(|above| body.is_another_grid_than(above, labels)) {
                tables.push(&section[start..end]);
                start = end;
            }
            end += paragraph.len();
            above = if is_apart { Some(body) } else { above };
        }
        tables.push(&section[start..]);
    }
    tables
}

fn starts_section(above: &Line, line: &Line) -> bool {
    let is_title = |word: &Line, other: &Line| word.is_word && !other.is_solid && other.width > 1;
    let has_tail = line.has_prose && !line.has_lead;
    line.after == Break::Full
        || above.is_bracketed != line.is_bracketed && above.width > 1 && line.width > 1
        || is_title(above, line)
        || is_title(line, above)
        || (line.has_lead && !above.has_lead)
        || (has_tail && line.width != above.width)
}

/// After a gap, or at what may be the number or the input of the next case.
fn starts_paragraph(above: &Line, line: &Line) -> bool {
    let is_shorter = line.width < above.width && line.text.len() < above.text.len();
    let is_heading = line.width as usize <= LONGEST_INPUT && line.text.len() <= LONGEST_HEADING;
    line.after != Break::None || (is_shorter && is_heading)
}

/// The rows of a paragraph from the first to the last of the usual width.
#[derive(Clone, Copy)]
struct Body<'a> {
    first: &'a Line<'a>,
    height: usize,
    width: usize,
    /// Whether the paragraph starts with a line narrower than the rows.
    has_heading: bool,
}

impl<'a> Body<'a> {
    fn of(paragraph: Table<'a>) -> Self {
        let width = usual_width(paragraph);
        let is_usual = |line: &Line| line.width as usize == width;
        let top = paragraph.iter().position(is_usual).unwrap_or(0);
        let bottom = paragraph.iter().rposition(is_usual).unwrap_or(0);
        let has_heading = (paragraph[0].width as usize) < width;
        Self { first: &paragraph[top], height: bottom + 1 - top, width, has_heading }
    }

    /// Whether the gap between two paragraphs parts two grids, rather than two parts of one.
    fn is_another_grid_than(self, above: Self, labels: &mut Labels) -> bool {
        if self.height < 2 || above.height < 2 {
            return false;
        }
        let is_board = above.height == above.width && above.width.is_power_of_two();
        if self.width != above.width || (is_board && self.height + 1 >= above.height) {
            return true;
        }
        // Three columns may list pieces, which repeat their numbers freely.
        if (self.height != above.height && !self.has_heading) || self.width == 3 {
            return false;
        }
        let layout = if self.first.is_solid { Layout::Solid } else { Layout::Separated };
        let [upper, lower] = [above, self].map(|body| cells(body.first, layout, labels));
        // No piece is tall enough to be in the first row of both.
        let is_redrawn = upper.iter().any(|label| lower.contains(label));
        is_redrawn || (self.width > 6 && has_two_labels_at_most(upper.into_iter()))
    }
}

pub(super) fn usual_width(table: Table) -> usize {
    usual_length(table.iter().map(|line| line.width as usize))
}
