//! Text as labels and the punctuation between them.

use std::ops::Range;

use crate::{
    text,
    tromino::check::label::{means_nothing, whole_part},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// Digits, with or without a minus sign or a fraction.
    Number,
    /// A symbol, or a short name such as `T12`, `XX` or `None`.
    Symbol,
    /// Prose, or a row of symbols with nothing between them.
    Word,
    /// A comma, semicolon, tab or bar. Two in a row have an empty field between them.
    Separator(char),
    Open(char),
    Close(char),
    /// `:` or `=`, which ends a prompt or a name.
    Colon,
    LineBreak,
}

impl Kind {
    pub(super) fn is_label(self) -> bool {
        matches!(self, Self::Number | Self::Symbol)
    }

    pub(super) fn is_text(self) -> bool {
        self.is_label() || self == Self::Word
    }
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub(super) kind: Kind,
    /// Its bytes in the text.
    pub(super) span: Range<usize>,
}

/// The tokens of a text. Spaces, quotes and a terminal's colour codes only part them.
#[derive(Clone)]
pub(super) struct Tokens<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, at: 0 }
    }

    fn skip_while(&mut self, skips: impl Fn(char) -> bool) {
        let rest = &self.text[self.at..];
        self.at += rest.find(|character| !skips(character)).unwrap_or(rest.len());
    }

    /// Nearly all of a large answer is plain digits after plain spaces, so those go by bytes.
    fn plain_number(&mut self) -> Option<Token> {
        let bytes = self.text.as_bytes();
        while bytes.get(self.at) == Some(&b' ') {
            self.at += 1;
        }
        let digits = bytes[self.at..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        let span = self.at..self.at + digits;
        let ends = matches!(bytes.get(span.end), None | Some(b' ' | b',' | b'\t' | b'\r' | b'\n'));
        (digits > 0 && ends).then(|| {
            self.at = span.end;
            Token { kind: Kind::Number, span }
        })
    }
}

impl Iterator for Tokens<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        loop {
            if let Some(number) = self.plain_number() {
                return Some(number);
            }
            let (start, rest) = (self.at, &self.text[self.at..]);
            let character = rest.chars().next()?;
            self.at += if rest.starts_with("\r\n") { 2 } else { character.len_utf8() };
            if let Some(kind) = punctuation(character) {
                return Some(Token { kind, span: start..self.at });
            } else if rest.starts_with("\x1b[") {
                self.at += 1;
                self.skip_while(|c| c.is_ascii_digit() || c == ';');
                self.at +=
                    usize::from(self.text[self.at..].starts_with(|c| ('@'..='~').contains(&c)));
            } else if !is_space(character) {
                self.skip_while(|c| !is_space(c) && punctuation(c).is_none());
                let kind = kind_of(&self.text[start..self.at]);
                // A type's name, as in `array([` or `np.int64(2)`, says nothing.
                if kind != Kind::Word || !self.text[self.at..].starts_with('(') {
                    return Some(Token { kind, span: start..self.at });
                }
            }
        }
    }
}

fn punctuation(character: char) -> Option<Kind> {
    Some(match text::narrow(character) {
        '\n' | '\r' => Kind::LineBreak,
        separator @ (',' | ';' | '\t' | '|') => Kind::Separator(separator),
        box_drawing if is_box_drawing(box_drawing) => Kind::Separator('|'),
        bracket @ ('[' | '{' | '(' | '【') => Kind::Open(bracket),
        bracket @ (']' | '}' | ')' | '】') => Kind::Close(bracket),
        ':' | '=' => Kind::Colon,
        _ => return None,
    })
}

fn is_box_drawing(character: char) -> bool {
    ('─'..='╿').contains(&character)
}

fn is_space(character: char) -> bool {
    let character = text::narrow(character);
    character.is_whitespace()
        || character.is_control()
        || matches!(character, '"' | '\'' | '`' | '‘' | '’' | '“' | '”' | '\u{200B}' | '\u{FE0F}')
}

fn kind_of(token: &str) -> Kind {
    if !token.is_ascii() && token.chars().all(|c| text::narrow(c).is_ascii()) {
        return kind_of(&token.chars().map(text::narrow).collect::<String>());
    }
    let unsigned = token.trim_matches('*').trim_start_matches(['-', '+']);
    if text::is_digits(&unsigned.replacen('.', "", 1)) || whole_part(unsigned).is_some() {
        return Kind::Number;
    }
    let digits = token.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let is_numbered = token.len() - digits.len() <= 2 && text::is_digits(digits);
    // Two replacement characters are one symbol in an encoding that is not UTF-8.
    let is_pair = token.chars().nth(2).is_none()
        && token.chars().all(|c| c == '\u{FFFD}' || (c.is_ascii() && !c.is_ascii_lowercase()));
    let is_symbol = token.chars().nth(1).is_none()
        || is_pair
        || is_numbered
        || means_nothing(token)
        || ["hole", "xx"].iter().any(|name| token.eq_ignore_ascii_case(name));
    if is_symbol { Kind::Symbol } else { Kind::Word }
}

/// Whether `line` is only a table's border, such as `+---+---+` or `|:-:|:-:|`.
pub(super) fn is_rule(line: &str) -> bool {
    let draws = |c: char| "-=_~+|: \t\r\n".contains(text::narrow(c)) || is_box_drawing(c);
    let strokes = ["---", "===", "___", "~~~", "+-+", "|"];
    line.chars().all(draws)
        && (!line.is_ascii() || strokes.iter().any(|stroke| line.contains(stroke)))
}
