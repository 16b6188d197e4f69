//! Colours by meaning. The page's palette gives each a value in each theme.

use serde::Serialize;

/// The number of shades in the ramp.
pub const RAMP_STEPS: u8 = 9;

/// A colour's job in a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Role {
    /// Behind the board.
    Paper,
    /// Text, and marks that must stand out on the board.
    Ink,
    /// Edge numbers and other quiet marks.
    Muted,
    Border,
    LightSquare,
    DarkSquare,
    /// What the reader is pointing at, or the algorithm is looking at.
    Accent,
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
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

impl From<Role> for Paint {
    fn from(role: Role) -> Self {
        Self::Role(role)
    }
}
