//! The judge's input: pairs of N and M.

use std::io::{self, BufRead, BufReader, Read};

use boardcover::internal::text;

use crate::{failure::Failure, input::decoded};

const EXAMPLE: &str = r#"N and M, such as "8 5""#;
const CELL_ENDS: [char; 3] = [',', ';', '|'];

/// Calls `answer` with each pair.
///
/// A line holds whole pairs, or N alone with M alone on the next. Anything else could be paired
/// in more than one way, so it is refused.
pub(super) fn each_pair(
    input: impl Read,
    is_typed: bool,
    mut answer: impl FnMut(&str, &str) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut answer_line = |(number, values): (usize, Vec<String>)| {
        let mut pairs = values.as_chunks().0.iter();
        pairs.try_for_each(|[size, queens]| answer(size, queens)).map_err(|it| it.on_line(number))
    };
    let mut lone_size: Option<(usize, String)> = None;
    // A number of cases would shift every pair that is split over two lines, and that shows only
    // at the end. So from the first such pair on, the answers wait.
    let mut waiting = Vec::new();
    let mut has_data = false;
    for (number, line) in (1..).zip(lines(input)) {
        let line = text::plain(&line?);
        let mut values = values(&line);
        if values.is_empty() || (!has_data && is_title(&values).map_err(|it| it.on_line(number))?) {
            continue;
        }
        has_data = true;
        let must_wait = !is_typed && (lone_size.is_some() || !waiting.is_empty());
        match (lone_size.take(), values.len()) {
            // In a table, the other cell is empty, and the next row has nothing to do with it.
            (None, 1) if line.contains(CELL_ENDS) => {
                return Err(lacks_queens((number, values.remove(0))));
            }
            (None, 1) => lone_size = values.pop().map(|size| (number, size)),
            (Some((_, size)), 1) => values.insert(0, size),
            (Some(lone), _) => return Err(lacks_queens(lone)),
            (None, count) if count % 2 == 1 => {
                let cause = format!("it has {count} values, but N and M come in pairs");
                return Err(Failure::BadInput(cause).on_line(number));
            }
            (None, _) => {}
        }
        if must_wait {
            waiting.push((number, values));
        } else {
            answer_line((number, values))?;
        }
    }
    match lone_size {
        Some(lone) => Err(lacks_queens(lone)),
        None if has_data => waiting.into_iter().try_for_each(answer_line),
        None => Err(Failure::BadInput(format!("the input has no {EXAMPLE}"))),
    }
}

/// Lines that end in LF, CRLF or CR.
fn lines(input: impl Read) -> impl Iterator<Item = io::Result<String>> {
    BufReader::new(decoded(input)).lines().flat_map(|line| match line {
        Ok(line) => line.split('\r').map(|part| Ok(part.to_owned())).collect(),
        Err(error) => vec![Err(error)],
    })
}

/// The values on a line. A size stays one value even if typed as `8 x 11`.
fn values(line: &str) -> Vec<String> {
    const TIMES: [char; 3] = ['x', '×', '*'];
    let is_separator = |c: char| {
        c.is_whitespace() || c.is_control() || CELL_ENDS.contains(&c) || "\"`".contains(c)
    };
    let mut values: Vec<String> = Vec::new();
    for word in line.split(is_separator).filter(|word| !word.is_empty()) {
        match values.last_mut() {
            Some(last) if last.ends_with(TIMES) || word.starts_with(TIMES) => last.push_str(word),
            _ => values.push(word.to_owned()),
        }
    }
    values
}

/// Whether a line is only words. One such as `Test 1` or `N=8 M=5` may be a title or a question.
fn is_title(values: &[String]) -> Result<bool, Failure> {
    let has_digit = values.concat().contains(|c: char| c.is_ascii_digit());
    let is_word =
        |value: &String| value.starts_with(char::is_alphabetic) && value != "min" && value != "n";
    if has_digit && values.iter().any(is_word) {
        let cause = format!(
            "it mixes words and numbers; remove it if it is a title, or else give just {EXAMPLE}"
        );
        return Err(Failure::BadInput(cause));
    }
    if values == ["m", "n"] {
        return Err(Failure::BadInput("it puts M before N; swap the columns".to_owned()));
    }
    Ok(!has_digit)
}

fn lacks_queens((number, size): (usize, String)) -> Failure {
    let cause =
        format!("{size:?} has no M after it; give {EXAMPLE}, with no number of cases first");
    Failure::BadInput(cause).on_line(number)
}
