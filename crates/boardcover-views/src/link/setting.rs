//! The parameters that choose a view and say how to present it.

use boardcover::internal::text;
use serde::Serialize;
use strum::VariantArray;
use tsify::Tsify;

use super::{
    NamedView, Param,
    Purpose::{Look, Question},
    reader::{Reader, one_of},
};
use crate::{PUZZLES, scene::Theme};

pub(super) const PUZZLE: Param = Param::new("puzzle", Question).naming_files();
pub(crate) const VIEW: Param = Param::new("view", Question).naming_files();
const LANG: Param = Param::new("lang", Look);
const THEME: Param = Param::new("theme", Look);
const REVEAL: Param = Param::new("reveal", Look);
pub(super) const ASK: Param = Param::new("ask", Look);
const EMBED: Param = Param::new("embed", Look);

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

impl Setting {
    pub(super) fn read(
        reader: &mut Reader,
        languages: &[impl AsRef<str>],
    ) -> (Self, &'static NamedView) {
        let puzzle = choose(reader, PUZZLE, PUZZLES, |puzzle| puzzle.name);
        let view = choose(reader, VIEW, puzzle.views, |view| view.name);
        let lang = reader.optional(LANG, |tag| Ok(language_for(tag, languages).to_owned()));
        let theme = reader.optional(THEME, |text| one_of(text, &["light", "dark", "host"]));
        let ask = view.asks && reader.switch(ASK, false);
        let setting = Self {
            puzzle: puzzle.name,
            view: view.name,
            lang,
            theme: theme.and_then(|name| one_of(name, Theme::VARIANTS).ok()),
            follows_host: theme == Some("host"),
            reveal: reader.switch(REVEAL, true) && !ask,
            ask,
            embed: reader.switch(EMBED, false),
        };
        (setting, view)
    }

    /// A view's own parameters among those that every view has, in the order of a link.
    pub(super) fn around(own: Vec<Param>) -> Vec<Param> {
        [&[PUZZLE, VIEW], &own[..], &[LANG, THEME, REVEAL, ASK, EMBED]].concat()
    }
}

fn choose<'a, T>(
    reader: &mut Reader,
    param: Param,
    choices: &'a [T],
    name: fn(&T) -> &'static str,
) -> &'a T {
    let chosen = reader.choice(param, &choices.iter().map(name).collect::<Vec<_>>());
    choices.iter().find(|it| name(it) == chosen).expect("it is one of their names")
}

/// Which of `languages` a tag such as `zh-CN` means, by its primary subtag. Failing that, the first.
pub fn language_for<'a>(tag: &str, languages: &'a [impl AsRef<str>]) -> &'a str {
    let tag = text::plain(tag);
    let primary = tag.split(['-', '_']).next();
    languages.iter().find(|it| Some(it.as_ref()) == primary).unwrap_or(&languages[0]).as_ref()
}
