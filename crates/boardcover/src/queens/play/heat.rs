//! How many completions go through each square.

use serde::{Deserialize, Serialize};

use crate::{Count, Size, Square, scene::Paint};

/// A count for each square, by row and then column, as [`count::heat`](crate::queens::count::heat)
/// gives them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify), tsify(rename = "QueensHeat"))]
pub struct Heat(pub Vec<Count>);

/// The ends of a heat map's scale.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct HeatRange {
    /// The least count above 0.
    pub least: Count,
    /// The greatest count.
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
        let spare_bits = self.most.0.bits().saturating_sub(52);
        let rough = |count: &Count| Count(&count.0 >> spare_bits).to_u64().unwrap_or(0) as f64;
        let (least, most) = (rough(&self.least), rough(&self.most));
        Paint::ramp(if most > least { (rough(count) - least) / (most - least) } else { 1.0 })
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
