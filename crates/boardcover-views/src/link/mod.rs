//! Reading a link's parameters. Each [`View`] says which it has, and reads its own.
//!
//! ```
//! let link = boardcover_views::link::read(&[("m", "5"), ("n", "8 X 11")], &["en"]);
//! assert_eq!(link.error, None);
//! assert_eq!(link.written, [("puzzle", "queens".into()), ("n", "8x11".into())]);
//! ```

pub mod file;
pub(crate) mod param;
mod reader;
pub(crate) mod refusal;
pub(crate) mod setting;
mod view;

pub use param::{Consequence, Param, Purpose};
pub use reader::Reader;
pub(crate) use reader::one_of;
pub use refusal::{ParamError, Refusal};
use serde::Serialize;
pub(crate) use setting::VIEW;
pub use setting::{Setting, language_for};
use strum::VariantArray;
use tsify::Tsify;
pub use view::{AnyView, View};

use self::{
    param::Purpose::Question,
    reader::Written,
    setting::{ASK, EMBED, LANG, PUZZLE, REVEAL, THEME},
};
use crate::{
    PUZZLES,
    figure::{FigureFormat, Progress, Settling, Undrawn},
    scene::Theme,
};

/// A [`View`], under the name that links call it by.
pub struct NamedView {
    pub name: &'static str,
    /// Whether `ask=1` makes a question of it.
    asks: bool,
    params: fn() -> Vec<Param>,
    read: fn(&mut Reader) -> Box<dyn AnyView>,
}

impl NamedView {
    pub const fn new<V: View>(name: &'static str) -> Self {
        Self { name, asks: false, params: V::params, read: |reader| Box::new(V::read(reader)) }
    }

    pub const fn asking(self) -> Self {
        Self { asks: true, ..self }
    }
}

/// One of the exercises.
pub struct Puzzle {
    pub name: &'static str,
    /// The default comes first.
    pub views: &'static [NamedView],
}

/// All that a set of parameters says.
#[derive(Serialize, Tsify)]
pub struct Link {
    pub setting: Setting,
    #[tsify(type = "unknown")]
    pub state: Box<dyn AnyView>,
    /// A title for exported pictures. It has no language, and gives no answer away.
    pub title: String,
    /// The first bad value.
    pub error: Option<ParamError>,
    /// The parameters that the view has.
    pub params: Vec<Param>,
    pub consequences: Vec<Consequence>,
    /// Those to write: in order, tidied, without defaults. Bad values stay as given.
    #[tsify(type = "[ParamName, string][]")]
    pub written: Vec<(&'static str, String)>,
    /// Every value that the view uses, defaults included.
    #[tsify(type = "[ParamName, string][]")]
    pub values: Vec<(&'static str, String)>,
}

impl Link {
    /// What a fresh load of the link settles on, as the text of a file.
    pub fn file(
        &self,
        format: FigureFormat,
        progress: &mut Progress,
        out_of_time: &mut dyn FnMut() -> bool,
    ) -> Result<String, Undrawn> {
        match &self.error {
            Some(error) => Err(Undrawn::Refused(error.clone())),
            None => self.state.file(
                &mut Settling::new(&self.setting, progress, out_of_time),
                format,
                &self.title,
            ),
        }
    }
}

/// Reads parameters given in any order. Of two with one name, the later wins. `languages` are
/// those that the page speaks, the default first.
pub fn read<Text: AsRef<str>>(given: &[(Text, Text)], languages: &[impl AsRef<str>]) -> Link {
    let given: Vec<_> = given.iter().map(|(name, value)| (name.as_ref(), value.as_ref())).collect();
    let mut reader = Reader::new(&given);
    let (setting, view) = Setting::read(&mut reader, languages);
    let state = (view.read)(&mut reader);
    reader.finish(setting, state, Setting::around((view.params)()))
}

/// Every parameter that some view has, once.
pub fn all_params() -> Vec<Param> {
    let mut all: Vec<Param> = Vec::new();
    for param in PUZZLES.iter().flat_map(|it| it.views).flat_map(|view| (view.params)()) {
        if all.iter().all(|known| known.name != param.name) {
            all.push(param);
        }
    }
    Setting::around(all)
}

impl Setting {
    fn read(reader: &mut Reader, languages: &[impl AsRef<str>]) -> (Self, &'static NamedView) {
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
    fn around(own: Vec<Param>) -> Vec<Param> {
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

impl Reader<'_> {
    fn finish(self, setting: Setting, state: Box<dyn AnyView>, params: Vec<Param>) -> Link {
        let (mut written, mut values) = (Vec::new(), Vec::new());
        // With no telling which view was meant, any parameter may turn out to be needed.
        let keeps_unread = self.has_refused(&[PUZZLE, VIEW]);
        for param in if keeps_unread { all_params() } else { params.clone() } {
            if let Some(Written { text, is_default }) = self.written.get(param.name) {
                written.extend((!is_default).then(|| (param.name, text.clone())));
                values.push((param.name, text.clone()));
            } else if let Some(text) = self.given(param).filter(|_| keeps_unread) {
                written.push((param.name, text.to_owned()));
            }
        }
        let is_asked = |name| params.iter().any(|it| it.name == name && it.purpose == Question);
        let asked = written.iter().filter(|(name, _)| is_asked(*name));
        let title =
            asked.fold("Boardcover:".into(), |all, (name, it)| format!("{all} {name}={it}"));
        let (error, consequences) = (self.errors.into_iter().next(), self.consequences);
        Link { setting, state, title, error, params, consequences, written, values }
    }
}
