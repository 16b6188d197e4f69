//! The choices of how to show a tiling.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};
use tsify::Tsify;

use crate::scene::Viewport;

/// What a piece's colour tells.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray, Tsify,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Colouring {
    /// Which of the four shapes it is.
    Shape,
    /// The depth of the call that laid it. Without recursion, the part that it belongs to.
    Depth,
    /// How early it was laid.
    Order,
    /// Nothing, but touching pieces differ.
    Neighbours,
}

/// How pieces are numbered, where the numbers fit.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray, Tsify,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Numbering {
    /// From 1.
    On,
    /// As the course's program does: the hole is 1, and pieces run from 2.
    Exercise,
    /// From 1, but not drawn.
    Off,
}

impl Numbering {
    /// The hole's number, which is also what is added to every piece's.
    pub(super) fn offset(self) -> u64 {
        (self == Self::Exercise).into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Look {
    pub colouring: Colouring,
    pub numbering: Numbering,
    pub viewport: Viewport,
}
