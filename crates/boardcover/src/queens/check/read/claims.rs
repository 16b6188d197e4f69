//! The numbers in prose that may be the count, each ranked by how plainly it is given as one.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::{
    Printed,
    numbers::{has_letter, numbers, plain},
};
use crate::{
    output::{Segment, any_of},
    queens::check::Case,
};

/// A line with more numbers than this is not searched to its end.
const MOST_IN_A_LINE: usize = 8;
/// So many characters on each side of a number say what it is.
const CONTEXT: usize = 48;
const LONGEST_SENTENCE: usize = 1000;
/// Stands for the words before a count of 0 that is given with no number.
pub(super) const IN_WORDS: &str = "none";

/// Each pattern is matched against the text around a number, with `§` in the number's place.
static COUNT: LazyLock<Regex> = LazyLock::new(|| {
    any_of(&[
        r"(?:total|count|cnt|\bnum\b|\bsum\b|sol[uú]|l[öÖ]sung|решен|answer|\bans\b|\bway|found|result|placement|fewest|minimum|[共总种解]|合计|方案|答案|结果|最少|[放摆]法)[^§]*§",
        r"§ ?(?:\w+ )?(?:sol[uú]|l[öÖ]sung|решен|answer|way|placement|arrangement|configuration|in total|[种组]|个(?:解|方案))",
    ])
});
static NOT_A_COUNT: LazyLock<Regex> = LazyLock::new(|| {
    any_of(&[
        // A heading, or part of a name.
        r"(?:#|第|\bno\.) ?§|§ ?:|[/\\_]§",
        r"(?:\b(?:case|test|status|nodes?|calls?|steps?|attempts|visited|checked|tried|explored|id)\b|[节结]点|次数|学号)(?: \w+)?\W*§",
        r"§ ?(?:s\b|(?:\w+ )?(?:nodes|calls|steps)|次|个[节结]点)",
    ])
});
static INPUT: LazyLock<Regex> = LazyLock::new(|| {
    any_of(&[
        r"(?:\b[nm]|\b(?:size|for|by)|queens ?=|[x×*])[ =]*§|§[ -]?(?:queen|by\b|[x×*]|个?皇后|阶)",
    ])
});
static LABEL: LazyLock<Regex> = LazyLock::new(|| any_of(&[r"[:=?>]\s*§|\x{FFFD}"]));
/// What becomes of 时 (time) when GBK is read as UTF-8. Straight after a number, it means "when".
const GARBLED_TIME: char = 'ʱ';
static NONE_FOUND: LazyLock<Regex> = LazyLock::new(|| {
    any_of(&[
        r"\bno (?:\w+ )?(?:solution|answer|placement|way|arrangement)|not (?:exist|possible|find|found)|impossible|none found",
        r"无解|没有.{0,6}(?:解|方案|[放摆]法)|不存在|(?:^|[:=] ?)(?:\[ ?\]|none|-1)\s*$",
    ])
});

/// How plainly a number is given as the count, least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    /// It is N or M, where a program would repeat its input, or is likely to be a time.
    Input,
    /// It stands among words that say nothing of a count, as in a title.
    Mentioned,
    /// It follows a prompt, or words that we cannot read.
    Labelled,
    /// It stands alone, or a word says that it is the count.
    Stated,
}

/// A number that may be the count.
#[derive(Clone, Debug)]
pub(in crate::queens::check) struct Claim {
    /// Plain digits, after a minus sign if the count overflowed.
    pub(in crate::queens::check) value: String,
    pub(in crate::queens::check) line: u32,
    /// The words before it, and how many earlier numbers have the same.
    pub(in crate::queens::check) place: (String, usize),
    /// Whether a verdict of wrong may rest on it.
    pub(in crate::queens::check) is_sure: bool,
    pub(super) rank: Rank,
}

/// The claims in the prose around the placements, in order.
pub(super) fn claims(printed: &Printed, case: Case) -> Vec<Claim> {
    let input = [case.size.rows(), case.size.cols(), case.queens].map(|it| it.to_string());
    let mut claims = Vec::new();
    printed.above.iter().chain(&printed.below).for_each(|&it| add_claims(&mut claims, it, &input));
    // The last number above the list may only head its first placement, as later ones do.
    let heading = printed.above.iter().rfind(|it| it.text.contains(|c: char| c.is_ascii_digit()));
    let heading =
        heading.filter(|it| !it.text.to_lowercase().contains("total") && !it.text.contains('共'));
    claims.retain(|it| {
        heading.is_none_or(|heading| heading.line != it.line) || !["0", "1"].contains(&&*it.value)
    });
    // N and M are the input, unless they are stated last, or stated in words above a list.
    let (last, first_listed) =
        (claims.iter().rposition(|it| it.rank > Rank::Mentioned), printed.first_listed());
    for (at, claim) in claims.iter_mut().enumerate().filter(|(_, it)| input.contains(&it.value)) {
        let is_bare_above_list = Some(claim.line) < first_listed && claim.place.0.trim().is_empty();
        if claim.rank < Rank::Stated || Some(at) < last || is_bare_above_list {
            claim.rank = Rank::Input;
        }
    }
    for claim in &mut claims {
        claim.is_sure = match claim.rank {
            Rank::Stated => true,
            Rank::Labelled => first_listed.is_none(),
            Rank::Mentioned => printed.below.back().is_some_and(|last| last.line == claim.line),
            Rank::Input => false,
        };
    }
    claims
}

fn add_claims(claims: &mut Vec<Claim>, Segment { text, line, .. }: Segment, input: &[String]) {
    let mut add = |value, before: &str, rank| {
        let earlier = claims.iter().filter(|it| it.place.0 == before).count();
        claims.push(Claim {
            value,
            line,
            place: (before.to_owned(), earlier),
            is_sure: false,
            rank,
        });
    };
    if text.len() <= LONGEST_SENTENCE && NONE_FOUND.is_match(text.trim()) {
        return add("0".to_owned(), IN_WORDS, Rank::Stated);
    }
    let mut is_named = !has_letter(text);
    for (at, (before, number, after)) in numbers(text, true).take(MOST_IN_A_LINE).enumerate() {
        let before = &before[before.char_indices().nth_back(CONTEXT).map_or(0, |(at, _)| at)..];
        let after: String =
            after.chars().take(CONTEXT).take_while(|c| !c.is_ascii_digit()).collect();
        // In `92 solutions (12 up to symmetry)`, the word is the first number's.
        let clause = before.rfind(['(', ',', ';']).filter(|_| at > 0).unwrap_or(0);
        let (value, context) = (plain(number), format!("{}§{after}", &before[clause..]));
        let is_time =
            before.rfind(GARBLED_TIME).is_some_and(|at| at > 0 || text.starts_with(GARBLED_TIME));
        let is_input = is_time || (input.contains(&value) && INPUT.is_match(&context));
        let is_stated = COUNT.is_match(&context);
        let is_in_name = before.ends_with(|c: char| c.is_ascii_alphabetic()) && !is_stated;
        let rank = match (is_input, is_named || is_stated) {
            (true, _) => Some(Rank::Input),
            _ if is_in_name || NOT_A_COUNT.is_match(&context) => None,
            (false, true) => Some(Rank::Stated),
            _ if LABEL.is_match(&context) => Some(Rank::Labelled),
            _ => Some(Rank::Mentioned),
        };
        // In `Solutions for N = 8: 92`, the word is meant for the next number.
        is_named = !has_letter(text) || ((is_named || is_stated) && rank < Some(Rank::Mentioned));
        rank.into_iter().for_each(|rank| add(value.clone(), before, rank));
    }
}
