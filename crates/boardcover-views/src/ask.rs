//! What the questions of `ask=1` share, whichever view asks them.

use boardcover::{Count, text};

/// How many moves of an algorithm one question asks for.
pub const MOVES_ASKED: u32 = 10;

/// No count within the limits is half as long.
const LONGEST_ANSWER: usize = 1000;

/// A whole number as a student types it. A point may be a decimal point, so `1.408` is not read.
///
/// ```
/// use boardcover_views::ask::typed_count;
/// assert_eq!(typed_count("１ ４０８"), Some(1408u64.into()));
/// assert_eq!(typed_count("14,08"), None);
/// ```
pub fn typed_count(typed: &str) -> Option<Count> {
    let typed = text::plain(Some(typed).filter(|it| it.len() <= LONGEST_ANSWER)?);
    let is_separator = |it: char| it.is_whitespace() || ",'’_".contains(it);
    let groups = typed.strip_suffix('.').unwrap_or(&typed).split(is_separator);
    groups.filter(|group| !group.is_empty()).collect::<Vec<_>>().join(",").parse().ok()
}
