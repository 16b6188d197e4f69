//! Tables of counts, with a line `N M count` for each case.

use super::counts::numbers;
use crate::{
    Size,
    queens::{
        MAX_QUEENS, MAX_SIDE,
        check::{Question, Unreadable},
    },
};

/// Every case on every square board fits many times over.
const MOST_CASES: usize = 4096;

/// A line of a table.
pub(in crate::queens::check) struct Entry {
    pub(in crate::queens::check) line: u32,
    pub(in crate::queens::check) size: Size,
    pub(in crate::queens::check) queens: u32,
    pub(in crate::queens::check) count: String,
}

/// The table in a tidy `text`. With a board and no M, its lines may be `M count`. A line with `?`
/// for its count is still to be filled in.
pub(in crate::queens::check) fn table(
    text: &str,
    question: &Question,
) -> Result<Vec<Entry>, Unreadable> {
    let mut entries = Vec::new();
    let lines = text.lines().flat_map(|line| line.split('\r'));
    for (line, text) in (1..).zip(lines).filter(|(_, text)| !text.trim_end().ends_with('?')) {
        // Commas part the columns, unless something else does.
        let may_group = text.trim().contains([' ', '\t', ';', '"']);
        let values = |may_group| {
            numbers(text, may_group).map(|(_, value, _)| value).take(5).collect::<Vec<_>>()
        };
        let mut values =
            Some(values(may_group)).filter(|it| it.len() > 2).unwrap_or_else(|| values(false));
        let words = || text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
        let has_words = words().next().is_some();
        let heading: Vec<String> = words().take(4).map(str::to_ascii_lowercase).collect();
        let column_of = |name: &str| heading.iter().position(|word| word == name);
        if values.is_empty()
            && heading.len() == 3
            && column_of("m").zip(column_of("n")).is_some_and(|at| at != (1, 0))
        {
            return Err(Unreadable::Unclear { line });
        }
        let count = values.pop().unwrap_or_default();
        let number = |text: &String, most| text.parse().ok().filter(|&number| number <= most);
        let size = |rows, cols| Size::new(number(rows, MAX_SIDE)?, number(cols, MAX_SIDE)?).ok();
        let case = match &values[..] {
            [side, queens] => size(side, side).zip(number(queens, MAX_QUEENS)),
            [rows, cols, queens] if text.contains(['x', 'X', '×', '*']) => {
                size(rows, cols).zip(number(queens, MAX_QUEENS))
            }
            [queens] if question.amount.is_none() && !has_words => {
                question.size.zip(number(queens, MAX_QUEENS))
            }
            // A title, a heading or a time.
            [] if has_words || count.is_empty() => continue,
            // Two numbers and one word are a case that has lost a value.
            [_] if words().nth(2).is_some() => continue,
            _ => None,
        };
        // Given the question, a line of three numbers may be about one queen.
        let is_plain = question.amount.is_none()
            || question.size.is_none()
            || !(has_words || text.contains(['(', '[']))
            || text.contains('=');
        match case.filter(|_| is_plain && entries.len() < MOST_CASES) {
            Some((size, queens)) => entries.push(Entry { line, size, queens, count }),
            None if entries.is_empty() => return Err(Unreadable::NoTable),
            None => return Err(Unreadable::Unclear { line }),
        }
    }
    Some(entries).filter(|entries| !entries.is_empty()).ok_or(Unreadable::NoTable)
}
