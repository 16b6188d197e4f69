//! Tiling a board, or counting its tilings.

mod colours;
mod figure;
mod holes;
mod look;
mod overview;
pub mod tasks;
mod viewport;
mod words;

use boardcover::{Count, tromino::Board};
use figure::LEAST_DETAILED_CELL;
pub use figure::{Legend, TilingFigure, pointer_scene, question_figure, tiling_figure};
pub use holes::heat_figure;
pub use look::{Colouring, Look, Numbering};
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use tsify::Tsify;
pub use viewport::viewport_params;
pub use words::{
    BoardSummary, PieceFacts, TextCrop, exported_text, heat_text, piece_facts, tiling_rows,
    tiling_text,
};

use self::tasks::CountingByHole;
use super::{
    argument::Argument,
    params::{self, HOLE, K, N},
};
use crate::{
    figure::{Canvas, Figure, Room, Settling, Undrawn},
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
    pub summary: BoardSummary,
    /// The part of the board that a text export holds, unless it holds all.
    pub crop: Option<TextCrop>,
}

#[derive(Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct TilingMarks {
    /// The number of tilings for each hole, once all are counted.
    heat: Option<Vec<Count>>,
}

impl View for TrominoSolve {
    type Marks = TilingMarks;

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
        let (summary, crop) = (BoardSummary::of(board), TextCrop::of(board.size(), look.viewport));
        Self { board, look, is_counting: reader.switch(COUNT, false), summary, crop }
    }

    fn settle(&self, settling: &mut Settling) -> Result<Self::Marks, Undrawn> {
        let counting = CountingByHole { size: self.board.size(), counts: Vec::new() };
        let heat =
            (settling.setting.reveal && self.has_heat_map()).then(|| settling.finish(counting));
        Ok(TilingMarks { heat: heat.transpose()? })
    }

    fn figure(&self, marks: Self::Marks, canvas: Canvas) -> Figure {
        let (board, look, surface) = (self.board, self.look, canvas.surface(self.board.size()));
        let TilingFigure { scene, legend, scale, argument } =
            match marks.heat.filter(|_| canvas.shows_answer()) {
                Some(counts) => heat_figure(board, look, surface, &counts),
                None if self.shows_tiling(canvas) => tiling_figure(board, look, surface),
                None => question_figure(board, look, surface),
            };
        Figure { scene, key: Some(Box::new(TilingKey { legend, scale, argument })) }
    }

    fn text(&self, marks: Self::Marks, canvas: Canvas) -> String {
        match (marks.heat.filter(|_| canvas.shows_answer()), canvas.room) {
            (Some(counts), _) => heat_text(self.board.size(), &counts),
            (None, Room::Screen(_)) => {
                tiling_text(self.board, self.look, self.shows_tiling(canvas))
            }
            (None, Room::Export(_)) => {
                exported_text(self.board, self.look, self.shows_tiling(canvas))
            }
        }
    }
}

impl TrominoSolve {
    fn has_heat_map(&self) -> bool {
        self.is_counting && self.summary.has_heat_map
    }

    fn shows_tiling(&self, canvas: Canvas) -> bool {
        canvas.shows_answer() && !self.has_heat_map()
    }
}

/// How to read a tiling's picture.
#[derive(Serialize, Tsify)]
pub struct TilingKey {
    legend: Legend,
    /// The squares along the side of the smallest part that is drawn.
    scale: u32,
    /// Why the board has no tiling, if that is drawn.
    argument: Option<Argument>,
}
