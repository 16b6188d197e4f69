//! The parameters that choose a view and say how to present it.

use boardcover::text;
use serde::Serialize;
use tsify::Tsify;

use super::param::{
    Param,
    Purpose::{Look, Question},
};
use crate::scene::Theme;

pub(super) const PUZZLE: Param = Param::new("puzzle", Question).naming_files();
pub(crate) const VIEW: Param = Param::new("view", Question).naming_files();
pub(super) const LANG: Param = Param::new("lang", Look);
pub(super) const THEME: Param = Param::new("theme", Look);
pub(super) const REVEAL: Param = Param::new("reveal", Look);
pub(super) const ASK: Param = Param::new("ask", Look);
pub(super) const EMBED: Param = Param::new("embed", Look);

/// Which view to show, and how.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Setting {
    #[tsify(type = "PuzzleName")]
    pub puzzle: &'static str,
    #[tsify(type = "ViewName")]
    pub view: &'static str,
    /// `None` follows the host page, then the browser.
    pub lang: Option<String>,
    /// `None` follows the browser, or else the host page.
    pub theme: Option<Theme>,
    /// `theme=host`: whether it follows the `color-scheme` around the element.
    pub follows_host: bool,
    /// Whether answers show without being asked for.
    pub reveal: bool,
    /// Whether the figure is a question, which also holds its answer back.
    pub ask: bool,
    /// Whether to show only the board, the answer and the essential controls.
    pub embed: bool,
}

/// Which of `languages` a tag such as `zh-CN` means, by its primary subtag. Failing that, the first.
pub fn language_for<'a>(tag: &str, languages: &'a [impl AsRef<str>]) -> &'a str {
    let tag = text::plain(tag);
    let primary = tag.split(['-', '_']).next();
    languages.iter().find(|it| Some(it.as_ref()) == primary).unwrap_or(&languages[0]).as_ref()
}
