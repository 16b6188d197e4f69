//! Boards and other pictures, whatever the puzzle and the view.

use boardcover_views::{
    figure::{Canvas, Figure, FigureFormat, Room},
    link::{self, AnyView},
    picture::Subject,
    scene::{Surface, Theme},
};
use erased_serde::Deserializer;
use macro_rules_attribute::apply;
use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::shell::Pair;

/// A link's board, as the page has it.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct MarkedLink {
    params: Vec<Pair>,
    /// The reader can reveal what the link holds back.
    is_revealed: bool,
    /// Of the type that the link's view has.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "unknown")]
    marks: JsValue,
}

type Draw<T> = fn(&dyn AnyView, &mut dyn Deserializer, Canvas) -> Result<T, erased_serde::Error>;

impl MarkedLink {
    fn drawn<T>(self, room: Room, draw: Draw<T>) -> Result<T, erased_serde::Error> {
        let mut link = link::read(&self.params, &["en"]);
        link.setting.reveal = self.is_revealed;
        let mut marks =
            <dyn Deserializer>::erase(serde_wasm_bindgen::Deserializer::from(self.marks));
        draw(&*link.state, &mut marks, Canvas { setting: &link.setting, room })
    }
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum Drawable {
    Board(MarkedLink),
    /// With lines of words under it.
    Captioned(MarkedLink, Vec<String>),
    Picture(Subject),
}

impl Drawable {
    fn figure(self, surface: Surface) -> Result<Figure, erased_serde::Error> {
        match self {
            Self::Board(board) => {
                board.drawn(Room::Screen(surface), |view, marks, canvas| view.figure(marks, canvas))
            }
            Self::Captioned(board, lines) => {
                let mut figure = Self::Board(board).figure(surface)?;
                figure.scene.caption(&lines);
                Ok(figure)
            }
            Self::Picture(subject) => Ok(subject.scene(surface).into()),
        }
    }
}

#[apply(export!)]
fn figure(source: Drawable, surface: Surface) -> Figure {
    source.figure(surface)?
}

#[apply(export!)]
fn figure_file(
    source: Drawable,
    surface: Surface,
    format: FigureFormat,
    theme: Theme,
    title: String,
) -> String {
    format.write(&source.figure(surface)?.scene, Some(theme), &title)
}

#[apply(export!)]
/// The board as plain text. A file may hold more than the page shows.
fn figure_text(board: MarkedLink, is_file: bool) -> String {
    let file = FigureFormat::Text.room();
    let room = if is_file { file } else { Room::Screen(file.surface(1.0)) };
    board.drawn(room, |view, marks, canvas| view.text(marks, canvas))?
}

#[apply(export!)]
/// The surface of an exported picture that is `aspect` times as wide as it is high.
fn export_surface(format: FigureFormat, aspect: f64) -> Surface {
    format.room().surface(aspect)
}
