//! Tables of counts, with a line `N M count` for each case.

use super::{
    board::is_drawing,
    numbers::{has_letter, numbers, plain},
};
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
    pub(in crate::queens::check) has_words: bool,
}

/// The table in a tidy `text`. With a board and no M, its lines may be `M count`. A line with `?`
/// for its count is still to be filled in.
pub(in crate::queens::check) fn table(
    text: &str,
    question: &Question,
) -> Result<Vec<Entry>, Unreadable> {
    let (mut entries, mut bad_lines) = (Vec::new(), Vec::new());
    let is_asked = question.size.is_some() && question.amount.is_some();
    let lines = text.lines().flat_map(|line| line.split('\r'));
    for (line, text) in (1..).zip(lines).filter(|(_, text)| !text.trim_end().ends_with('?')) {
        // Commas part the columns, unless something else does.
        let values =
            |may_group| numbers(text, may_group).map(|it| plain(it.1)).take(5).collect::<Vec<_>>();
        let grouped = values(text.trim().contains([' ', '\t', ';', '"']));
        let mut values = if grouped.len() > 2 { grouped } else { values(false) };
        let words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
        let words: Vec<String> = words.take(4).map(str::to_ascii_lowercase).collect();
        let column_of = |name: &str| words.iter().position(|word| word == name);
        let is_other_order =
            words.len() == 3 && column_of("m").zip(column_of("n")).is_some_and(|at| at != (1, 0));
        let count = values.pop();
        let number = |text: &String, most| text.parse().ok().filter(|&number| number <= most);
        let size = |rows, cols| Size::new(number(rows, MAX_SIDE)?, number(cols, MAX_SIDE)?).ok();
        let is_title = has_letter(text)
            && !text.trim_start().starts_with(|c: char| c.is_ascii_digit() || c == '|');
        // Given the question, three numbers among other words or signs may be anything.
        let is_bare = text.chars().all(|c| c.is_ascii_digit() || " \t,;:=|\"xX×*".contains(c));
        let has_typo = numbers(text, false)
            .any(|it| it.0.ends_with(|c: char| c.is_ascii_alphabetic() && !"xX".contains(c)));
        let is_plain =
            words.starts_with(&["n".into(), "m".into()]) || is_bare || !(is_asked || has_typo);
        let case = match &values[..] {
            [side, queens] => size(side, side).zip(number(queens, MAX_QUEENS)),
            [rows, cols, queens] if text.contains(['x', 'X', '×', '*']) => {
                size(rows, cols).zip(number(queens, MAX_QUEENS))
            }
            [queens] if question.amount.is_none() && words.is_empty() => {
                question.size.zip(number(queens, MAX_QUEENS))
            }
            [] if count.is_none() && !is_other_order && !is_drawing(text) => continue,
            // Given the question, a number among words below the table may be the count.
            [] | [_]
                if count.is_some()
                    && is_title
                    && !text.contains('=')
                    && (!is_asked || entries.is_empty()) =>
            {
                continue;
            }
            _ => None,
        };
        match case.zip(count).filter(|_| is_plain && entries.len() < MOST_CASES) {
            Some(((size, queens), count)) => {
                entries.push(Entry { line, size, queens, count, has_words: has_letter(text) })
            }
            None if bad_lines.len() == MOST_CASES => break,
            None => bad_lines.push(line),
        }
    }
    match bad_lines[..] {
        [] if !entries.is_empty() => Ok(entries),
        [line, ..] if bad_lines.len() + usize::from(is_asked) <= entries.len() => {
            Err(Unreadable::BadTableLine { line })
        }
        _ => Err(Unreadable::NoTable),
    }
}
