//! Telling a count from the other numbers in prose.

use super::Printed;
use crate::{Size, output::Segment};

/// More numbers than this around an answer are data that was not understood.
const MOST_CLAIMS: usize = 256;

/// Words that say that a line gives the count.
const COUNT_WORDS: &str = "total count solution answer ans way found result placement fewest minimum 共 总 种 解 方案 答案 结果 最少";
/// Words before a number, and units after one, that make it something else.
const ASIDE_WORDS: &str =
    "time took elapsed return exit code status case test node call step 时 节点 结点 次数";
const UNITS: &str = "s ms us µs ns sec secs second seconds milliseconds microseconds nanoseconds ticks kb mb nodes calls steps";
const CHINESE_UNITS: [&str; 4] = ["秒", "毫秒", "微秒", "次"];

/// A number that may be the count.
#[derive(Clone, Debug)]
pub(in crate::queens::check) struct Claim {
    /// Plain digits, after a minus sign if the count overflowed.
    pub(in crate::queens::check) value: String,
    pub(in crate::queens::check) line: u32,
    /// Whether a word says that it is the count.
    pub(in crate::queens::check) is_named: bool,
    /// Whether the line has nothing else.
    pub(in crate::queens::check) is_bare: bool,
}

impl Claim {
    pub(in crate::queens::check) fn is_first_heading(&self) -> bool {
        self.value == "0" || self.value == "1"
    }
}

/// Each whole number in `text`, with the text back to the number before it, and all that follows.
/// `1,408` is one number if `may_group`.
pub(super) fn numbers(text: &str, may_group: bool) -> impl Iterator<Item = (&str, String, &str)> {
    let (is_digit, mut rest) = (|c: char| c.is_ascii_digit(), text);
    std::iter::from_fn(move || {
        loop {
            let (before, digits) = rest.split_at(rest.find(is_digit)?);
            rest = digits.trim_start_matches(is_digit);
            while let Some(group) = rest.strip_prefix(',').filter(|_| may_group) {
                let after = group.trim_start_matches(is_digit);
                rest = if group.len() - after.len() == 3 { after } else { break };
            }
            if let Some(fraction) = rest.strip_prefix('.').filter(|it| it.starts_with(is_digit)) {
                rest = fraction.trim_start_matches(is_digit);
                continue;
            }
            let digits = digits[..digits.len() - rest.len()].replace(',', "");
            let digits =
                Some(digits.trim_start_matches('0')).filter(|it| !it.is_empty()).unwrap_or("0");
            let is_negative = before.strip_suffix('-').is_some_and(|it| {
                it.ends_with([' ', ':', '=']) || text.starts_with(before) && it.is_empty()
            });
            return Some((before, [if is_negative { "-" } else { "" }, digits].concat(), rest));
        }
    })
}

/// Whether `text` has a number such as `1,408`.
pub(super) fn has_thousands(text: &str) -> bool {
    let is_group = |rest: &str| rest.bytes().take_while(u8::is_ascii_digit).count() == 3;
    text.split(',').skip(1).any(is_group)
}

/// Adds the numbers in a line of prose, but for times, headings and the question itself.
pub(super) fn add_claims(printed: &mut Printed, segment: Segment, size: Size, queens: usize) {
    let (text, line) = (segment.text.to_ascii_lowercase(), segment.line);
    let has = |text: &str, words: &str| words.split(' ').any(|word| text.contains(word));
    let (is_named, is_bare) = (has(&text, COUNT_WORDS), !text.contains(char::is_alphabetic));
    let question = [size.rows() as usize, size.cols() as usize, queens].map(|it| it.to_string());
    let mut depth = 0;
    for (before, value, after) in numbers(&text, true) {
        depth +=
            before.matches(['(', '[']).count() as i64 - before.matches([')', ']']).count() as i64;
        let is_in_name = before.ends_with(|c: char| c.is_ascii_alphabetic() || "_/\\".contains(c))
            && !has(before, COUNT_WORDS);
        let (lead, next) =
            (before.trim_end_matches([' ', '\t', ':', '=']), after.trim_start_matches([' ', '-']));
        let word_before =
            lead.rsplit(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
        let word_after = next.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
        let is_aside = (has(before, ASIDE_WORDS) && !has(before, COUNT_WORDS))
            || UNITS.split(' ').any(|unit| unit == word_after)
            || CHINESE_UNITS.iter().any(|unit| next.starts_with(unit))
            || (depth > 0 && !is_bare);
        let is_heading =
            lead.ends_with(['#', '第']) || lead.ends_with("no.") || next.starts_with(':');
        let is_question = question.contains(&value)
            && ((["n", "m", "size", "for", "x", "by"].contains(&word_before)
                && (!lead.contains("enter") && !lead.contains("input"))
                && !before.contains(':'))
                || ["queen", "x", "×", "*", "by", "皇后", "个皇后", "阶"]
                    .iter()
                    .any(|word| next.starts_with(word))
                || lead.ends_with(['×', '*']));
        if printed.claims.len() == MOST_CLAIMS {
            printed.stray.get_or_insert(line);
        } else if !(is_in_name || is_aside || is_heading || is_question) {
            printed.claims.push(Claim { value, line, is_named, is_bare });
        }
    }
    if has_no_solution(&text) && printed.claims.len() < MOST_CLAIMS {
        printed.claims.push(Claim { value: "0".to_owned(), line, is_named: true, is_bare });
    }
}

fn has_no_solution(text: &str) -> bool {
    let phrases =
        ["no solution", "no answer", "no placement", "not exist", "impossible", "无解", "没有解"];
    phrases.iter().any(|phrase| text.contains(phrase))
}
