//! What both `steps` views share: the step, the panels beside the board, and the whole tree.

mod tree;

use std::fmt;

use boardcover::{Count, InputError, text};
use serde::Serialize;
use strum::{Display, VariantArray};
pub use tree::{Ending, MOST_NODES, WholeTree, WholeTreeNode};
use tsify::Tsify;

use crate::link::{Param, Purpose::Look, Reader, Refusal, one_of};

pub(crate) const LISTING: Param = Param::new("listing", Look);
pub(crate) const PANELS: Param = Param::new("panels", Look);

/// The longest trace tries fewer than 2^1024 sets of squares, and that number has 309 digits.
const MOST_STEP_DIGITS: usize = 320;

/// The language that the code is shown in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Display, VariantArray, Tsify)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Listing {
    Pseudo,
    Cpp,
    Python,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Display, VariantArray, Tsify,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Panel {
    Code,
    Stack,
    Tree,
    Lines,
    Totals,
}

/// Panels in their fixed order, each once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Panels(Vec<Panel>);

impl Panels {
    fn parse(text: &str) -> Result<Self, Refusal> {
        let text = text::plain(text);
        if text == "none" {
            return Ok(Self(Vec::new()));
        }
        let items = text::list_items(&text).map(|item| one_of(item, Panel::VARIANTS));
        let mut panels = items.collect::<Result<Vec<_>, _>>()?;
        panels.sort();
        panels.dedup();
        if panels.is_empty() { Err(InputError::Empty.into()) } else { Ok(Self(panels)) }
    }
}

impl fmt::Display for Panels {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<String> = self.0.iter().map(Panel::to_string).collect();
        if names.is_empty() { "none".fmt(formatter) } else { names.join("-").fmt(formatter) }
    }
}

/// What stands beside the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Workings {
    pub listing: Listing,
    /// `None` gives the full page all of them, and an embedded figure none.
    pub panels: Option<Panels>,
    /// Whether the board numbers its diagonals, as it does unless `panels` leaves out `lines`.
    pub has_indices: bool,
}

impl Workings {
    pub(crate) fn read(reader: &mut Reader) -> Self {
        let listing = reader.choice(LISTING, Listing::VARIANTS);
        let panels = reader.optional(PANELS, Panels::parse);
        let has_indices = panels.as_ref().is_none_or(|it| it.0.contains(&Panel::Lines));
        Self { listing, panels, has_indices }
    }
}

/// Looks at the length first, since reading a number takes time quadratic in its digits.
pub(crate) fn parse_step(text: &str) -> Result<Count, Refusal> {
    let digits = text.chars().filter(|it| it.is_numeric()).skip_while(|&it| it == '0');
    if digits.count() > MOST_STEP_DIGITS {
        return Err(Refusal::LongerThanAnyTrace);
    }
    Ok(text.parse()?)
}
