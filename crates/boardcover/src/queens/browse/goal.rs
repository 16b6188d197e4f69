//! What a request asks of the order.

use serde::{Deserialize, Serialize};

use crate::{Count, Squares};

/// What to look for. Up to symmetry, any member of a class stands for the class.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum BrowseGoal {
    /// Up to `count` placements that follow `from`, or that start the order if it is empty.
    After { from: Squares, count: u32 },
    /// Up to `count` placements that precede `from`, or that end the order if it is empty. The
    /// nearest comes first.
    Before { from: Squares, count: u32 },
    /// The placement that has this many before it, if there is one.
    Nth(Count),
    /// How many placements come before this one.
    Rank(Squares),
}
