//! The parameters that choose a view and say how to present it.

use serde::Serialize;
use strum::{Display, VariantArray};

use super::{
    Param,
    reader::{Reader, one_of},
};
use crate::text;

/// One of the exercises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Display, VariantArray)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Puzzle {
    Queens,
    Tromino,
}

impl Puzzle {
    /// The puzzle's views, the default first.
    pub fn views(self) -> &'static [ViewName] {
        match self {
            Self::Queens => &[ViewName::Solve, ViewName::Steps, ViewName::Play, ViewName::Table],
            Self::Tromino => &[ViewName::Solve, ViewName::Steps, ViewName::Play, ViewName::Check],
        }
    }
}

/// A way to look at a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Display)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum ViewName {
    Solve,
    Steps,
    Play,
    Table,
    Check,
}

/// A language that the page speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Display)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Language {
    En,
    Zh,
}

impl Language {
    /// The language for a tag such as `zh-CN`, by its primary subtag; English for any other.
    pub fn for_tag(tag: &str) -> Self {
        match text::plain(tag).split(['-', '_']).next() {
            Some("zh") => Self::Zh,
            _ => Self::En,
        }
    }
}

/// A colour scheme.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Display, VariantArray)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Theme {
    Light,
    Dark,
}

/// Which view to show, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Setting {
    pub puzzle: Puzzle,
    pub view: ViewName,
    /// `None` follows the host page, then the browser.
    pub lang: Option<Language>,
    /// `None` follows the browser.
    pub theme: Option<Theme>,
    /// Whether answers show without being asked for.
    pub reveal: bool,
    /// Whether to show only the board, the answer and the essential controls.
    pub embed: bool,
}

impl Setting {
    pub(super) fn read(reader: &mut Reader) -> Self {
        let puzzle = reader.choice(Param::Puzzle, Puzzle::VARIANTS);
        Self {
            puzzle,
            view: reader.choice(Param::View, puzzle.views()),
            lang: reader.optional(Param::Lang, |tag| Ok(Language::for_tag(tag))),
            theme: reader.optional(Param::Theme, |text| one_of(text, Theme::VARIANTS)),
            reveal: reader.switch(Param::Reveal, true),
            embed: reader.switch(Param::Embed, false),
        }
    }
}
