//! The judge's input: pairs of N and M.

use std::io::BufRead;

use boardcover::text;

use crate::failure::Failure;

/// Calls `answer` with each pair as soon as its line is complete.
///
/// A line holds whole pairs, or N alone with M alone on the next. Anything else could be paired
/// in more than one way, so it is refused.
pub(super) fn each_pair(
    input: impl BufRead,
    mut answer: impl FnMut(&str, &str) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut lone_size: Option<(usize, String)> = None;
    let mut has_data = false;
    for (number, line) in (1..).zip(lines(input)) {
        let mut values = values(&line?);
        let is_title = !has_data && !values.concat().contains(|c: char| c.is_ascii_digit());
        if values.is_empty() || is_title {
            continue;
        }
        has_data = true;
        match (lone_size.take(), values.len()) {
            (None, 1) => lone_size = values.pop().map(|size| (number, size)),
            (Some((_, size)), 1) => values.insert(0, size),
            (Some(lone), _) => return Err(lacks_queens(lone)),
            (None, count) if count % 2 == 1 => {
                let cause = format!("it has {count} values, but N and M come in pairs");
                return Err(on_line(number, Failure::BadInput(cause)));
            }
            (None, _) => {}
        }
        for [size, queens] in values.as_chunks().0 {
            answer(size, queens).map_err(|failure| on_line(number, failure))?;
        }
    }
    match lone_size {
        Some(lone) => Err(lacks_queens(lone)),
        None if has_data => Ok(()),
        None => Err(Failure::BadInput("the input has no N and M, such as \"8 5\"".to_owned())),
    }
}

fn lines(input: impl BufRead) -> impl Iterator<Item = std::io::Result<String>> {
    input.split(b'\n').map(|line| Ok(String::from_utf8_lossy(&line?).into_owned()))
}

/// The values on a line. A size stays one value even if typed as `8 x 11`.
fn values(line: &str) -> Vec<String> {
    const TIMES: [char; 3] = ['x', '×', '*'];
    let is_separator = |c: char| c.is_whitespace() || ",;|\"".contains(c);
    let mut values: Vec<String> = Vec::new();
    for word in text::plain(line).split(is_separator).filter(|word| !word.is_empty()) {
        match values.last_mut() {
            Some(last) if last.ends_with(TIMES) || word.starts_with(TIMES) => last.push_str(word),
            _ => values.push(word.to_owned()),
        }
    }
    values
}

fn lacks_queens((number, size): (usize, String)) -> Failure {
    on_line(
        number,
        Failure::BadInput(format!("{size:?} has no M after it; give N and M, such as \"8 5\"")),
    )
}

fn on_line(number: usize, failure: Failure) -> Failure {
    match failure {
        Failure::BadInput(cause) => Failure::BadInput(format!("line {number}: {cause}")),
        other => other,
    }
}
