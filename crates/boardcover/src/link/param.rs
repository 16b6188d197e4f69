//! The parameters' names.

use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};

use crate::InputError;

/// A parameter. Links list them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, IntoStaticStr, VariantArray)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Param {
    Puzzle,
    View,
    N,
    K,
    M,
    With,
    Attacks,
    Unique,
    Queens,
    Hole,
    Pieces,
    Grid,
    Method,
    Levels,
    Step,
    Upto,
    Colour,
    Numbers,
    Zoom,
    At,
    Count,
    Lang,
    Theme,
    Reveal,
    Embed,
}

impl Param {
    /// The parameter called `name`.
    pub fn named(name: &str) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|&param| <&str>::from(param) == name)
    }
}

/// A value that its parameter does not allow.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[error("bad {} {value:?}: {cause}", <&str>::from(param))]
#[non_exhaustive]
pub struct ParamError {
    pub param: Param,
    /// As it was given.
    pub value: String,
    pub cause: InputError,
}
