//! Rewriting a text so that the tokens fall right. Every line keeps its number.

use std::borrow::Cow;

use crate::tromino::check::label::escaped;

/// The most times that a label is used: on a piece's three squares, and once more by mistake.
const MOST_USES: usize = 4;

/// `text` without the marks of a quoted message or of a LaTeX table.
pub(super) fn without_markup(text: &str) -> Cow<'_, str> {
    let mut text = Cow::Borrowed(text);
    if is_quoted(&text) {
        text = unquoted(&text).into();
    }
    let ampersands = text.bytes().filter(|&byte| byte == b'&').count();
    if ampersands > MOST_USES || (ampersands > 0 && is_latex(&text)) {
        text = without_latex(&text).into();
    }
    text
}

/// A piece labelled `>` starts two lines at most, and those are seldom the only two.
fn is_quoted(text: &str) -> bool {
    let lines = || text.split('\n').map(str::trim_start).filter(|line| !line.is_empty());
    let quoted = lines().filter(|line| line.starts_with('>')).count();
    quoted > 2 || (quoted == 2 && lines().count() == 2)
}

fn unquoted(text: &str) -> String {
    let mut is_margin = true;
    let blanked = text.chars().map(|character| {
        is_margin = character == '\n' || (is_margin && matches!(character, '>' | ' '));
        if is_margin && character == '>' { ' ' } else { character }
    });
    blanked.collect()
}

fn is_latex(text: &str) -> bool {
    text.contains(r"\begin{") || text.contains(r" \\")
}

/// Bars between the squares and semicolons between the rows, with no commands.
fn without_latex(text: &str) -> String {
    let (mut plain, mut rest) = (String::new(), text);
    while let Some(character) = rest.chars().next() {
        rest = &rest[character.len_utf8()..];
        plain.push(match character {
            '&' => '|',
            '{' | '}' | '$' => ' ',
            '\\' if rest.starts_with('\\') => {
                rest = &rest[1..];
                ';'
            }
            '\\' => {
                let wraps_label = rest.starts_with("text") || rest.starts_with("math");
                rest = rest.trim_start_matches(|c: char| c.is_ascii_alphabetic());
                while !wraps_label && rest.starts_with('{') {
                    let end = rest.find(['}', '\n']).unwrap_or(rest.len());
                    rest = rest[end..].strip_prefix('}').unwrap_or(&rest[end..]);
                }
                ' '
            }
            other => other,
        });
    }
    plain
}

/// `text` with its rare punctuation turned into labels, if it has any. A program that counts
/// pieces on from `'0'` or `'A'` comes to these characters.
pub(in crate::tromino::check) fn with_punctuation_as_labels(text: &str) -> Option<String> {
    let mut uses = [0; 256];
    text.bytes().for_each(|byte| uses[usize::from(byte)] += 1);
    let is_rare = |c: char| "=:;|[]{}`".contains(c) && uses[c as usize] <= MOST_USES;
    let relabelled = || text.chars().map(|c| if is_rare(c) { escaped(c) } else { c }).collect();
    ('!'..='~').any(|c| uses[c as usize] > 0 && is_rare(c)).then(relabelled)
}
