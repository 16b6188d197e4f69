//! What a walk has seen so far.

use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::Finding;

/// Running totals. A walk earns them one at a time, so they cannot outgrow 64 bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Counters {
    /// The steps taken, which is the number of the current step.
    #[serde(with = "as_count")]
    #[tsify(type = "Count")]
    pub step: u64,
    /// The calls that have looked at the board.
    #[serde(with = "as_count")]
    #[tsify(type = "Count")]
    pub nodes: u64,
    /// The calls that gave up before a leaf.
    #[serde(with = "as_count")]
    #[tsify(type = "Count")]
    pub cuts: u64,
    /// The placements counted.
    #[serde(with = "as_count")]
    #[tsify(type = "Count")]
    pub solutions: u64,
}

impl Counters {
    pub(super) const ONE_STEP: Self = Self { step: 1, nodes: 0, cuts: 0, solutions: 0 };

    /// What the step adds in which a call makes `finding`.
    pub(super) fn of(finding: Finding) -> Self {
        let solutions = matches!(finding, Finding::Solution).into();
        Self { step: 1, nodes: 1, cuts: finding.is_cut().into(), solutions }
    }

    fn zip(self, other: Self, combine: fn(u64, u64) -> u64) -> Self {
        Self {
            step: combine(self.step, other.step),
            nodes: combine(self.nodes, other.nodes),
            cuts: combine(self.cuts, other.cuts),
            solutions: combine(self.solutions, other.solutions),
        }
    }
}

impl Add for Counters {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.zip(other, u64::add)
    }
}

impl Sub for Counters {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.zip(other, u64::sub)
    }
}

/// Writes a `u64` as a [`Count`](boardcover::Count), which never passes through a JavaScript `number`.
mod as_count {
    use boardcover::Count;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub(super) fn serialize<S: Serializer>(value: &u64, to: S) -> Result<S::Ok, S::Error> {
        Count::from(*value).serialize(to)
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<u64, D::Error> {
        let count = Count::deserialize(from)?;
        count.to_u64().ok_or_else(|| serde::de::Error::custom("no walk counts this far"))
    }
}
