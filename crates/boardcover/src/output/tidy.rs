//! One spelling for each number and sign. Every line keeps its number.

use std::borrow::Cow;

use crate::text::{is_digits, narrow};

/// `text` in half-width characters, with floats as whole numbers, box drawing as bars, and no
/// colour codes, type names or LaTeX.
///
/// Doing it twice changes nothing, and a long text may be done in parts cut at white space.
pub fn tidy(text: &str) -> Cow<'_, str> {
    if !text.bytes().any(|byte| matches!(byte, 0x1B | b'.' | b'+' | b'*' | b'(' | b'\\' | 0x80..)) {
        return text.into();
    }
    let is_latex = text.contains('&')
        && (text.contains(r"\begin{")
            || text.matches(r"\\").nth(1).is_some()
            || text.contains(r" \\"));
    let is_in_word = |c: char| c.is_ascii_alphanumeric() || matches!(c, '.' | '+' | '-' | '*');
    let (mut tidy, mut rest) = (String::new(), text);
    while let Some(character) = rest.chars().next() {
        let (word, after) = rest.split_at(rest.find(|c| !is_in_word(c)).unwrap_or(rest.len()));
        rest = if word.is_empty() { &rest[character.len_utf8()..] } else { after };
        if let Some(inner) = after.strip_prefix('(').filter(|_| word.starts_with("np.")) {
            let (number, later) = inner.split_at(inner.find(|c| !is_in_word(c)).unwrap_or(0));
            push_word(&mut tidy, number);
            rest = later.strip_prefix(')').unwrap_or(later);
        } else if !word.is_empty() {
            push_word(&mut tidy, word);
        } else if let Some(code) = rest.strip_prefix('[').filter(|_| character == '\x1b') {
            let last = code.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
            rest = last.strip_prefix(|c| ('@'..='~').contains(&c)).unwrap_or(last);
            // Labels that differ in colour need no space between them.
            tidy.extend(tidy.ends_with(is_in_word).then_some(' '));
        } else if is_latex && character == '\\' {
            tidy.push(if rest.starts_with('\\') { ';' } else { ' ' });
            rest = rest.strip_prefix('\\').unwrap_or_else(|| after_command(rest));
        } else {
            tidy.push(match narrow(character) {
                '─'..='╿' | '▏' | '▕' => '|',
                '【' => '[',
                '】' => ']',
                '{' | '}' | '$' if is_latex => ' ',
                '‘' | '’' | '“' | '”' | '\u{200B}' | '\u{FE0F}' => ' ',
                space if space.is_whitespace() && !space.is_ascii() => ' ',
                other => other,
            });
        }
    }
    tidy.into()
}

fn push_word(tidy: &mut String, word: &str) {
    // Markdown's bold is how a report points at one square.
    let bold = word.strip_prefix("**").and_then(|rest| rest.strip_suffix("**"));
    let is_label = |inner: &&str| is_digits(inner.strip_prefix('-').unwrap_or(inner));
    match whole_part(word) {
        Some(digits) => tidy.extend(digits),
        None => tidy.push_str(bold.filter(is_label).unwrap_or(word)),
    }
}

/// The whole number that a float spells, such as `21.`, `21.0` or numpy's `2.100e+01`, as the
/// digits before its point and those after.
fn whole_part(word: &str) -> Option<[&str; 2]> {
    let (mantissa, exponent) = word.split_once(['e', 'E']).unwrap_or((word, "0"));
    let has_exponent_sign = exponent.starts_with('+');
    let (whole, fraction) =
        mantissa.split_once('.').or(has_exponent_sign.then_some((mantissa, "")))?;
    let (moved, rest) = fraction.split_at_checked(exponent.parse().ok()?)?;
    let is_whole = is_digits(whole.strip_prefix('-').unwrap_or(whole))
        && moved.bytes().all(|digit| digit.is_ascii_digit())
        && rest.bytes().all(|digit| digit == b'0');
    is_whole.then_some([whole, moved])
}

/// What follows a LaTeX command's name, and its arguments unless they are text to show.
fn after_command(command: &str) -> &str {
    let is_shown = command.starts_with("text") || command.starts_with("math");
    let mut rest = command.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    while !is_shown && rest.starts_with('{') {
        rest = rest.trim_start_matches(|c| c != '}' && c != '\n');
        rest = rest.strip_prefix('}').unwrap_or(rest);
    }
    rest
}
