//! Telling a count from the other numbers in prose, by how plainly each is given as one.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::{
    Printed,
    numbers::{has_letter, numbers, plain},
};
use crate::{
    Count,
    output::{Segment, any_of},
    queens::check::{Case, Habit},
};

/// A line with more numbers than this is not searched to its end.
const MOST_IN_A_LINE: usize = 8;
/// So many characters on each side of a number say what it is.
const CONTEXT: usize = 48;
const LONGEST_SENTENCE: usize = 1000;
/// Stands for the words before a count of 0 that is given with no number.
const IN_WORDS: &str = "none";
/// A number this large is unlikely to be the right count by chance.
const LEAST_TELLING: u64 = 10;

/// Each pattern is matched against the text around a number, with `§` in the number's place.
static COUNT: LazyLock<Regex> = LazyLock::new(|| {
    any_of(&[
        r"(?:total|count|cnt|\bnum\b|\bsum\b|solution|answer|\bans\b|\bway|found|result|placement|fewest|minimum|[共总种解]|合计|方案|答案|结果|最少|[放摆]法)[^§]*§",
        r"§ ?(?:\w+ )?(?:solution|answer|way|placement|arrangement|configuration|in total|[种组]|个(?:解|方案))",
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
enum Rank {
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
    rank: Rank,
}

/// The different numbers that are most plainly given as the count. `expected` gives the right one.
pub(in crate::queens::check) fn counts<E>(
    printed: &Printed,
    case: Case,
    habit: &Habit,
    expected: impl FnOnce() -> Result<Count, E>,
) -> Result<Vec<Claim>, E> {
    let input = [case.size.rows(), case.size.cols(), case.queens].map(|it| it.to_string());
    let mut claims = Vec::new();
    for segment in printed.above.iter().chain(&printed.below) {
        add_claims(&mut claims, *segment, &input);
    }
    let first_listed = printed.listed.first().map(|it| it.line);
    // The number above the first placement may only head it, as those between placements do.
    let is_heading = |claim: &Claim| {
        let heading = printed
            .above
            .iter()
            .rfind(|it| it.text.contains(|c: char| c.is_ascii_digit()))
            .filter(|it| it.line == claim.line);
        ["0", "1"].contains(&&claim.value[..])
            && heading.is_some_and(|it| {
                !it.text.to_lowercase().contains("total") && !it.text.contains('共')
            })
    };
    claims.retain(|claim| !is_heading(claim));
    if let Some(usual) = claims.iter().find(|it| Some(&it.place) == habit.count_place.as_ref()) {
        return Ok(vec![Claim { is_sure: true, ..usual.clone() }]);
    } else if habit.lists_placements() && case.size.area() == 1 {
        claims.retain(|it| it.place.0 == IN_WORDS);
    }
    // The input comes before the answer.
    let last = claims.iter().rposition(|it| it.rank > Rank::Mentioned);
    for (at, claim) in claims.iter_mut().enumerate().filter(|(_, it)| input.contains(&it.value)) {
        let heads_list = Some(claim.line) < first_listed && claim.place.0.trim().is_empty();
        if claim.rank < Rank::Stated || Some(at) < last || heads_list {
            claim.rank = Rank::Input;
        }
    }
    // Beside placements, or from a program that is known to say it otherwise, a count is stated.
    let needs_stating = first_listed.is_some() || habit.is_known();
    if claims.is_empty()
        || claims.iter().map(|it| &it.value).eq([&input[0], &input[2]])
            && claims[1].rank == Rank::Input
    {
        return Ok(Vec::new());
    }
    let expected = expected()?;
    let is_right = |claim: &Claim| claim.value == expected.to_string();
    let last_line = printed.below.back().map(|it| it.line);
    claims.retain(|it| {
        let may_be_total = it.rank == Rank::Labelled
            && Some(it.line) > first_listed
            && it.place.0.contains('\u{FFFD}');
        it.rank == Rank::Stated
            || !needs_stating
            || (first_listed.is_some() && (may_be_total || (it.rank > Rank::Input && is_right(it))))
    });
    let best = claims.iter().map(|it| it.rank).max();
    let is_telling =
        |it: &Claim| is_right(it) && expected >= LEAST_TELLING.into() && it.rank > Rank::Input;
    match best {
        _ if habit.is_sought && claims.iter().any(is_right) => claims.retain(is_right),
        Some(Rank::Stated) => claims
            .retain(|it| it.rank == Rank::Stated || (it.rank == Rank::Labelled && is_telling(it))),
        Some(Rank::Input) => claims = claims.split_off(claims.len() - 1),
        _ if claims.iter().any(|it| is_telling(it) && Some(it.rank) == best) => {
            claims.retain(is_telling)
        }
        _ => claims.retain(|it| Some(it.rank) == best || is_telling(it)),
    }
    for claim in &mut claims {
        claim.is_sure = match claim.rank {
            Rank::Stated => true,
            Rank::Labelled => first_listed.is_none(),
            Rank::Mentioned => Some(claim.line) == last_line,
            Rank::Input => false,
        };
    }
    claims.dedup_by(|a, b| a.value == b.value);
    Ok(claims)
}

/// Whether a line says that there is no placement.
fn says_none(text: &str) -> bool {
    text.len() <= LONGEST_SENTENCE && NONE_FOUND.is_match(text.trim())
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
    if says_none(text) {
        return add("0".to_owned(), IN_WORDS, Rank::Stated);
    }
    let mut is_named = !has_letter(text);
    for (before, number, after) in numbers(text, true).take(MOST_IN_A_LINE) {
        let before = &before[before.char_indices().nth_back(CONTEXT).map_or(0, |(at, _)| at)..];
        let after: String =
            after.chars().take(CONTEXT).take_while(|c| !c.is_ascii_digit()).collect();
        let (value, context) = (plain(number), format!("{before}§{after}"));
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
