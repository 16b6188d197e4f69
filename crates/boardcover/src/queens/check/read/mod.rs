//! Finding the placements and the count in what a program printed, given the question.

mod board;
mod counts;
mod table;

use std::collections::VecDeque;

use self::board::BoardRow;
pub(super) use self::{
    counts::Claim,
    table::{Entry, table},
};
use super::Form;
use crate::{
    Size,
    output::{Break, Kind, Segment, means_nothing, segments, tokens},
};

/// Stands in a list of columns for a sign, such as `_`, that the row has no queen.
pub(super) const NO_QUEEN: i8 = i8::MIN;

/// A line with more than this holds no one placement.
const MOST_TOKENS: usize = 4096;

/// A placement as it was printed.
pub(super) struct Listed {
    pub(super) line: u32,
    pub(super) form: Form,
    /// Differs with the word before it, which tells a program's answers from its log.
    pub(super) style: u32,
    /// Where its numbers end in [`Printed::numbers`].
    end: u32,
}

/// All the data in a text.
#[derive(Default)]
pub(super) struct Printed {
    listed: Vec<Listed>,
    /// For each placement, a column for each row, or a row and a column for each queen.
    numbers: Vec<i8>,
    /// The numbers before the first placement and after the last.
    pub(super) claims: Vec<Claim>,
    /// A line of data that is no placement and no count, so that there can be no verdict.
    pub(super) stray: Option<u32>,
    /// A line that was read by a guess, so that the answer cannot be called wrong.
    pub(super) guess: Option<u32>,
}

impl Printed {
    /// Each placement with its numbers.
    pub(super) fn placements(&self) -> impl Iterator<Item = (&Listed, &[i8])> {
        let starts = [0].into_iter().chain(self.listed.iter().map(|listed| listed.end));
        let numbers = |(listed, start): (&Listed, u32)| start as usize..listed.end as usize;
        self.listed.iter().zip(starts).map(move |pair| (pair.0, &self.numbers[numbers(pair)]))
    }
}

/// Squares that are printed one at a time, and may have more to come.
struct SquareGroup {
    form: Form,
    style: u32,
    lines: [u32; 2],
    /// Whether it opens a list of squares, which says where it ends.
    is_list: bool,
    numbers: Vec<i8>,
}

struct AnswerReader<'a> {
    size: Size,
    queens: usize,
    printed: Printed,
    /// The latest rows, while they are too few for a board.
    rows: VecDeque<BoardRow<'a>>,
    group: Option<SquareGroup>,
    /// How many of the claims come before the first placement.
    leading_claims: usize,
    /// The number at the start of the last line of a numbered table.
    index: i64,
}

/// The data in a tidy `text` that answers for `queens` queens on a board of `size`.
pub(super) fn read(text: &str, size: Size, queens: u32) -> Printed {
    let (printed, rows, queens) = (Printed::default(), VecDeque::new(), queens as usize);
    let mut reader =
        AnswerReader { size, queens, printed, rows, group: None, leading_claims: 0, index: 0 };
    for segment in segments(text) {
        let rows = BoardRow::all_in(segment, size);
        if rows.is_empty() && !segment.is_rule() {
            reader.give_up_rows(reader.rows.len());
            reader.read_line(segment);
        } else if rows.is_empty() {
            reader.end_group();
        }
        rows.into_iter().for_each(|row| reader.add_row(row));
    }
    reader.give_up_rows(reader.rows.len());
    reader.end_group();
    reader.printed
}

impl<'a> AnswerReader<'a> {
    fn add_row(&mut self, row: BoardRow<'a>) {
        self.rows.push_back(row);
        if self.rows.len() < self.size.rows() as usize {
            return;
        }
        let Some(numbers) = board::queens_on(self.rows.make_contiguous(), self.queens) else {
            return self.give_up_rows(1);
        };
        self.end_group();
        // An empty board is where the search starts.
        if !numbers.is_empty() {
            self.add(self.rows[0].segment.line, Form::Boards, 0, &numbers);
        }
        self.rows.clear();
    }

    /// Reads the oldest rows as something else, since they start no board.
    fn give_up_rows(&mut self, count: usize) {
        for _ in 0..count {
            let row = self.rows.pop_front().filter(|row| !row.segment.is_rule());
            row.into_iter().for_each(|row| self.read_line(row.segment));
        }
    }

    fn read_line(&mut self, segment: Segment) {
        let (rows, line) = (self.size.rows() as usize, segment.line);
        let NumberRun { numbers, style, is_bare, digits } =
            NumberRun::longest_in(segment.text, rows);
        let mut numbers = &numbers[..];
        // With a queen for every row, a count may come after N alone.
        let is_question = matches!(*numbers, [n, m] if n == rows as i64 && (m == self.queens as i64 || (self.queens == rows && rows > 2)))
            && !segment.is_bracketed
            && self.group.is_none()
            && self.printed.listed.is_empty();
        let joined = if numbers.len() < 3 { numbers_among_signs(segment.text) } else { Vec::new() };
        let is_pair = numbers.len() == 2
            && joined.len() < 4
            && !is_question
            && (is_bare || segment.is_bracketed);
        if counts::has_thousands(segment.text) {
            self.end_group();
            return counts::add_claims(&mut self.printed, segment, self.size, self.queens);
        } else if let Some(squares) = square_names(segment.text, self.size) {
            return self.add_squares(segment, Form::Squares, 0, &squares);
        } else if let Some(square) = row_and_column(segment.text) {
            return self.add_squares(segment, Form::Pairs, style, &square);
        } else if is_pair && (rows != 2 || segment.text.contains('(')) {
            return self.add_squares(segment, Form::Pairs, style, numbers);
        }
        self.end_group();
        let is_column = |digit: &i64| *digit <= i64::from(self.size.cols());
        let is_numbered = numbers.len() == rows + 1 && rows > 1;
        // In prose, digits that repeat are a number of some other kind.
        let is_repeated = |at: usize| digits[at] != 0 && digits[..at].contains(&digits[at]);
        let is_list = digits.len() == rows && rows > 3 && (is_bare || !(0..rows).any(is_repeated));

        if is_list && digits.iter().all(is_column) {
            numbers = &digits;
        } else if is_numbered && (numbers[0] <= 1 || (self.index > 0 && numbers[0] > self.index)) {
            self.index = numbers[0];
            return self.add(line, Form::NumberedColumns, style, &numbers[1..]);
        } else if joined.len() > 3 && [rows, self.queens * 2].contains(&joined.len()) {
            self.printed.guess.get_or_insert(line);
            numbers = &joined;
        } else if numbers.len() > rows && rows > 2 && !is_bare {
            self.printed.guess.get_or_insert(line);
            numbers = &numbers[numbers.len() - rows..];
        }
        let is_only_square = rows == 1 && numbers == [0] && segment.text.contains('[');
        if (numbers.len() == rows && rows > 1 && !is_question) || is_only_square {
            self.add(line, Form::Columns, style, numbers);
        } else if numbers.len() == self.queens * 2 && self.queens > 1 {
            self.printed.guess.get_or_insert(line);
            self.add(line, Form::Pairs, style, numbers);
        } else if (is_bare && numbers.len() > 1 && !is_question) || board::is_drawing(segment.text)
        {
            self.printed.stray.get_or_insert(line);
        } else if numbers.len() > 2 {
            self.printed.guess.get_or_insert(line);
        } else {
            counts::add_claims(&mut self.printed, segment, self.size, self.queens);
        }
    }

    /// A placement is the squares on one line, or M lines of one square.
    fn add_squares(&mut self, segment: Segment, form: Form, style: u32, numbers: &[i64]) {
        let (line, numbers) = (segment.line, numbers.iter().map(|&number| small(number)));
        let goes_on = |group: &SquareGroup| {
            let [first, last] = group.lines;
            let is_one_a_line = group.numbers.len() <= (last - first + 1) as usize * 2;
            segment.after == Break::None
                && (line == last || (is_one_a_line && group.numbers.len() < self.queens * 2))
        };
        if !self.group.as_ref().is_some_and(goes_on) {
            self.end_group();
        }
        let group = self.group.get_or_insert(SquareGroup {
            form,
            style,
            lines: [line; 2],
            is_list: segment.text.matches(['[', '{', '(']).count() > 1,
            numbers: Vec::new(),
        });
        group.lines[1] = line;
        group.numbers.extend(numbers);
    }

    fn end_group(&mut self) {
        let Some(SquareGroup { form, style, lines: [first, last], is_list, numbers }) =
            self.group.take()
        else {
            return;
        };
        // Lines of one square may be a log, and a line of very many may be all the placements.
        let is_short = numbers.len() < self.queens * 2 && (first < last || numbers.len() == 2);
        let is_far_off = first < last
            && numbers
                .iter()
                .any(|&it| i64::from(it) > self.size.rows().max(self.size.cols()).into());
        if (is_short && !is_list) || is_far_off || numbers.len() >= self.queens * 4 {
            self.printed.guess.get_or_insert(first);
        }
        self.add(first, form, style, &numbers);
    }

    fn add<T: Copy + Into<i64>>(&mut self, line: u32, form: Form, style: u32, numbers: &[T]) {
        let Printed { listed, claims, numbers: all, .. } = &mut self.printed;
        if listed.is_empty() {
            self.leading_claims = claims.len();
        } else if claims.len() > self.leading_claims || listed.len() == 1 {
            // Numbers between placements are their headings, and so was the one above the first.
            let has_headings = claims.len() > self.leading_claims;
            claims.truncate(self.leading_claims);
            claims.pop_if(|claim| has_headings && claim.is_first_heading());
            self.leading_claims = claims.len();
        }
        // In piped output, a prompt shares its line with the first placement.
        if let ([first], 0) = (&mut listed[..], style) {
            first.style = style;
        }
        all.extend(numbers.iter().map(|&number| small(number.into())));
        listed.push(Listed { line, form, style, end: all.len() as u32 });
    }
}

/// A number that is far off the board may as well be just off it.
fn small(number: i64) -> i8 {
    number.clamp(i8::MIN.into(), i8::MAX.into()) as i8
}

/// Numbers with no words between them.
#[derive(Default)]
struct NumberRun {
    numbers: Vec<i64>,
    /// The digits of a number that ends the line, as in `15863724`.
    digits: Vec<i64>,
    style: u32,
    /// Whether the line has nothing else.
    is_bare: bool,
}

impl NumberRun {
    fn longest_in(text: &str, rows: usize) -> Self {
        let (mut best, mut run, mut last) = (Self::default(), Self::default(), "");
        let mut is_bare = true;
        for token in tokens(text).filter(|token| token.kind != Kind::Separator).take(MOST_TOKENS) {
            let is_no_queen = means_nothing(token.text) || ["_", ".", "-"].contains(&token.text);
            last = token.text;
            match token.text.parse::<i64>() {
                Ok(number) => run.numbers.push(number.max(i64::from(NO_QUEEN) + 1)),
                _ if is_no_queen => run.numbers.push(NO_QUEEN.into()),
                _ if token.kind == Kind::LineBreak => {}
                _ => {
                    let letters = token.text.chars().filter(|c| c.is_alphabetic());
                    let word = letters.fold(0, |hash: u32, c| hash.wrapping_mul(31) ^ u32::from(c));
                    let next =
                        Self { style: if word == 0 { run.style } else { word }, ..Self::default() };
                    is_bare &= token.kind == Kind::Open && run.numbers.is_empty();
                    best.keep_longer(std::mem::replace(&mut run, next));
                }
            }
        }
        best.keep_longer(run);
        if best.numbers.len() == 1 && last.len() == rows {
            best.digits = last.chars().map_while(|c| c.to_digit(10).map(i64::from)).collect();
        }
        Self { is_bare, ..best }
    }

    fn keep_longer(&mut self, other: Self) {
        let has_number = other.numbers.iter().any(|&number| number != i64::from(NO_QUEEN));
        if has_number && other.numbers.len() >= self.numbers.len() {
            *self = other;
        }
    }
}

/// The numbers in a line with no words, such as `2-4-1-3` or `x[1]=2 x[2]=4 …`.
fn numbers_among_signs(text: &str) -> Vec<i64> {
    let has_word = text.split(|c: char| !c.is_alphabetic()).any(|letters| letters.len() > 1);
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok());
    numbers.take(if has_word { 0 } else { MOST_TOKENS }).collect()
}

/// The square in a line such as `Queen 1: row 1, column 2`.
fn row_and_column(text: &str) -> Option<[i64; 2]> {
    let has = |words: [&str; 3]| words.iter().any(|word| text.contains(word));
    let is_named = has(["row", "Row", "行"]) && has(["col", "Col", "列"]);
    let mut numbers =
        text.rsplit(|c: char| !c.is_ascii_digit()).filter(|it| is_named && !it.is_empty());
    let [col, row] = [numbers.next()?, numbers.next()?];
    Some([row.parse().ok()?, col.parse().ok()?]).filter(|_| numbers.nth(1).is_none())
}

/// The squares that end a line, written `r1c2` or as in chess, by row and column from 1.
fn square_names(text: &str, size: Size) -> Option<Vec<i64>> {
    let is_name = |word: &&str| {
        word.ends_with(|c: char| c.is_ascii_digit()) && word.starts_with(char::is_alphabetic)
    };
    let words = text.rsplit(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut numbers = Vec::new();
    for word in words.take_while(is_name) {
        let letters: Vec<&str> =
            word.split(|c: char| c.is_ascii_digit()).filter(|it| !it.is_empty()).collect();
        let mut digits =
            word.split(char::is_alphabetic).filter(|it| !it.is_empty()).map(str::parse::<i64>);
        if let ["r" | "R", "c" | "C"] = letters[..] {
            numbers.extend([digits.next()?.ok()?, digits.next()?.ok()?]);
            continue;
        }
        for (file, rank) in letters.iter().zip(digits) {
            let ([file] | [b'Q', file]) = file.as_bytes() else { return None };
            let col = Some(i64::from(file % 32)).filter(|&col| col <= size.cols().into())?;
            numbers.extend([i64::from(size.rows()) + 1 - rank.ok()?, col]);
        }
    }
    Some(numbers).filter(|numbers| !numbers.is_empty())
}
