//! Tiling a board, or counting its tilings.

mod colours;
mod figure;
mod holes;
mod look;
mod overview;
mod viewport;
mod words;

use boardcover::tromino::Board;
use figure::LEAST_DETAILED_CELL;
pub use figure::{Legend, TilingFigure, pointer_scene, question_figure, tiling_figure};
pub use holes::heat_figure;
pub use look::{Colouring, Look, Numbering};
use serde::Serialize;
use strum::VariantArray;
use tsify::Tsify;
pub use viewport::viewport_params;
pub use words::{
    BoardSummary, PieceFacts, TextCrop, exported_text, heat_text, piece_facts, tiling_rows,
    tiling_text,
};

use super::params::{self, HOLE, K, N};
use crate::{
    figure::{Drawing, Figure, Undrawn},
    link::{Param, Purpose, Reader, View},
};

const COLOUR: Param = Param::new("colour", Purpose::Look);
const NUMBERS: Param = Param::new("numbers", Purpose::Look);
const COUNT: Param = Param::new("count", Purpose::Position(&[]));

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TrominoSolve {
    pub board: Board,
    pub look: Look,
    /// Whether all the tilings are counted, rather than one shown.
    pub is_counting: bool,
}

impl View for TrominoSolve {
    fn params() -> Vec<Param> {
        vec![N, K, HOLE, COLOUR, NUMBERS, viewport::ZOOM, viewport::AT, COUNT]
    }

    fn read(reader: &mut Reader) -> Self {
        let board = params::board(reader, Ok);
        let look = Look {
            colouring: reader.choice(COLOUR, Colouring::VARIANTS),
            numbering: reader.choice(NUMBERS, Numbering::VARIANTS),
            viewport: viewport::read(reader, board.size()),
        };
        Self { board, look, is_counting: reader.switch(COUNT, false) }
    }

    fn figure(&self, drawing: &mut Drawing) -> Result<Figure, Undrawn> {
        let Self { board, look, is_counting } = *self;
        let (size, surface) = (board.size(), drawing.surface(board.size()));
        if !drawing.shows_answer() {
            let scene = question_figure(board, look, surface).scene;
            return Ok(Figure { scene, text: exported_text(board, look, false) });
        }
        if is_counting && BoardSummary::of(board).has_heat_map {
            let counts = drawing.tilings_by_hole(size)?;
            let scene = heat_figure(board, look, surface, &counts).scene;
            return Ok(Figure { scene, text: heat_text(size, &counts) });
        }
        let scene = tiling_figure(board, look, surface).scene;
        Ok(Figure { scene, text: exported_text(board, look, true) })
    }
}
