//! Telling the rows of a text from its prose.

use std::ops::Range;

use super::{
    Unreadable,
    segment::{Segment, Splitter},
    token::{Kind, Token, is_rule},
};
use crate::InputError;

/// What stands between a row and the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Break {
    None,
    /// Blank lines or a border, which may be inside a grid.
    Gap,
    /// Prose or the end of a list, which cannot.
    Full,
}

/// A run of labels that may be a row of a grid.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line<'a> {
    /// The labels and their separators, without any prose around them.
    pub(super) text: &'a str,
    /// Where it starts in the whole text, counted from 1.
    pub(super) number: u32,
    /// Its labels, or its characters if it is solid.
    pub(super) width: u32,
    pub(super) after: Break,
    pub(super) is_bracketed: bool,
    /// Whether a prompt or a name comes before the labels.
    pub(super) has_lead: bool,
    /// Whether there is prose anywhere on the line.
    pub(super) has_prose: bool,
    /// Whether it is one token, such as `BB#C`, whose characters may each be a label.
    pub(super) is_solid: bool,
    /// Whether it is solid and no number, so that it is a title unless its neighbours are solid.
    pub(super) is_word: bool,
}

/// The rows of `text`, none of which may have more than `most` squares.
pub(super) fn lines(text: &str, most: u32) -> Result<Vec<Line<'_>>, Unreadable> {
    let mut splitter = Splitter::new(text);
    let (mut lines, mut tokens, mut after) = (Vec::new(), Vec::new(), Break::Full);
    // A header and a separator for each square fit well within this.
    while let Some(segment) = splitter.next(&mut tokens, most as usize * 8 + 64) {
        let own_text = &text[segment.span.clone()];
        let is_whole_line =
            segment.span.start == 0 || text[..segment.span.start].ends_with(['\n', '\r']);
        if !tokens.iter().any(|token| token.kind.is_text()) || is_rule(own_text) {
            let ends_list = tokens.iter().any(|token| matches!(token.kind, Kind::Close(_)));
            let gap = if is_whole_line { Break::Gap } else { Break::None };
            after = after.max(if ends_list { Break::Full } else { gap });
        } else if let Some(line) = row_in(text, &segment, &tokens)? {
            if line.width > most + 1 && !line.is_solid {
                return Err(InputError::BoardTooLarge { most }.into());
            }
            lines.push(Line { after, ..line });
            after = Break::None;
        } else {
            after = Break::Full;
        }
    }
    Ok(lines)
}

/// The row in a segment: its longest run of labels, unless it is all prose.
fn row_in<'a>(
    text: &'a str,
    segment: &Segment,
    tokens: &[Token],
) -> Result<Option<Line<'a>>, Unreadable> {
    let texts = || tokens.iter().filter(|token| token.kind.is_text());
    let odd_word = odd_word(tokens);
    if odd_word.is_some_and(|word| &text[word.span.clone()] == "...") && texts().count() > 4 {
        return Err(Unreadable::Elided { line: segment.number });
    }
    let mut previous = Kind::LineBreak;
    let (mut best, mut run, mut has_prose) = ((0, 0..0), (0, segment.span.clone()), false);
    for token in tokens {
        let is_odd_word = odd_word.is_some_and(|word| word.span == token.span);
        // In `(3, 2): 2` the colon is one more separator.
        let is_prompt = token.kind == Kind::Colon && (previous != Kind::Close(')') || has_prose);
        if token.kind.is_label() || is_odd_word {
            run.0 += 1;
        } else if token.kind == Kind::Word || is_prompt {
            if run.0 >= best.0 {
                best = (run.0, run.1.start..token.span.start);
            }
            (run, has_prose) = ((0, token.span.end..segment.span.end), true);
        }
        previous = token.kind;
    }
    let (width, span) = if run.0 >= best.0 { run } else { best };
    let line = Line {
        text: &text[span.clone()],
        number: segment.number,
        width,
        after: Break::None,
        is_bracketed: segment.is_bracketed,
        has_lead: span.start > segment.span.start,
        has_prose: has_prose || odd_word.is_some(),
        is_solid: false,
        is_word: false,
    };
    let is_separator = |token: &Token| matches!(token.kind, Kind::Separator(_));
    let solid = match (texts().next(), texts().nth(1)) {
        _ if is_solid_but_for_a_space(text, &segment.span) => &text[segment.span.clone()],
        // `T1,` is a label and a blank, where `T1` alone could be two characters.
        (Some(only), None) if only.kind == Kind::Symbol && tokens.iter().any(is_separator) => "",
        (Some(only), None) if tokens.iter().all(|token| token.kind != Kind::Colon) => {
            &text[only.span.clone()]
        }
        _ => "",
    };
    if let (text, width @ 2..) = (solid, solid.chars().count() as u32) {
        let is_word = texts().any(|token| token.kind != Kind::Number);
        let (has_lead, has_prose) = (false, false);
        return Ok(Some(Line {
            text,
            width,
            has_lead,
            has_prose,
            is_solid: true,
            is_word,
            ..line
        }));
    }
    Ok((width >= 2 || !has_prose).then_some(line))
}

/// A word that is alone among labels, and so is meant as one of them.
fn odd_word(tokens: &[Token]) -> Option<&Token> {
    let mut words = tokens.iter().enumerate().filter(|(_, token)| token.kind == Kind::Word);
    let (place, word) = words.next().filter(|_| words.next().is_none())?;
    let is_label = |token: &Token| token.kind.is_label();
    let is_inside = tokens[..place].iter().any(is_label) && tokens[place..].iter().any(is_label);
    (is_inside && tokens.iter().all(|token| token.kind != Kind::Colon)).then_some(word)
}

/// Whether the line at `span` is like `BB C` beside `BACC`: solid, with a space for the hole.
fn is_solid_but_for_a_space(text: &str, span: &Range<usize>) -> bool {
    let (before, line, after) = (&text[..span.start], &text[span.clone()], &text[span.end..]);
    let is_break = |c: char| c == '\n' || c == '\r';
    let symbols = |line: &str| line.bytes().filter(u8::is_ascii_alphanumeric).count();
    let is_alike = |other: &str| other.len() == line.len() && symbols(other) == line.len();
    let neighbours = || {
        let above = before.trim_end_matches(is_break).rsplit(is_break).next();
        above.into_iter().chain(after.trim_start_matches(is_break).split(is_break).next())
    };
    symbols(line) + 1 == line.len()
        && line.contains(' ')
        && (after.is_empty() || after.starts_with(is_break))
        && neighbours().any(is_alike)
}
