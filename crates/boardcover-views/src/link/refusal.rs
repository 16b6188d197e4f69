//! Why a link's value was refused.

use boardcover::{Count, InputError, Size, Square};
use serde::Serialize;
use tsify::Tsify;

use super::Param;

/// A value that its parameter does not allow.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify, thiserror::Error)]
#[error("bad {} {value:?}: {cause}", param.name)]
#[serde(rename_all = "camelCase")]
pub struct ParamError {
    pub param: Param,
    /// As it was given.
    pub value: String,
    pub cause: Refusal,
    /// False where the parameter's usual advice would only offer the same mistake again.
    pub needs_advice: bool,
}

/// `Display` is English, for the command; the page words it from the data.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify, thiserror::Error)]
#[serde(tag = "kind", rename_all = "camelCase")]
// tsify cannot describe an untagged variant, so the bindings add that one.
#[tsify(rename = "OwnRefusal")]
pub enum Refusal {
    #[error("it must be one of {}", allowed.join(", "))]
    NotOneOf { allowed: Vec<String> },
    #[error("these queens are not one of the placements counted")]
    NotAPlacement,
    #[error("it disagrees with n = {size}")]
    DisagreesWithSize { size: Size },
    #[error("the trace ends at step {last}")]
    PastTheEnd { last: Count },
    #[error("no trace is that long")]
    LongerThanAnyTrace,
    #[error("it needs a square board and M = N")]
    NotNQueens,
    #[error("the board must be a square whose side is a power of 2")]
    NotAPowerOfTwo,
    #[error("{square} is covered twice, or is the hole")]
    Overlap { square: Square },
    #[error("it is not a shared grid")]
    NotAGrid,
    #[error("it is not a shared program, or the link was cut short")]
    NotAProgram,
    #[error(transparent)]
    #[serde(untagged)]
    Input(#[from] InputError),
}

impl ParamError {
    pub(crate) fn new(param: Param, value: String, cause: Refusal) -> Self {
        let needs_advice = match cause {
            Refusal::NotAPowerOfTwo => false,
            // The number is within the parameter's own limit, and past a tighter one.
            Refusal::Input(InputError::BoardTooLarge { .. }) => param.most.is_none(),
            _ => true,
        };
        Self { param, value, cause, needs_advice }
    }
}
