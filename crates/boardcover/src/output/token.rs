//! Tidy text as labels, words and the punctuation between them.

use crate::text::is_digits;

/// The most letters before the number in a name such as `T12` or `tile12`.
const LONGEST_PREFIX: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// Digits, with or without a minus sign or a fraction.
    Number,
    /// A symbol, or a short name such as `T12`, `XX` or `None`.
    Symbol,
    /// Prose, or a row of symbols with nothing between them.
    Word,
    /// A comma, semicolon, tab, bar or ampersand. Two in a row have an empty field between them.
    Separator,
    Open,
    Close,
    /// `:` or `=`, which ends a prompt or a name.
    Colon,
    LineBreak,
}

impl Kind {
    pub(crate) fn is_label(self) -> bool {
        matches!(self, Self::Number | Self::Symbol)
    }

    pub(crate) fn is_text(self) -> bool {
        self.is_label() || self == Self::Word
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token<'a> {
    pub(crate) kind: Kind,
    pub(crate) text: &'a str,
    /// The bytes before it.
    pub(crate) start: usize,
}

/// The tokens of `text`. Spaces, quotation marks and the `>` of a quoted message only part them.
pub(crate) fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> + Clone {
    let (bytes, mut end) = (text.as_bytes(), 0);
    std::iter::from_fn(move || {
        let start = end + bytes[end..].iter().position(|&byte| !is_space(byte))?;
        let rest = &bytes[start..];
        let (kind, length) = match punctuation(rest[0]) {
            Some(kind) => (kind, if rest.starts_with(b"\r\n") { 2 } else { 1 }),
            None => {
                let ends = |&byte: &u8| is_space(byte) || punctuation(byte).is_some();
                classify(&text[start..][..rest.iter().position(ends).unwrap_or(rest.len())])
            }
        };
        end = start + length;
        Some(Token { kind, text: &text[start..end], start })
    })
}

fn punctuation(byte: u8) -> Option<Kind> {
    Some(match byte {
        b'\n' | b'\r' => Kind::LineBreak,
        b',' | b';' | b'\t' | b'|' | b'&' => Kind::Separator,
        b'[' | b'{' | b'(' => Kind::Open,
        b']' | b'}' | b')' => Kind::Close,
        b':' | b'=' => Kind::Colon,
        _ => return None,
    })
}

fn is_space(byte: u8) -> bool {
    matches!(byte, 0..=8 | 11 | 12 | 14..=b' ' | b'"' | b'\'' | b'`' | b'>')
}

/// The kind and length of the token that starts `word`. Prose gives up a number at its end, since
/// a prompt may run straight into the first label.
fn classify(word: &str) -> (Kind, usize) {
    let stem = word.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_numbered = stem.len() < word.len();
    let unsigned = stem.strip_prefix(['-', '+']).unwrap_or(stem);
    if is_numbered && (unsigned.is_empty() || unsigned.strip_suffix('.').is_some_and(is_digits)) {
        return (Kind::Number, word.len());
    }
    let is_prefix = stem.len() <= LONGEST_PREFIX
        && stem.bytes().all(|byte| byte.is_ascii_alphabetic() || b"_#".contains(&byte));
    // Two replacement characters are one symbol in an encoding that is not UTF-8.
    let is_pair = word.chars().nth(2).is_none()
        && word.chars().all(|c| c == '\u{FFFD}' || (c.is_ascii() && !c.is_ascii_lowercase()));
    let is_symbol = (is_numbered && is_prefix)
        || word.chars().nth(1).is_none()
        || is_pair
        || means_nothing(word)
        || ["hole", "xx"].iter().any(|name| word.eq_ignore_ascii_case(name));
    match stem.strip_suffix('-').unwrap_or(stem).len() {
        _ if is_symbol => (Kind::Symbol, word.len()),
        length if is_numbered => (Kind::Word, length),
        _ => (Kind::Word, word.len()),
    }
}

/// Whether `word` is a language's word for no value.
pub(crate) fn means_nothing(word: &str) -> bool {
    ["none", "null", "nil", "nan"].iter().any(|name| word.eq_ignore_ascii_case(name))
}
