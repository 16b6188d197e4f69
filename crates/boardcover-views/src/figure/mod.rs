//! The figure that a link shows, worked out without the page.
//!
//! ```
//! use boardcover_views::{figure::{Drawing, FigureFormat, Progress}, link};
//! let link = link::read(&[("n", "4"), ("m", "4")], &["en"]);
//! let (mut progress, mut never) = (Progress::default(), || false);
//! let drawing = Drawing::new(&link.setting, FigureFormat::Text.room(), &mut progress, &mut never);
//! assert_eq!(link.figure(drawing).unwrap().text, ". Q . .\n. . . Q\nQ . . .\n. . Q .\n");
//! ```

mod progress;

use boardcover::{
    Size,
    queens::{Problem, count::Goal},
};
pub use progress::Progress;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::{
    link::{
        param::Param,
        refusal::{ParamError, Refusal},
        setting::Setting,
    },
    scene::{Scene, Surface},
};

/// The width of every exported picture, in CSS pixels: a board as large as a laptop shows it.
const EXPORT_WIDTH: f64 = 640.0;
/// A thinner picture would have no room for its edge numbers.
const WIDEST_ASPECT: f64 = 3.0;

/// A board, as a picture and as plain text.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Figure {
    pub scene: Scene,
    /// Empty if there is no board, or it is too large.
    pub text: String,
}

/// Why there is no figure, or none yet.
#[derive(Clone, Debug)]
pub enum Undrawn {
    /// Time ran out. Draw again with the same [`Progress`].
    Paused,
    /// It needs this count, which the caller can spread over its threads. Give the answer to
    /// [`Progress::record`], and draw again.
    NeedsCount(Problem, Goal),
    Refused(ParamError),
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

/// One attempt at a figure: how to present it, and the searches that it may ask for.
pub struct Drawing<'a> {
    pub setting: &'a Setting,
    pub room: Room,
    progress: &'a mut Progress,
    out_of_time: &'a mut dyn FnMut() -> bool,
    counts_used: usize,
}

impl<'a> Drawing<'a> {
    pub fn new(
        setting: &'a Setting,
        room: Room,
        progress: &'a mut Progress,
        out_of_time: &'a mut dyn FnMut() -> bool,
    ) -> Self {
        Self { setting, room, progress, out_of_time, counts_used: 0 }
    }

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum FigureFormat {
    Svg,
    Tikz,
    Text,
}

impl FigureFormat {
    pub fn room(self) -> Room {
        // Lines fall on whole device pixels, so a ratio of 2 allows finer ones.
        Room::Export(if self == Self::Svg { 2.0 } else { 1.0 })
    }
}

/// A figure cannot be written as text.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("bad format \"text\": this board is empty, or too large to write as text")]
pub struct NoText;
