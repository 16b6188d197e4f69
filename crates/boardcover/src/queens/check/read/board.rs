//! Placements that are drawn as boards.

use crate::{Size, output::Segment, text::is_digits};

const QUEENS: [&str; 7] = ["Q", "q", "♛", "♕", "后", "True", "true"];
/// A row is among the last few parts of its line.
const MOST_PARTS: usize = 3;

/// A line, or a part of one, with a symbol for each column.
pub(super) struct BoardRow<'a> {
    pub(super) segment: Segment<'a>,
    symbols: Vec<&'a str>,
    /// Whether nothing stands between the symbols.
    is_solid: bool,
}

impl<'a> BoardRow<'a> {
    /// The rows in `segment`: one at most, unless they are quoted in a list.
    pub(super) fn all_in(segment: Segment<'a>, size: Size) -> Vec<Self> {
        // A prompt or a note may share the line. In other scripts, it need not end in a colon.
        let cuts: [fn(char) -> bool; 2] =
            [|c| ":=?".contains(c), |c| ":=?".contains(c) || !c.is_ascii()];
        let cuts = cuts.into_iter().take(if segment.text.is_ascii() { 1 } else { 2 });
        let parts = cuts.flat_map(|cut| segment.text.rsplit(cut).take(MOST_PARTS));
        parts
            .map(|part| Self::in_part(segment, part, size))
            .find(|rows| !rows.is_empty())
            .unwrap_or_default()
    }

    fn in_part(segment: Segment<'a>, text: &'a str, size: Size) -> Vec<Self> {
        let cols = size.cols() as usize;
        let row = |symbols: &[&'a str], is_solid| {
            let kinds = if symbols.iter().all(|it| it.parse::<i8>().is_ok()) { 2 } else { 3 };
            // Two numbers in round brackets are a square.
            let is_row = symbols.len() == cols
                && !(cols == 2 && text.contains('('))
                && symbols.iter().all(is_symbol)
                && distinct(symbols.iter().copied()).len() <= kinds;
            is_row.then(|| Self { segment, symbols: symbols.to_vec(), is_solid })
        };
        let solid = |word: &&'a str| {
            row(&word.split_inclusive(|_| true).take(cols + 1).collect::<Vec<_>>(), true)
        };
        let is_between = |c: char| c.is_whitespace() || ",;|\"'`>[](){}".contains(c);
        let words = text.rsplit(is_between).filter(|word| !word.is_empty());
        let mut words: Vec<&str> = words.take(size.rows() as usize + cols * 2 + 2).collect();
        words.reverse();
        let quoted = words
            .iter()
            .rev()
            .take_while(|_| cols > 1 && text.contains(['"', '\'']))
            .map_while(solid);
        let mut quoted: Vec<Self> = quoted.collect();
        if quoted.len() > 1 {
            quoted.reverse();
            return quoted;
        }
        // In LaTeX, an ampersand parts the squares.
        if words.len() > cols + 1 {
            words.retain(|word| *word != "&");
        }
        let spaced = |mut symbols: &[&'a str]| {
            // The row's number may stand at either end.
            let is_spare =
                |all: &[&str], word: &str| all.len() > cols && cols > 2 && is_digits(word);
            if is_spare(symbols, symbols.first()?) {
                symbols = &symbols[1..];
            }
            row(&symbols[..symbols.len() - usize::from(is_spare(symbols, symbols.last()?))], false)
        };
        // On a small board, a few signs after a word are only prose.
        let mut runs =
            words.split(|word| !is_symbol(word)).take(if cols > 3 { words.len() } else { 1 });
        // Between bars or in brackets, an empty square may be blank.
        let boxes = || {
            let edge = if text.contains("][") { ']' } else { '|' };
            let boxes = text.split(edge).skip(usize::from(edge == '|'));
            let boxes: Vec<&str> =
                boxes.take(cols + 2).map(|it| it.trim_matches([' ', '\t', '['])).collect();
            row(boxes.split_last()?.1, false)
        };
        let is_row = |word: &&&str| {
            word.chars().count() == cols
                && (words.len() == 1 || !word.chars().all(char::is_lowercase))
        };
        let last = || words.iter().rev().take(2).find(is_row).and_then(solid);
        Vec::from_iter(runs.find_map(spaced).or_else(boxes).or_else(last))
    }

    fn is_uniform(&self) -> bool {
        self.symbols.iter().all(|symbol| *symbol == self.symbols[0])
    }
}

fn is_symbol(word: &&str) -> bool {
    word.chars().nth(1).is_none()
        || word.parse::<i8>().is_ok()
        || ["true", "false"].iter().any(|it| word.eq_ignore_ascii_case(it))
}

/// Each different symbol, with how often it comes.
fn distinct<'a>(symbols: impl Iterator<Item = &'a str>) -> Vec<(&'a str, usize)> {
    let mut tally: Vec<(&str, usize)> = Vec::new();
    for symbol in symbols {
        match tally.iter_mut().find(|(known, _)| *known == symbol) {
            Some((_, count)) => *count += 1,
            None => tally.push((symbol, 1)),
        }
    }
    tally
}

/// The row and column of each queen, from 1, if `rows` make a board.
pub(super) fn queens_on(rows: &[BoardRow], wanted: usize) -> Option<Vec<i64>> {
    let tally = distinct(rows.iter().flat_map(|row| row.symbols.iter().copied()));
    let is_numeric = tally.iter().all(|(symbol, _)| symbol.parse::<i8>().is_ok());
    // An underline looks like an empty row, but is drawn with something else.
    let is_underline = |row: &BoardRow| {
        let is_elsewhere =
            |other: &BoardRow| !other.is_uniform() && other.symbols.contains(&row.symbols[0]);
        row.is_solid != rows[0].is_solid
            || (row.is_uniform() && tally.len() > 1 && !rows.iter().any(is_elsewhere))
    };
    let named = tally.iter().find(|(symbol, _)| QUEENS.contains(symbol));
    let rarest =
        tally.iter().min_by_key(|(symbol, count)| (*count != wanted, *count, *symbol != "1"))?;
    let commonest = tally.iter().max_by_key(|(_, count)| *count)?;
    let is_small = rows[0].symbols.len() <= 3;
    let is_queen: &dyn Fn(&str) -> bool = match (named, tally.len()) {
        _ if rows.iter().any(is_underline) => return None,
        (Some((queen, _)), ..=3) => &move |symbol| symbol == *queen,
        (None, 1) if rows.len() > 1 => &|_| false,
        // On a small board, a few lists of columns may have just two numbers between them.
        (None, 2) if is_numeric && is_small && rarest.1 != wanted => return None,
        (None, 2) => &|symbol| symbol == rarest.0,
        // Each queen has a number of her own, or the squares have two colours.
        (None, _) if is_numeric && wanted > 1 && commonest.0 == "0" => &|symbol| symbol != "0",
        (None, 3) if !is_numeric && rarest.1 == wanted && !is_small => &|symbol| symbol == rarest.0,
        _ => return None,
    };
    let squares = (1..)
        .zip(rows)
        .flat_map(|(row, it)| (1..).zip(&it.symbols).map(move |(col, it)| ([row, col], it)));
    Some(squares.filter(|(_, symbol)| is_queen(symbol)).flat_map(|(square, _)| square).collect())
}

/// Whether a line that was not read may be a row of a board: it has several signs, and no words.
pub(super) fn is_drawing(text: &str) -> bool {
    let signs = || {
        text.split_inclusive(|_| true).filter(|it| {
            it.starts_with(|c: char| {
                !c.is_whitespace() && !c.is_ascii_digit() && !"=:,#()[]{}+|".contains(c)
            })
        })
    };
    let has_digits = text.contains(|c: char| c.is_ascii_digit());
    let kinds = distinct(signs().take(64));
    let is_letter = |sign: &str| sign.starts_with(char::is_alphabetic);
    signs().nth(2).is_some()
        && !text.contains(char::REPLACEMENT_CHARACTER)
        && (1 + usize::from(has_digits || kinds[0].0 != ".")..=3).contains(&kinds.len())
        && kinds.iter().filter(|(sign, _)| is_letter(sign)).count() <= 2
        && (!has_digits || kinds.iter().all(|(sign, _)| !is_letter(sign) || QUEENS.contains(sign)))
        && kinds.iter().any(|(_, count)| *count > 1)
}
