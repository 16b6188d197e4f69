//! What a program prints on a square, as one machine word.

use std::collections::HashMap;

use crate::text;

/// Numbers below this stand for themselves. The largest board has fewer pieces.
const LARGEST_PLAIN_NUMBER: u32 = 1 << 23;
/// Where [`escaped`] characters start, in Unicode's private use area.
const ESCAPES: u32 = 0xE000;

/// A number or a symbol. Even values hold a small number, and odd ones index [`Labels`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Label(u32);

impl Label {
    /// An empty field, or a square that no listed piece covers.
    pub(super) const BLANK: Self = Self(1);

    pub(super) fn of_number(number: u32) -> Self {
        Self(number * 2)
    }

    pub(super) fn number(self) -> Option<u32> {
        self.0.is_multiple_of(2).then_some(self.0 / 2)
    }

    /// A place in a table of labels, which is small when the labels are.
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

/// What a label that is no piece usually stands for, least telling first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Custom {
    Piece,
    /// Such as `#` or `X`.
    Hole,
    /// What a board is filled with before any piece is laid, such as 0 or `.`.
    Background,
    /// Nothing at all, which cannot be a piece.
    Blank,
}

/// The spelling of every label that is not a small number.
#[derive(Debug, Default)]
pub(super) struct Labels {
    spellings: Vec<String>,
    known: HashMap<String, Label>,
}

impl Labels {
    /// The label written `token`. `2`, `02`, `２` and `2.0` are the same one.
    pub(super) fn read(&mut self, token: &str) -> Label {
        if let Ok(number @ ..LARGEST_PLAIN_NUMBER) = token.parse() {
            return Label::of_number(number);
        }
        if let Some(&label) = self.known.get(token) {
            return label;
        }
        let spelling = usual_spelling(token);
        if spelling != token {
            return self.read(&spelling);
        }
        self.spellings.push(spelling.clone());
        let label = Label(self.spellings.len() as u32 * 2 + 1);
        self.known.insert(spelling, label);
        label
    }

    pub(super) fn spell(&self, label: Label) -> String {
        label.number().map_or_else(|| self.symbol(label).to_owned(), |number| number.to_string())
    }

    /// The spelling of a label that is neither blank nor a small number.
    fn symbol(&self, label: Label) -> &str {
        match label.number() {
            None if label != Label::BLANK => &self.spellings[label.index() / 2 - 1],
            _ => "",
        }
    }

    pub(super) fn custom(&self, label: Label) -> Custom {
        match (label.number(), self.symbol(label)) {
            (Some(0), _) | (None, "-1" | "." | "_" | "-" | "?" | "·") => Custom::Background,
            (Some(_), _) => Custom::Piece,
            (None, symbol) if symbol.is_empty() || means_nothing(symbol) => Custom::Blank,
            (None, "X" | "x") => Custom::Hole,
            (None, symbol) if symbol.starts_with(|c: char| c.is_ascii_alphanumeric()) => {
                Custom::Piece
            }
            _ => Custom::Hole,
        }
    }

    /// The place that a header gives its row or column: 3 for `3`, `r3` and `C`.
    pub(super) fn ordinal(&self, label: Label) -> Option<u32> {
        label.number().or_else(|| match self.symbol(label).as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => Some(u32::from(letter % 32)),
            _ => self
                .symbol(label)
                .trim_start_matches(|c: char| c.is_ascii_alphabetic())
                .parse()
                .ok(),
        })
    }
}

/// Whether `token` is a language's word for no value.
pub(super) fn means_nothing(token: &str) -> bool {
    ["none", "null", "nil", "nan"].iter().any(|word| token.eq_ignore_ascii_case(word))
}

/// A stand-in for ASCII punctuation, which is read as a label and spelled as the original.
pub(super) fn escaped(punctuation: char) -> char {
    char::from_u32(ESCAPES + u32::from(punctuation)).unwrap_or(punctuation)
}

fn unescaped(character: char) -> char {
    match u32::from(character).checked_sub(ESCAPES) {
        Some(ascii @ 0x21..=0x7E) => char::from(ascii as u8),
        _ => character,
    }
}

fn usual_spelling(token: &str) -> String {
    let narrow: String = token.chars().map(|c| unescaped(text::narrow(c))).collect();
    // Markdown's bold is how a report points at the hole.
    let inner = narrow.strip_prefix("**").and_then(|rest| rest.strip_suffix("**"));
    let bare = inner.filter(|inner| !inner.is_empty()).unwrap_or(&narrow);
    whole_part(bare).unwrap_or_else(|| bare.to_owned())
}

/// The whole number that a float spells, such as `21.`, `21.0` or numpy's `2.100e+01`.
pub(super) fn whole_part(token: &str) -> Option<String> {
    let (mantissa, exponent) = token.split_once(['e', 'E']).unwrap_or((token, "0"));
    let has_exponent_sign = exponent.starts_with('+');
    let (whole, fraction) =
        mantissa.split_once('.').or(has_exponent_sign.then_some((mantissa, "")))?;
    let (moved, rest) = fraction.split_at_checked(exponent.parse().ok()?)?;
    let is_whole = text::is_digits(whole.strip_prefix('-').unwrap_or(whole))
        && moved.bytes().all(|digit| digit.is_ascii_digit())
        && rest.bytes().all(|digit| digit == b'0');
    is_whole.then(|| [whole, moved].concat())
}
