//! Reading a link's parameters. Each [`View`] says which it has, and reads its own.
//!
//! ```
//! let link = boardcover_views::link::read(&[("m", "5"), ("n", "8 X 11")], &["en"]);
//! assert_eq!(link.error, None);
//! assert_eq!(link.written, [("puzzle", "queens".into()), ("n", "8x11".into())]);
//! ```

mod param;
mod reader;
mod refusal;
mod setting;

use std::any::Any;

pub use param::{Consequence, Param, Purpose};
pub use reader::Reader;
pub(crate) use reader::one_of;
pub use refusal::{ParamError, Refusal};
use serde::Serialize;
pub(crate) use setting::VIEW;
pub use setting::{Setting, language_for};
use tsify::Tsify;

use crate::{
    PUZZLES,
    figure::{Drawing, Figure, Undrawn},
};

/// A way to look at a puzzle. A value of the type is what the view is asked to show.
pub trait View: Any + erased_serde::Serialize {
    /// The view's parameters, in the order that links give them.
    fn params() -> Vec<Param>
    where
        Self: Sized;

    /// Reads them. A default stands in for a bad value, so that controls can still be drawn.
    fn read(reader: &mut Reader) -> Self
    where
        Self: Sized;

    /// The board that a fresh load settles on. The module and the command draw nothing else.
    fn figure(&self, drawing: &mut Drawing) -> Result<Figure, Undrawn>;
}

erased_serde::serialize_trait_object!(View);

/// A [`View`], under the name that links call it by.
pub struct NamedView {
    pub name: &'static str,
    /// Whether `ask=1` makes a question of it.
    asks: bool,
    params: fn() -> Vec<Param>,
    read: fn(&mut Reader) -> Box<dyn View>,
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
    pub state: Box<dyn View>,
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

/// Reads parameters given in any order. Of two with one name, the later wins. `languages` are
/// those that the page speaks, the default first.
pub fn read(given: &[(&str, &str)], languages: &[impl AsRef<str>]) -> Link {
    let mut reader = Reader::new(given);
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
