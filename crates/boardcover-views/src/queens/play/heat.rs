//! How many completions go through each square.

use boardcover::{Count, Size, Square};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::scene::Paint;

/// A count for each square, by row and then column, as [`count::heat`](boardcover::queens::count::heat)
/// gives them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Heat(pub Vec<Count>);

/// The ends of a heat map's scale.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct HeatRange {
    /// The least count above 0.
    pub least: Count,
    pub most: Count,
    /// The first square with that count: the move that keeps the most completions.
    pub best: Square,
}

impl Heat {
    /// `None` if no completion puts a queen anywhere.
    pub fn range(&self, size: Size) -> Option<HeatRange> {
        let least = self.0.iter().filter(|count| !count.is_zero()).min()?.clone();
        let most = self.0.iter().max()?.clone();
        let best = size.square_at(self.0.iter().position(|count| *count == most)?);
        Some(HeatRange { least, most, best })
    }
}

impl HeatRange {
    pub(super) fn shade(&self, count: &Count) -> Paint {
        // An `f64` holds any count: 1024 squares have fewer than 2^1024 sets of one size.
        let (least, most) = (self.least.to_f64(), self.most.to_f64());
        Paint::ramp(if most > least { (count.to_f64() - least) / (most - least) } else { 1.0 })
    }
}

/// At most five characters, rounded down: `9999`, `12k`, `3.4M`, `5e21`.
pub(super) fn abbreviated(count: &Count) -> String {
    let digits = count.to_string();
    let (thousands, whole) = ((digits.len() - 1) / 3, (digits.len() - 1) % 3 + 1);
    match ["", "k", "M", "G", "T"].get(thousands) {
        _ if digits.len() <= 4 => digits,
        Some(unit) if whole == 1 => format!("{}.{}{unit}", &digits[..1], &digits[1..2]),
        Some(unit) => format!("{}{unit}", &digits[..whole]),
        None => format!("{}e{}", &digits[..1], digits.len() - 1),
    }
}
