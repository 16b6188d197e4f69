//! Telling the rows of a text from its prose.

use std::ops::Range;

use num_integer::gcd;

use crate::{
    InputError,
    output::{Break, Kind, Segment, segments, tokens},
    tromino::check::{
        Form, Unreadable,
        label::{Label, Labels},
    },
};

/// These bound the memory. They leave room for the largest board as a list of pieces, and for
/// that board printed before and after it is tiled.
const MOST_ROWS: usize = 1 << 23;
const MOST_CELLS: usize = 3 << 24;

/// The ways to cut a row into squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Split {
    /// Something stands between any two labels.
    Fields,
    /// Each character of the row's last word is a label.
    Solid,
    /// Each character of the line is a label, even punctuation, which a program comes to if it
    /// counts pieces on from `'0'` or `'A'`.
    Literal,
}

/// A run of labels that may be a row of the answer.
#[derive(Clone, Debug)]
pub(super) struct Row<'a> {
    text: &'a str,
    /// Its place in [`Rows::cells`].
    cells: Range<u32>,
    /// How many of its cells are not blank.
    pub(super) width: u32,
    pub(super) line: u32,
    pub(super) after: Break,
    pub(super) form: Form,
    pub(super) has_prose: bool,
    /// Whether it lost a number to fit the next row.
    pub(super) is_cut: bool,
}

pub(super) struct Rows<'a> {
    pub(super) rows: Vec<Row<'a>>,
    cells: Vec<Label>,
}

impl<'a> Rows<'a> {
    pub(super) fn read(
        text: &'a str,
        split: Split,
        most: u32,
        labels: &mut Labels,
    ) -> Result<Self, Unreadable> {
        let whole_line = |(line, text): (u32, &'a str)| {
            let after = Break::None;
            (!text.trim().is_empty()).then_some(Segment { text, line, after, is_bracketed: false })
        };
        let segments: Box<dyn Iterator<Item = Segment>> = match split {
            Split::Literal => Box::new((1..).zip(text.lines()).filter_map(whole_line)),
            _ => Box::new(segments(text, false)),
        };
        let (mut all, mut after) = (Self { rows: Vec::new(), cells: Vec::new() }, Break::Full);
        for segment in segments {
            after = after.max(segment.after);
            let start = all.cells.len();
            let found = match split {
                _ if segment.is_rule() => None,
                Split::Fields => Some(all.push_fields(segment, labels)?),
                _ => Some(all.push_characters(segment.text, split, labels)),
            };
            if all.rows.len() == MOST_ROWS || all.cells.len() >= MOST_CELLS || labels.is_full() {
                return Err(InputError::BoardTooLarge { most }.into());
            }
            let (cells, width) =
                (start as u32..all.cells.len() as u32, filled(&all.cells[start..]));
            match found {
                Some((form, has_prose))
                    if width > usize::from(has_prose)
                        && !(has_prose
                            && split == Split::Fields
                            && labels.are_variables(&all.cells[start..])) =>
                {
                    let Segment { text, line, .. } = segment;
                    let (width, is_cut) = (width as u32, false);
                    all.rows.push(Row { text, cells, width, line, after, form, has_prose, is_cut });
                    after = Break::None;
                }
                _ => {
                    all.cells.truncate(start);
                    after = after.max(if found.is_some() { Break::Full } else { Break::Gap });
                }
            }
        }
        if split == Split::Fields {
            all.cut_columns(labels);
            all.cut_prompts();
        }
        Ok(all)
    }

    /// The labels of `row`, with a blank for each empty field.
    pub(super) fn cells(&self, row: &Row) -> &[Label] {
        &self.cells[row.cells.start as usize..row.cells.end as usize]
    }

    /// The labels of `row` that are not blank.
    pub(super) fn labels(&self, row: &Row) -> Vec<Label> {
        self.cells(row).iter().copied().filter(|&label| label != Label::BLANK).collect()
    }

    /// Adds the longest run of labels in `segment`. Gives its form, and whether there is prose.
    fn push_fields(
        &mut self,
        segment: Segment,
        labels: &mut Labels,
    ) -> Result<(Form, bool), Unreadable> {
        let start = self.cells.len();
        let (mut run, mut best, mut form, mut has_prose) = (start, 0, Form::Spaces, false);
        let (mut previous, mut is_empty_field) = (Kind::Open, true);
        let mut tokens = tokens(segment.text);
        while let Some(token) = tokens.next().filter(|_| self.cells.len() < MOST_CELLS) {
            // One word among labels is meant as a label, and in `(3, 2): 2` the colon is a comma.
            let is_inside = matches!(token.kind, Kind::Word | Kind::Colon)
                && !has_prose
                && (token.kind == Kind::Word || previous == Kind::Close)
                && self.cells[run..].iter().any(|label| label.number().is_some())
                && tokens.clone().find(|next| next.kind != Kind::Separator).is_some_and(|next| {
                    next.kind.is_label() && next.start > token.start + token.text.len()
                });
            match token.kind {
                Kind::Word if is_inside && token.text == "..." => {
                    return Err(Unreadable::Elided { line: segment.line });
                }
                Kind::Colon if is_inside => {}
                Kind::Word | Kind::Colon if !is_inside => {
                    self.keep_longer(start, &mut run, &mut best);
                    (has_prose, is_empty_field) = (true, true);
                    form = if best > 2 { form } else { Form::Spaces };
                }
                Kind::Number | Kind::Symbol | Kind::Word => {
                    self.cells.push(labels.read(token.text));
                    (has_prose, is_empty_field) = (has_prose || is_inside, false);
                }
                Kind::Separator => {
                    self.cells.extend(is_empty_field.then_some(Label::BLANK));
                    is_empty_field = true;
                    form = match token.text {
                        "\t" => Form::Tabs,
                        "," => Form::Commas,
                        ";" => Form::Semicolons,
                        _ => Form::Table,
                    };
                }
                // The comma before a bracket parts rows, not squares.
                Kind::Open if self.cells[run..] == [Label::BLANK] => self.cells.truncate(run),
                _ => {}
            }
            previous = token.kind;
        }
        self.cells.extend(is_empty_field.then_some(Label::BLANK));
        self.keep_longer(start, &mut run, &mut best);
        Ok((if segment.is_bracketed { Form::Lists } else { form }, has_prose))
    }

    /// Of the cells from `start` to `run`, of which `best` are filled, and those from `run` on,
    /// keeps the longer row, or the later of equals.
    fn keep_longer(&mut self, start: usize, run: &mut usize, best: &mut usize) {
        let width = filled(&self.cells[*run..]);
        self.cells.drain(if width >= *best { start..*run } else { *run..self.cells.len() });
        (*run, *best) = (self.cells.len(), width.max(*best));
    }

    fn push_characters(&mut self, text: &str, split: Split, labels: &mut Labels) -> (Form, bool) {
        let is_spaced = text.split_whitespace().all(|word| word.chars().nth(1).is_none());
        let words = || text.split(|c| " \t:=,\"'[]".contains(c)).filter(|word| !word.is_empty());
        let (row, form) = match split {
            Split::Solid => (words().next_back().unwrap_or_default(), Form::Characters),
            _ if is_spaced && text.trim().contains([' ', '\t']) => (text, Form::Spaces),
            // The one space is the hole.
            _ if text.matches([' ', '\t']).count() <= 1 => (text, Form::Characters),
            _ => ("", Form::Characters),
        };
        let start = self.cells.len();
        let squares = row.split_inclusive(|_| true).map(str::trim);
        let squares = squares.filter(|square| form == Form::Characters || !square.is_empty());
        self.cells.extend(squares.map(|square| labels.read(square)));
        let is_garbled = row.contains(char::REPLACEMENT_CHARACTER);
        let is_word = form == Form::Characters
            && row.len() > 2
            && (is_garbled || !has_pair(&self.cells[start..]));
        (form, is_word || (split == Split::Solid && words().nth(1).is_some()))
    }

    /// Cuts rows of one length into columns of one width, as `%6d` prints them, where they
    /// otherwise differ in width. Full columns touch, and an empty one is a blank square.
    fn cut_columns(&mut self, labels: &mut Labels) {
        let is_plain =
            |row: &Row| row.form == Form::Spaces && !row.has_prose && row.text.is_ascii();
        let are_alike =
            |a: &Row, b: &Row| a.text.len() == b.text.len() && is_plain(a) && is_plain(b);
        for rows in self.rows.chunk_by_mut(are_alike) {
            let aligned = |by_ends: bool| {
                let tokens = rows.iter().flat_map(|row| tokens(row.text));
                let mut edges = tokens.map(|it| it.start + if by_ends { it.text.len() } else { 0 });
                let first = edges.next()?;
                let width = edges.try_fold(0, |width, edge| {
                    Some(gcd(width, edge.abs_diff(first))).filter(|&width| width != 1)
                })?;
                Some((width, first.checked_rem(width)?))
            };
            let is_even = rows.iter().all(|row| row.width == rows[0].width);
            let found = if is_even { None } else { aligned(true).or_else(|| aligned(false)) };
            let Some((width, offset)) = found else { continue };
            for row in rows {
                let (first, mut start, length) = (self.cells.len(), 0, row.text.len());
                for end in (offset..length).step_by(width).chain([length]).filter(|&end| end > 0) {
                    self.cells.push(labels.read(row.text[start..end].trim()));
                    start = end;
                }
                row.cells = first as u32..self.cells.len() as u32;
                (row.width, row.form) = (filled(&self.cells[first..]) as u32, Form::Columns);
            }
        }
    }

    /// Leaves each row with a prompt its longest tail that reads like the next row.
    fn cut_prompts(&mut self) {
        for place in 1..self.rows.len() {
            let (row, next) = (&self.rows[place - 1], &self.rows[place]);
            if row.width <= next.width
                || next.width < 2
                || next.has_prose
                || next.after == Break::Full
            {
                continue;
            }
            // The last line of a log reads like the one above it.
            if self.rows[..place - 1]
                .last()
                .is_some_and(|it| it.has_prose && it.width == row.width && it.width > 2)
            {
                continue;
            }
            let is_number = |label: &Label| label.number().is_some();
            let (cells, surplus) = (self.cells(row), (row.width - next.width) as usize);
            let mut places = (0..cells.len()).filter(|&at| cells[at] != Label::BLANK);
            let head = &cells[..places.nth(surplus).unwrap_or(0)];
            let is_cut = head.iter().any(is_number);
            let has_word = !self.labels(row).iter().take(surplus).all(is_number)
                && self.cells(next).iter().any(is_number)
                && !head
                    .iter()
                    .any(|label| *label != Label::BLANK && self.cells(next).contains(label));
            if row.has_prose || has_word {
                let cells = row.cells.start + head.len() as u32..row.cells.end;
                self.rows[place - 1] =
                    Row { cells, width: next.width, has_prose: true, is_cut, ..*row };
            }
        }
    }
}

impl Row<'_> {
    /// Whether it is letters or digits with spaces between them.
    pub(super) fn is_spaced_names(&self) -> bool {
        self.form == Form::Spaces
            && self.text.chars().all(|c| c.is_alphanumeric() || c.is_whitespace())
    }

    /// Whether it has a number of at least so many digits.
    pub(super) fn has_digits(&self, digits: usize) -> bool {
        let is_long = |word: &str| word.len() >= digits && crate::text::is_digits(word);
        !self.has_prose && tokens(self.text).any(|token| is_long(token.text))
    }
}

fn filled(cells: &[Label]) -> usize {
    cells.iter().filter(|&&label| label != Label::BLANK).count()
}

/// Along the edge of a tiling three or more squares long, some two neighbours are equal.
pub(super) fn has_pair(labels: &[Label]) -> bool {
    labels.windows(2).any(|pair| pair[0] == pair[1])
}
