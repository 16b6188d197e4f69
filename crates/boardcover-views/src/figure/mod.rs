//! The figure that a link shows, on the page or without it.
//!
//! ```
//! use boardcover_views::{figure::{FigureFormat, Progress}, link};
//! let link = link::read(&[("n", "4"), ("m", "4")], &["en"]);
//! let text = link.file(FigureFormat::Text, &mut Progress::default(), &mut || false);
//! assert_eq!(text.unwrap(), ". Q . .\n. . . Q\nQ . . .\n. . Q .\n");
//! ```

mod progress;

use boardcover::{
    Size,
    queens::{Problem, count::Goal},
};
pub use progress::{Progress, Settling};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::{
    link::{
        param::Param,
        refusal::{ParamError, Refusal},
        setting::Setting,
    },
    scene::{Scene, Surface, Theme},
};

/// The width of every exported picture, in CSS pixels: a board as large as a laptop shows it.
const EXPORT_WIDTH: f64 = 640.0;
/// A thinner picture would have no room for its edge numbers.
const WIDEST_ASPECT: f64 = 3.0;

/// A board as a picture.
#[derive(Serialize, Tsify)]
pub struct Figure {
    pub scene: Scene,
    /// What the view needs in order to explain the picture, such as its legend.
    #[tsify(type = "unknown")]
    pub key: Option<Box<dyn erased_serde::Serialize>>,
}

impl From<Scene> for Figure {
    fn from(scene: Scene) -> Self {
        Self { scene, key: None }
    }
}

/// Why there is no figure, or none yet.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Undrawn {
    /// Draw again with the same [`Progress`].
    #[error("time ran out")]
    Paused,
    /// The caller can spread the count over its threads. Give the answer to [`Progress::record`],
    /// and draw again.
    #[error("it needs a count")]
    NeedsCount(Problem, Goal),
    #[error(transparent)]
    Refused(ParamError),
    #[error("bad format \"text\": this board is empty, or too large to write as text")]
    NoText,
}

impl Undrawn {
    /// For a value that only drawing shows to be bad.
    pub(crate) fn bad(param: Param, value: impl ToString, cause: Refusal) -> Self {
        Self::Refused(ParamError::new(param, value.to_string(), cause))
    }
}

/// What a figure is drawn on.
#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Room {
    Screen(Surface),
    /// A file's own size, at this pixel ratio.
    Export(f64),
}

impl Room {
    /// The surface for a picture that is `aspect` times as wide as it is high.
    pub fn surface(self, aspect: f64) -> Surface {
        match self {
            Self::Screen(surface) => surface,
            Self::Export(pixel_ratio) => {
                let height = (EXPORT_WIDTH / aspect.clamp(1.0, WIDEST_ASPECT)).round();
                let (width, height) = (EXPORT_WIDTH * pixel_ratio, height * pixel_ratio);
                Surface { width, height, pixel_ratio }
            }
        }
    }
}

/// Where and how a board is shown.
#[derive(Clone, Copy)]
pub struct Canvas<'a> {
    pub setting: &'a Setting,
    pub room: Room,
}

impl Canvas<'_> {
    /// Whether answers and hints may be drawn.
    pub(crate) fn shows_answer(&self) -> bool {
        self.setting.reveal
    }

    /// The surface for a board of this size.
    pub(crate) fn surface(&self, size: Size) -> Surface {
        self.room.surface(f64::from(size.cols()) / f64::from(size.rows()))
    }
}

/// A kind of file that a figure can be written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum FigureFormat {
    Svg,
    Tikz,
    Text,
}

impl FigureFormat {
    /// `scene` as TikZ, which is always light, or else as SVG.
    pub fn write(self, scene: &Scene, theme: Option<Theme>, title: &str) -> String {
        if self == Self::Tikz {
            scene.tikz(title)
        } else {
            scene.svg(theme.unwrap_or(Theme::Light), title)
        }
    }

    pub fn room(self) -> Room {
        // Lines fall on whole device pixels, so a ratio of 2 allows finer ones.
        Room::Export(if self == Self::Svg { 2.0 } else { 1.0 })
    }
}
