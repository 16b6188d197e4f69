//! The numbers in a line, and the placement that they spell.

use std::borrow::Cow;

use crate::{Size, queens::check::Case};

/// Stands in a list of columns for a sign, such as `_`, that the row has no queen.
pub(in crate::queens::check) const NO_QUEEN: i8 = i8::MIN;
/// A line with more than this holds no one placement.
const MOST_NUMBERS: usize = 4096;

/// Each whole number in `text`, with the text back to the number before it, and all that follows.
/// `1,408` is one number if `may_group`.
pub(super) fn numbers(text: &str, may_group: bool) -> impl Iterator<Item = (&str, &str, &str)> {
    let (is_digit, mut rest) = (|c: char| c.is_ascii_digit(), text);
    std::iter::from_fn(move || {
        loop {
            let (whole, start) = (rest, rest.find(is_digit)?);
            let lead = whole[..start].strip_suffix('-');
            let is_sign = |it: &&str| {
                it.ends_with([' ', '\t', ':', '=', ',', '[', '('])
                    || whole.len() == text.len() && it.is_empty()
            };
            let before = lead.filter(is_sign).unwrap_or(&whole[..start]);
            rest = whole[start..].trim_start_matches(is_digit);
            while let Some(group) = rest.strip_prefix(',').filter(|_| may_group) {
                let after = group.trim_start_matches(is_digit);
                rest = if group.len() - after.len() == 3 { after } else { break };
            }
            match rest.strip_prefix('.').filter(|it| it.starts_with(is_digit)) {
                Some(fraction) => rest = fraction.trim_start_matches(|c| is_digit(c) || c == '.'),
                None => {
                    return Some((before, &whole[before.len()..whole.len() - rest.len()], rest));
                }
            }
        }
    })
}

/// A number as counts are compared: no commas, and no zeros in front.
pub(super) fn plain(number: &str) -> String {
    let digits = number.replace(',', "");
    Some(digits.trim_start_matches('0')).filter(|it| !it.is_empty()).unwrap_or("0").to_owned()
}

/// Whether `text` has a letter, or a byte that was not UTF-8.
pub(super) fn has_letter(text: &str) -> bool {
    text.contains(is_letter)
}

fn is_letter(character: char) -> bool {
    character.is_alphabetic() || character == char::REPLACEMENT_CHARACTER
}

/// The most numbers in a line that have no word or label's colon between them.
#[derive(Default)]
pub(super) struct NumberRun {
    pub(super) numbers: Vec<i64>,
    /// A hash of the letters before them, which tells a program's answers from its log.
    pub(super) label: u32,
    /// Whether they were written as in `15863724`, with a digit for each row.
    pub(super) are_digits: bool,
}

impl NumberRun {
    pub(super) fn longest_in(text: &str, case: Case) -> Self {
        let text = &["None", "null"].iter().fold(Cow::from(text), |text, word| {
            if text.contains(word) { text.replace(word, "_").into() } else { text }
        });
        // The names in `x[1]=2 x[2]=4` are no words, and the colons in `{1: 2, 2: 4}` end no label.
        let (is_indexed, is_map) =
            (text.contains("]=") || text.contains("] ="), text.contains('{'));
        let is_cut = |c: char| {
            if c == ':' { !is_map } else { (is_letter(c) && !is_indexed) || "*×".contains(c) }
        };
        let (head, tail) = text.split_at(text.find(['[', '(', '{']).unwrap_or(0));
        let (mut best, mut label, is_in_prose) = (Self::default(), 0, has_letter(text));
        for part in head.split_inclusive(is_cut).chain(tail.split_inclusive(is_cut)) {
            // The stop in `No. 3` is no empty row.
            let part = if label == 0 { part } else { part.trim_start_matches('.') };
            let has_digit = part.bytes().any(|byte| byte.is_ascii_digit());
            let run = if has_digit { Self::of(part, case, is_in_prose) } else { Self::default() };
            if !run.numbers.is_empty() && run.numbers.len() >= best.numbers.len() {
                best = Self { label, ..run };
            }
            let letter = part.chars().next_back().filter(|&c| is_letter(c));
            label = letter.map_or(label, |letter| label << 16 ^ u32::from(letter));
        }
        best
    }

    fn of(part: &str, Case { size, queens, .. }: Case, is_in_prose: bool) -> Self {
        let empty_rows = |signs: &str| {
            let signs = if signs == " " || queens >= size.rows() { "" } else { signs };
            let signs = signs.split(|c: char| c.is_whitespace() || ",[]()".contains(c));
            let count = signs.filter(|it| ["_", ".", "-"].contains(it)).count();
            std::iter::repeat_n(i64::from(NO_QUEEN), count)
        };
        // In prose, digits that repeat are a number of some other kind.
        let is_list = |number: &str| {
            let is_column = |c: char| c.to_digit(10).is_some_and(|it| it <= size.cols());
            let is_repeated = |c: char| is_in_prose && c != '0' && number.matches(c).count() > 1;
            number.len() == size.rows() as usize
                && (number.len() > 3 || (number.len() == 3 && numbers(part, true).nth(1).is_some()))
                && number.chars().all(|c| is_column(c) && !is_repeated(c))
        };
        let found = || numbers(part, true).take(MOST_NUMBERS);
        let (mut run, mut end) =
            (Self { are_digits: found().all(|it| is_list(it.1)), ..Self::default() }, "");
        for (before, number, after) in found() {
            run.numbers.extend(empty_rows(before));
            match run.are_digits {
                true => run.numbers.extend(number.bytes().map(|digit| i64::from(digit - b'0'))),
                false => run
                    .numbers
                    .push(number.parse().unwrap_or(i64::MAX).max(i64::from(NO_QUEEN) + 1)),
            }
            end = after;
        }
        run.numbers.extend(empty_rows(end));
        run
    }
}

/// The squares in a line such as `Queen 1: row 1, column 2`: one, or all of a placement's.
pub(super) fn rows_and_columns(text: &str, queens: usize) -> Option<Vec<i64>> {
    let has = |words: &[&str]| words.iter().any(|word| text.contains(word));
    let is_named = has(&["col", "Col", "列"]) && has(&["row", "Row", "ueen", "行", "皇后"]);
    let found = numbers(if is_named { text } else { "" }, false).take(MOST_NUMBERS);
    let found: Vec<i64> = found.filter_map(|(_, number, _)| number.parse().ok()).collect();
    // One more may stand in front, to number the line.
    [2, queens * 2]
        .contains(&(found.len() & !1))
        .then(|| found[found.len() % 2..].to_vec())
        .filter(|it| !it.is_empty())
}

/// The squares that end a line, written `r1c2` or as in chess, by row and column from 1.
pub(super) fn square_names(text: &str, size: Size) -> Option<Vec<i64>> {
    let is_name = |word: &&str| {
        word.ends_with(|c: char| c.is_ascii_digit()) && word.starts_with(char::is_alphabetic)
    };
    let words = text.rsplit(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut squares = Vec::new();
    for word in words.take_while(is_name) {
        let parts: Vec<_> = numbers(word, false)
            .map(|(letters, it, _)| (letters.as_bytes(), it.parse::<i64>().ok()))
            .collect();
        if let [(b"r" | b"R", row), (b"c" | b"C", col)] = parts[..] {
            squares.extend([row?, col?]);
            continue;
        }
        for (file, rank) in parts {
            let ([file] | [b'Q', file]) = file else { return None };
            let col = Some(i64::from(file % 32)).filter(|&col| col <= size.cols().into())?;
            squares.extend([i64::from(size.rows()) + 1 - rank?, col]);
        }
    }
    Some(squares).filter(|squares| !squares.is_empty())
}
