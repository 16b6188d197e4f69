//! The judge's input: pairs of N and M.

use std::io::{BufReader, Read};

use boardcover::text;

use crate::{
    failure::{Failure, note},
    input::decoded,
};

const EXAMPLE: &str = r#"N and M, such as "8 5""#;
const LONGEST_LINE: usize = 1 << 20;
/// The most lines that are held back, or passed over as titles.
const MOST_WAITING: usize = 10_000;
const PAIRS_SHOWN: usize = 4;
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
    // at the end. So from the first such pair on, the answers wait, unless very many do.
    let (mut waiting, mut waiting_bytes, mut split_pairs) = (Vec::new(), 0, Vec::new());
    let (mut has_data, mut is_streaming) = (false, is_typed);
    for (number, line) in (1..).zip(lines(input)) {
        let line = text::plain(&line.map_err(|it| it.on_line(number))?);
        let mut values = values(&line);
        if !has_data && number > MOST_WAITING {
            break;
        }
        if values.is_empty() || (!has_data && is_title(&values).map_err(|it| it.on_line(number))?) {
            continue;
        }
        has_data = true;
        let must_wait = !is_streaming && (lone_size.is_some() || !waiting.is_empty());
        match (lone_size.take(), values.len()) {
            // In a table, the other cell is empty, and the next row has nothing to do with it.
            (None, 1) if line.contains(CELL_ENDS) => {
                return Err(lacks_queens((number, values.remove(0))));
            }
            (None, 1) => lone_size = values.pop().map(|size| (number, size)),
            (Some((_, size)), 1) => {
                values.insert(0, size);
                split_pairs.extend((split_pairs.len() <= PAIRS_SHOWN).then(|| values.join(" ")));
            }
            (Some(lone), _) => return Err(lacks_queens(lone)),
            (None, count) if count % 2 == 1 => {
                let cause = format!("it has {count} values, but N and M come in pairs");
                return Err(Failure::BadInput(cause).on_line(number));
            }
            (None, _) => {}
        }
        if !must_wait {
            answer_line((number, values))?;
            continue;
        }
        waiting_bytes += line.len() + 1;
        waiting.push((number, values));
        if waiting.len() >= MOST_WAITING || waiting_bytes > LONGEST_LINE {
            is_streaming = true;
            note_pairing(&split_pairs);
            waiting.drain(..).try_for_each(&mut answer_line)?;
        }
    }
    match lone_size {
        Some(lone) => Err(lacks_queens(lone)),
        None if has_data => {
            note_pairing(if is_streaming { &[] } else { &split_pairs });
            waiting.into_iter().try_for_each(answer_line)
        }
        None => Err(Failure::BadInput(format!("the input has no {EXAMPLE}"))),
    }
}

/// One number a line is also how judges of the classic puzzle give N alone, often ending with 0.
fn note_pairing(pairs: &[String]) {
    if pairs.len() > 1 || pairs.iter().any(|pair| pair.ends_with(" 0")) {
        let shown: Vec<String> =
            pairs.iter().take(PAIRS_SHOWN).map(|it| format!("{it:?}")).collect();
        let more = if pairs.len() > PAIRS_SHOWN { " and so on" } else { "" };
        note(&format!(
            "lines of one number were paired as N and M: {}{more}. For N queens on N × N, give N twice",
            shown.join(", ")
        ));
    }
}

/// Lines that end in LF, CRLF or CR.
fn lines(input: impl Read) -> impl Iterator<Item = Result<String, Failure>> {
    let (mut bytes, mut previous) = (BufReader::new(decoded(input)).bytes(), 0);
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        for byte in bytes.by_ref() {
            let Ok(byte) = byte else { return byte.err().map(|error| Err(error.into())) };
            match (std::mem::replace(&mut previous, byte), byte) {
                (b'\r', b'\n') => {}
                (_, b'\r' | b'\n') => return Some(Ok(line)),
                _ if line.len() == LONGEST_LINE => {
                    return Some(Err(Failure::BadInput("it is longer than 1 MiB".to_owned())));
                }
                _ => line.push(byte),
            }
        }
        (!line.is_empty()).then_some(Ok(line))
    })
    .map(|line| Ok(String::from_utf8_lossy(&line?).into_owned()))
}

/// The values on a line. A size stays one value even if typed as `8 x 11`.
pub(crate) fn values(line: &str) -> Vec<String> {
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
