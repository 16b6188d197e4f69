//! Choosing the count among the claims.

use super::{
    Printed,
    claims::{Claim, IN_WORDS, Rank, claims},
};
use crate::{
    Count,
    queens::check::{Case, Habit},
};

/// A number this large is unlikely to be the right count by chance.
const LEAST_TELLING: u64 = 10;

/// The different numbers that are most plainly given as the count. `expected` gives the right one.
pub(in crate::queens::check) fn counts<E>(
    printed: &Printed,
    case: Case,
    habit: &Habit,
    expected: impl FnOnce() -> Result<Count, E>,
) -> Result<Vec<Claim>, E> {
    let mut claims = claims(printed, case);
    if let Some(usual) = claims.iter().find(|it| Some(&it.place) == habit.count_place.as_ref()) {
        return Ok(vec![Claim { is_sure: true, ..usual.clone() }]);
    } else if habit.lists_placements() && case.size.area() == 1 {
        claims.retain(|it| it.place.0 == IN_WORDS);
    }
    let input = [case.size.rows(), case.queens].map(|it| (it.to_string(), Rank::Input));
    if claims.is_empty() || claims.iter().map(|it| (it.value.clone(), it.rank)).eq(input) {
        return Ok(Vec::new());
    }
    let (expected, first_listed) = (expected()?, printed.first_listed());
    let is_right = |it: &Claim| it.value == expected.to_string();
    // A list needs no total, so a title above it is none. Nor is one where the count is elsewhere.
    claims.retain(|it| match it.rank {
        Rank::Stated => true,
        _ if first_listed.is_none() => !habit.is_known(),
        Rank::Labelled => is_right(it) || Some(it.line) > first_listed,
        Rank::Mentioned => is_right(it),
        Rank::Input => false,
    });
    let Some(best) = claims.iter().map(|it| it.rank).max() else { return Ok(claims) };
    // The right count, just below the best rank, casts doubt on a wrong one.
    let least = if best == Rank::Stated { Rank::Labelled } else { Rank::Mentioned };
    let is_telling =
        |it: &Claim| it.rank >= least && is_right(it) && expected >= LEAST_TELLING.into();
    match best {
        _ if habit.is_sought && claims.iter().any(is_right) => claims.retain(is_right),
        Rank::Input => claims = claims.split_off(claims.len() - 1),
        _ if best < Rank::Stated && claims.iter().any(|it| it.rank == best && is_telling(it)) => {
            claims.retain(is_telling)
        }
        _ => claims.retain(|it| it.rank == best || is_telling(it)),
    }
    claims.dedup_by(|a, b| a.value == b.value);
    Ok(claims)
}
