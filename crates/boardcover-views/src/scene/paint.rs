//! Colours by meaning. The palette gives each a value in each theme.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};
use tsify::Tsify;

/// The number of shades in the ramp.
pub const RAMP_STEPS: u8 = 9;

/// A colour's job in a picture.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify, Display, VariantArray,
)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum Role {
    /// Behind the board.
    Paper,
    /// Text, and marks that must stand out on the board.
    Ink,
    /// Edge numbers and other quiet marks.
    Muted,
    Border,
    /// Behind a control or a notice.
    Panel,
    /// A faint line on the page.
    Rule,
    LightSquare,
    DarkSquare,
    /// What the reader is pointing at, or the algorithm is looking at.
    Accent,
    /// Text on the accent.
    OnAccent,
    Good,
    Bad,
    /// Still to be dealt with, such as an open square.
    Warning,
    Hole,
    /// Outlines and numbers on tones and on the ramp, which are light in both themes.
    PieceInk,
    ToneA,
    ToneB,
    ToneC,
    ToneD,
    ToneE,
    ToneF,
}

impl Role {
    /// Colours that only need to differ from each other.
    pub const TONES: [Self; 6] =
        [Self::ToneA, Self::ToneB, Self::ToneC, Self::ToneD, Self::ToneE, Self::ToneF];
}

/// A role, or a shade of the ramp that shows amounts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(untagged)]
pub enum Paint {
    Role(Role),
    /// From 0, the palest, to [`RAMP_STEPS`] − 1.
    Ramp(u8),
}

impl Paint {
    /// The shade for a `fraction` from 0 to 1.
    pub fn ramp(fraction: f64) -> Self {
        Self::Ramp((fraction.clamp(0.0, 1.0) * f64::from(RAMP_STEPS - 1)).round() as u8)
    }
}

impl fmt::Display for Paint {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Role(role) => role.fmt(formatter),
            Self::Ramp(step) => step.fmt(formatter),
        }
    }
}

impl From<Role> for Paint {
    fn from(role: Role) -> Self {
        Self::Role(role)
    }
}
