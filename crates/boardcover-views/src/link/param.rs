//! What the link reader and the page need to know of a parameter, whichever view it belongs to.

use serde::Serialize;
use tsify::Tsify;

/// A link parameter, which is also an attribute of the element.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Param {
    #[tsify(type = "ParamName")]
    pub name: &'static str,
    pub purpose: Purpose,
    /// Its largest number, for the advice after a bad value.
    pub most: Option<u32>,
    /// Whether its value goes into the names of downloaded files.
    pub names_files: bool,
}

/// What a parameter is for, which decides what becomes of it when another changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", content = "of", rename_all = "camelCase")]
pub enum Purpose {
    /// It says what is asked.
    Question,
    /// It says how the answer looks.
    Look,
    /// It says how far the reader has got: a game, a step, a zoom. It is set aside when one of those
    /// named changes, or another view is on show, until the reader comes back.
    Position(#[tsify(type = "ParamName[]")] &'static [&'static str]),
}

impl Param {
    pub const fn new(name: &'static str, purpose: Purpose) -> Self {
        Self { name, purpose, most: None, names_files: false }
    }

    pub const fn up_to(self, most: u32) -> Self {
        Self { most: Some(most), ..self }
    }

    pub const fn naming_files(self) -> Self {
        Self { names_files: true, ..self }
    }
}

/// What else must change if the reader has just changed `cause`. A link is never changed so.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Consequence {
    #[tsify(type = "ParamName")]
    pub cause: &'static str,
    #[tsify(type = "ParamName")]
    pub param: &'static str,
    /// `None` for its default.
    pub value: Option<String>,
}
