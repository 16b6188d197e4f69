//! Finding the placements in what a program printed, given the question.
//!
//! Every line is a row of a board, a placement or part of one, prose, or stray data, by what it
//! holds alone. The count is then looked for in the prose.

mod board;
mod claims;
mod counts;
mod numbers;
mod table;

use std::collections::VecDeque;

use self::{board::BoardRow, numbers::NumberRun};
pub(super) use self::{
    claims::Claim,
    counts::counts,
    numbers::NO_QUEEN,
    table::{Entry, table},
};
use super::{Case, Form, Habit};
use crate::{
    output::{Break, Segment, segments},
    queens::MAX_SIDE,
};

/// More lines of prose than this are a log, whose start is forgotten.
const MOST_PROSE_LINES: usize = 256;

/// In prose, a larger number is no row or column, even of a queen who is off the board.
const FAR_OFF: i64 = 2 * MAX_SIDE as i64;

/// A placement as it was printed.
pub(super) struct Listed {
    pub(super) line: u32,
    pub(super) form: Form,
    /// A hash of the word before it, which tells a program's answers from its log.
    pub(super) label: u32,
    /// Where its numbers end in [`Printed::numbers`].
    end: u32,
}

/// All that a text holds.
#[derive(Default)]
pub(super) struct Printed<'a> {
    listed: Vec<Listed>,
    /// For each placement, a column for each row, or a row and a column for each queen.
    numbers: Vec<i8>,
    /// The prose above the first placement. That between placements only heads them.
    above: VecDeque<Segment<'a>>,
    /// The prose below the last placement, or all of it if there is none.
    below: VecDeque<Segment<'a>>,
    /// The first line of each board with no queen, which may only show where the search starts.
    empty_boards: Vec<u32>,
    /// A line of data that is no placement and no count, so that there can be no verdict.
    pub(super) stray: Option<u32>,
    /// A line that was read by a guess, so that the answer cannot be called wrong.
    pub(super) guess: Option<u32>,
}

impl<'a> Printed<'a> {
    /// Each placement with its numbers.
    pub(super) fn placements(&self) -> impl Iterator<Item = (&Listed, &[i8])> {
        let starts = [0].into_iter().chain(self.listed.iter().map(|listed| listed.end));
        let numbers = |(listed, start): (&Listed, u32)| start as usize..listed.end as usize;
        self.listed.iter().zip(starts).map(move |pair| (pair.0, &self.numbers[numbers(pair)]))
    }

    fn first_listed(&self) -> Option<u32> {
        self.listed.first().map(|it| it.line)
    }

    /// Reads the output of a program that lists placements on 1 × 1, where every form of the one
    /// placement looks like a count. So any output but a prompt is that placement, and only words can deny it.
    pub(super) fn take_only_square(&mut self) {
        let is_prompt = |it: &Segment| it.text.trim_end().ends_with([':', '?', '=']);
        if !self.below.iter().all(is_prompt) || !self.listed.is_empty() || self.stray.is_some() {
            let mut prose = std::mem::take(&mut self.above);
            prose.extend(self.below.drain(..));
            *self = Self::default();
            self.add(1, Form::Squares, 0, &[1, 1]);
            self.below.extend(prose.into_iter().filter(|it| numbers::has_letter(it.text)));
        }
    }

    /// Takes the empty boards for the placements, if there are several and no others.
    pub(super) fn take_empty_boards(&mut self) {
        if self.listed.is_empty() && self.empty_boards.len() > 1 {
            std::mem::take(&mut self.empty_boards)
                .into_iter()
                .for_each(|line| self.add(line, Form::Boards, 0, &[]));
        }
    }

    fn add_prose(&mut self, segment: Segment<'a>) {
        if self.below.len() == MOST_PROSE_LINES {
            self.guess = self.guess.or(self.below.pop_front().map(|it| it.line));
        }
        self.below.push_back(segment);
    }

    fn add(&mut self, line: u32, form: Form, label: u32, numbers: &[i64]) {
        match &mut self.listed[..] {
            [] => std::mem::swap(&mut self.above, &mut self.below),
            // In piped output, a prompt shares its line with the first placement.
            [first] if label == 0 => first.label = 0,
            _ => {}
        }
        self.below.clear();
        // A number that is far off the board may as well be just off it.
        self.numbers
            .extend(numbers.iter().map(|&it| it.clamp(i8::MIN.into(), i8::MAX.into()) as i8));
        self.listed.push(Listed { line, form, label, end: self.numbers.len() as u32 });
    }
}

/// What a line holds, if it is no row of a board.
enum LineKind {
    /// A whole placement, as a column for each row or a row and a column for each queen.
    Placement {
        is_guess: bool,
    },
    /// The row and column of some of a placement's queens.
    Squares(Form),
    Prose,
    /// Signs, which are an ornament if they stand alone, and otherwise a board that was not read.
    Drawing,
    Stray,
}

/// Squares that are printed one at a time, and may have more to come.
struct SquareGroup {
    form: Form,
    label: u32,
    lines: [u32; 2],
    /// Whether it opens a list of squares, which says where it ends.
    is_list: bool,
    numbers: Vec<i64>,
}

struct AnswerReader<'a> {
    case: Case,
    printed: Printed<'a>,
    /// The latest rows, while they are too few for a board.
    rows: VecDeque<BoardRow<'a>>,
    group: Option<SquareGroup>,
    last_drawing: u32,
}

/// What is in a tidy `text` that answers `case`. A stray line may end the reading.
pub(super) fn read<'a>(text: &'a str, case: Case, habit: &Habit) -> Printed<'a> {
    // On a tiny board, where the forms look alike, only the program's usual one is looked for.
    let usual = (case.is_tiny() && habit.is_known()).then(|| habit.notation.map(|(form, _)| form));
    let mut reader = AnswerReader {
        case,
        printed: Printed::default(),
        rows: VecDeque::new(),
        group: None,
        last_drawing: u32::MAX - 1,
    };
    for segment in segments(text, true) {
        let may_be_row = usual.is_none_or(|form| form == Some(Form::Boards));
        let rows = if may_be_row { BoardRow::all_in(segment, case.size) } else { Vec::new() };
        if reader.printed.stray.is_some() && !case.is_tiny() {
            break;
        } else if usual == Some(None) {
            reader.printed.add_prose(segment);
        } else if rows.is_empty() && !segment.is_rule() {
            reader.give_up_rows(reader.rows.len());
            reader.add_line(segment, false);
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
        if self.rows.len() < self.case.size.rows() as usize {
            return;
        }
        let Some(squares) =
            board::queens_on(self.rows.make_contiguous(), self.case.queens as usize)
        else {
            return self.give_up_rows(1);
        };
        self.end_group();
        match squares[..] {
            [] => self.printed.empty_boards.push(self.rows[0].segment.line),
            _ => self.printed.add(self.rows[0].segment.line, Form::Boards, 0, &squares),
        }
        self.rows.clear();
    }

    /// Reads the oldest rows as something else, since they start no board.
    fn give_up_rows(&mut self, count: usize) {
        for _ in 0..count {
            let row = self.rows.pop_front().filter(|row| !row.segment.is_rule());
            row.into_iter().for_each(|row| self.add_line(row.segment, true));
        }
    }

    fn classify(&self, segment: Segment) -> (LineKind, NumberRun) {
        let (size, text) = (self.case.size, segment.text);
        let (rows, queens) = (size.rows() as usize, self.case.queens as usize);
        if let Some(numbers) = numbers::square_names(text, size) {
            return (
                LineKind::Squares(Form::Squares),
                NumberRun { numbers, ..NumberRun::default() },
            );
        }
        let run = NumberRun::longest_in(text, self.case);
        if let Some(numbers) = numbers::rows_and_columns(text, queens) {
            return (LineKind::Squares(Form::Pairs), NumberRun { numbers, ..run });
        }
        let (listed, is_bare) = (self.printed.listed.len(), !numbers::has_letter(text));
        // The input may stand before the count: N and M, or N alone where M = N.
        let is_first = listed == 0 && self.group.is_none();
        let is_input = !segment.is_bracketed
            && match run.numbers[..] {
                [n, m] => {
                    is_first
                        && n == rows as i64
                        && (m == queens as i64 || (queens == rows && rows > 2))
                }
                [n, m, _] => [n, m] == [rows as i64, queens as i64] && rows > 3,
                _ => false,
            };
        let kind = match run.numbers.len() {
            _ if is_input => LineKind::Prose,
            0 | 1 if board::is_drawing(text) => LineKind::Drawing,
            1 if rows == 1 && text.contains("[0") => LineKind::Placement { is_guess: false },
            0 | 1 => LineKind::Prose,
            _ if !is_bare && run.numbers[1..].iter().any(|&it| it > FAR_OFF) => LineKind::Prose,
            2 if (is_bare || segment.is_bracketed) && (rows != 2 || text.contains('(')) => {
                LineKind::Squares(Form::Pairs)
            }
            length if length == rows || run.are_digits => LineKind::Placement { is_guess: false },
            // The placement's number stands before it.
            length if length == rows + 1 => {
                LineKind::Placement { is_guess: run.numbers[0] > listed as i64 + 1 }
            }
            length if length == queens * 2 && queens > 1 => LineKind::Placement { is_guess: true },
            length if is_bare || length >= rows.max(4) => LineKind::Stray,
            _ => LineKind::Prose,
        };
        (kind, run)
    }

    fn add_line(&mut self, segment: Segment<'a>, is_row: bool) {
        let ((kind, run), line) = (self.classify(segment), segment.line);
        if !matches!(kind, LineKind::Squares(_)) {
            self.end_group();
        }
        let printed = &mut self.printed;
        match kind {
            LineKind::Squares(form) => self.add_squares(segment, form, run),
            LineKind::Drawing if !is_row && self.last_drawing + 1 != line => {
                self.last_drawing = line
            }
            LineKind::Drawing | LineKind::Stray => printed.stray = printed.stray.or(Some(line)),
            LineKind::Placement { is_guess } => {
                printed.guess = printed.guess.or(is_guess.then_some(line));
                let length =
                    if run.are_digits { self.case.size.rows() as usize } else { usize::MAX };
                run.numbers
                    .chunks(length)
                    .for_each(|it| printed.add(line, Form::Columns, run.label, it));
            }
            LineKind::Prose => printed.add_prose(segment),
        }
    }

    /// A placement is the squares on one line, or M lines of one square.
    fn add_squares(
        &mut self,
        segment: Segment,
        form: Form,
        NumberRun { numbers, label, .. }: NumberRun,
    ) {
        let line = segment.line;
        let goes_on = |SquareGroup { lines: [first, last], numbers, .. }: &SquareGroup| {
            let (squares, lines) = (numbers.len() as u32 / 2, last - first + 1);
            segment.after == Break::None
                && (line == *last || (squares <= lines && squares < self.case.queens))
        };
        if !self.group.as_ref().is_some_and(goes_on) {
            self.end_group();
        }
        let is_list = segment.text.matches(['[', '{', '(']).count() > 1;
        let group = self.group.get_or_insert(SquareGroup {
            form,
            label,
            lines: [line; 2],
            is_list,
            numbers: Vec::new(),
        });
        group.lines[1] = line;
        group.numbers.extend(numbers);
    }

    fn end_group(&mut self) {
        let Some(SquareGroup { form, label, lines: [first, last], is_list, numbers }) =
            self.group.take()
        else {
            return;
        };
        // Lines of one square may be a log, and a line of very many may be all the placements.
        let (Case { size, queens, .. }, squares) = (self.case, numbers.len() as u32 / 2);
        let is_short = squares < queens && (first < last || squares == 1) && !is_list;
        let is_far_off =
            first < last && numbers.iter().any(|&it| it > size.rows().max(size.cols()).into());
        if is_short || is_far_off || squares >= queens * 2 {
            self.printed.guess.get_or_insert(first);
        }
        self.printed.add(first, form, label, &numbers);
    }
}
