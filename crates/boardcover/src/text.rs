//! Reading numbers as people type them.

use std::ops::RangeInclusive;

use crate::InputError;
pub use crate::output::tidy;

/// The ASCII twin of a full-width character, as a Chinese keyboard types it.
pub(crate) fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - 0xFEE0) as u8),
        '\u{3000}' | '\u{A0}' | '\u{FEFF}' => ' ',
        '−' | '–' | '—' => '-',
        '、' => ',',
        '。' => '.',
        other => other,
    }
}

/// `text` in half-width lower case, without the space around it.
pub fn plain(text: &str) -> String {
    let folded: String = text.chars().map(narrow).collect();
    folded.trim().to_ascii_lowercase()
}

/// Whether `text` is one or more ASCII digits.
pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `10,184,636` without its commas. Any other comma stays, to be refused.
fn ungrouped(text: String) -> String {
    let mut groups = text.split(',');
    let has_short_head = groups.next().is_some_and(|head| (1..=3).contains(&head.len()));
    if has_short_head && !text.starts_with('0') && groups.all(|group| group.len() == 3) {
        text.replace(',', "")
    } else {
        text
    }
}

/// The digits of a whole number that is not negative.
pub(crate) fn digits(text: &str) -> Result<String, InputError> {
    let text = ungrouped(plain(text));
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(&text);
    let is_numeric = is_digits(&unsigned.replacen('.', "", 1));
    if text.is_empty() {
        Err(InputError::Empty)
    } else if !is_numeric {
        Err(InputError::NotANumber)
    } else if text.starts_with('-') {
        Err(InputError::Negative)
    } else if unsigned.contains('.') {
        Err(InputError::Fractional)
    } else {
        Ok(unsigned.to_owned())
    }
}

/// Reads a whole number within `range`.
///
/// ```
/// use boardcover::{InputError, text::whole_number};
/// assert_eq!(whole_number(" ８ ", 1..=32u32), Ok(8));
/// assert_eq!(whole_number("2.5", 1..=32u32), Err(InputError::Fractional));
/// ```
pub fn whole_number<T>(text: &str, range: RangeInclusive<T>) -> Result<T, InputError>
where
    T: Copy + PartialOrd + Into<u64> + TryFrom<u64>,
{
    let wide = digits(text)?.parse::<u64>().ok();
    match wide.and_then(|value| T::try_from(value).ok()) {
        Some(value) if range.contains(&value) => Ok(value),
        Some(value) if value < *range.start() => {
            Err(InputError::TooSmall { least: (*range.start()).into().into() })
        }
        _ => Err(InputError::TooLarge { most: (*range.end()).into().into() }),
    }
}

/// The items of a list written with hyphens, or typed with commas or spaces.
pub fn list_items(plain_text: &str) -> impl Iterator<Item = &str> {
    plain_text
        .split(|character: char| "-,;".contains(character) || character.is_whitespace())
        .filter(|item| !item.is_empty())
}
