//! What somebody's program printed, cut up in the same way for both puzzles.
//!
//! [`tidy`] gives each number and sign one spelling, [`without_asides`] drops the numbers of
//! prompts and times, [`segments`] cuts the text between its rows, and [`tokens`] cuts a row into
//! labels, words and punctuation.

mod prose;
mod tidy;
mod token;

pub(crate) use prose::{any_of, crash_line, source_line, without_asides};
pub use tidy::tidy;
pub(crate) use token::{Kind, Token, means_nothing, tokens};

/// What stands between a segment and the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Break {
    None,
    /// Blank lines or a border, which may be inside a board.
    Gap,
    /// Prose or the end of a list, which cannot.
    Full,
}

/// A stretch of text that holds one row at most.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Segment<'a> {
    pub(crate) text: &'a str,
    /// The line that it starts on, counted from 1.
    pub(crate) line: u32,
    pub(crate) after: Break,
    pub(crate) is_bracketed: bool,
}

impl Segment<'_> {
    /// Whether it is only a border or an underline, such as `+---+---+` or `* * * *`.
    pub(crate) fn is_rule(&self) -> bool {
        let marks = || self.text.bytes().filter(|byte| !byte.is_ascii_whitespace());
        let is_drawn_with = |strokes: &[u8]| marks().all(|mark| strokes.contains(&mark));
        marks().nth(2).is_some() && [&b"-=_~+|:"[..], b"*", b"#"].into_iter().any(is_drawn_with)
    }
}

/// The segments of a tidy text. A row is usually a line, but brackets and MATLAB's semicolons put
/// several rows on one line, and numpy wraps one row over several. If `joins_lists`, so does any
/// list whose line ends in a comma.
pub(crate) fn segments(mut rest: &str, joins_lists: bool) -> impl Iterator<Item = Segment<'_>> {
    let (mut line, mut depth, mut is_line_start) = (1, 0, true);
    std::iter::from_fn(move || {
        let mut after = Break::None;
        while !rest.is_empty() {
            let (first_line, is_whole_line) = (line, is_line_start);
            let (end, is_bracketed) = end_of_row(rest, joins_lists, &mut depth, &mut line);
            let (text, ending) = rest.split_at(end);
            rest = ending.strip_prefix("\r\n").unwrap_or(ending.get(1..).unwrap_or(""));
            is_line_start = ending.starts_with(['\n', '\r']);
            line += u32::from(is_line_start);
            let has_text =
                tokens(text).any(|it| it.kind.is_text() || ["|", "&"].contains(&it.text));
            if text.trim_start().starts_with([']', '}']) {
                after = Break::Full;
            } else if is_whole_line && !has_text {
                after = after.max(Break::Gap);
            }
            if has_text {
                return Some(Segment { text, line: first_line, after, is_bracketed });
            }
        }
        None
    })
}

/// Where the row that starts `text` ends, and whether it is in brackets. `depth` follows the
/// brackets that are open, and `line` the line breaks inside the row.
fn end_of_row(text: &str, joins_lists: bool, depth: &mut u32, line: &mut u32) -> (usize, bool) {
    let is_notable = |byte| matches!(byte, b'\n' | b'\r' | b';' | b'[' | b'{' | b'(');
    let end = text.bytes().position(is_notable).unwrap_or(text.len());
    if *depth == 0 && !text[end..].starts_with([';', '[', '{', '(']) {
        return (end, false);
    }
    // The labels since the last bracket or semicolon.
    let (mut grouped, mut has_prose, mut is_bracketed) = (0, false, false);
    let mut tokens = tokens(text);
    while let Some(Token { kind, text: token, start }) = tokens.next() {
        let ends = match kind {
            Kind::Number | Kind::Symbol => {
                grouped += 1;
                is_bracketed = (is_bracketed || grouped > 1) && *depth > 0;
                false
            }
            Kind::Word | Kind::Colon => {
                // In brackets, a word may be a row of symbols.
                (grouped, has_prose) =
                    (if *depth == 0 { 0 } else { grouped + u32::from(kind == Kind::Word) }, true);
                false
            }
            Kind::Open => {
                (*depth, grouped, has_prose) = (*depth + 1, 0, false);
                false
            }
            Kind::Close => {
                *depth = depth.saturating_sub(1);
                // The row goes on in `(3, 2): 2` and `2 2 [0] 3`.
                let mut later = tokens.clone().map(|token| token.kind);
                let is_joint = |kind: &Kind| matches!(kind, Kind::Separator | Kind::Colon);
                grouped > 1 && !later.find(|kind| !is_joint(kind)).is_some_and(Kind::is_label)
            }
            Kind::Separator => token == ";" && std::mem::take(&mut grouped) > 1,
            Kind::LineBreak => {
                // Prose need not close its brackets.
                *depth = if has_prose { 0 } else { *depth };
                let goes_on = joins_lists && text[..start].trim_end().ends_with(',');
                let is_wrapped = *depth > u32::from(!goes_on) && grouped > 0;
                *line += u32::from(is_wrapped);
                !is_wrapped
            }
        };
        if ends {
            return (start, is_bracketed);
        }
    }
    (text.len(), is_bracketed)
}
