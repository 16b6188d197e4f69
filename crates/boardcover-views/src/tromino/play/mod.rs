//! Laying pieces by hand, and finding out whether the rest can still be tiled.

mod hand;
mod picture;
mod position;
mod search;
mod square_set;
pub mod tasks;

pub use hand::{Grip, PieceMove, Reach};
pub use picture::TrominoMarks;
pub use position::{MAX_PLAY_SIDE, TrominoPosition};
pub use search::{DeadEnd, FinishingSearch, Outlook};
use serde::Serialize;
use tsify::Tsify;

use self::tasks::Finishing;
use super::{
    argument::Argument,
    params::{self, HOLE, K, N},
    solve::BoardSummary,
};
use crate::{
    figure::{Canvas, Figure, Settling, Undrawn},
    link::{Param, Purpose::Position, Reader, View},
};

const PIECES: Param = Param::new("pieces", Position(&["n", "hole"]));

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TrominoPlay {
    pub position: TrominoPosition,
    pub is_won: bool,
    pub summary: BoardSummary,
    /// Why the board has no tiling. It is drawn only while no piece is in its way.
    pub argument: Option<Argument>,
}

impl View for TrominoPlay {
    type Marks = TrominoMarks;

    fn params() -> Vec<Param> {
        vec![N, K, HOLE, PIECES]
    }

    fn read(reader: &mut Reader) -> Self {
        let board = params::board(reader, |size| Ok(size.at_most(MAX_PLAY_SIDE)?));
        let empty = TrominoPosition::new(board).expect("the size was checked as it was read");
        let position = reader.value(PIECES, empty, |text| TrominoPosition::parse(text, board));
        let argument = Argument::of(board).filter(|_| position.pieces().is_empty());
        Self {
            is_won: position.is_finished(),
            position,
            summary: BoardSummary::of(board),
            argument,
        }
    }

    fn settle(&self, settling: &mut Settling) -> Result<Self::Marks, Undrawn> {
        let (position, mut marks) = (&self.position, TrominoMarks::default());
        if settling.setting.ask {
            marks.given = position.pieces().to_vec();
        }
        let finishing = Finishing {
            board: position.board(),
            pieces: position.to_string(),
            search: FinishingSearch::default(),
        };
        if settling.setting.reveal
            && !position.pieces().is_empty()
            && let Outlook::Dead { squares, forced, .. } = settling.finish(finishing)?
        {
            (marks.stuck, marks.suggested) = (squares, forced);
        }
        Ok(marks)
    }

    fn figure(&self, marks: Self::Marks, canvas: Canvas) -> Figure {
        let argues = canvas.shows_answer() && self.argument.is_some();
        let surface = canvas.surface(self.position.board().size());
        self.resting(&marks).scene(&TrominoMarks { argues, ..marks }, surface).into()
    }

    fn text(&self, marks: Self::Marks, _: Canvas) -> String {
        self.resting(&marks).text()
    }
}

impl TrominoPlay {
    /// The position without a piece that is being dragged.
    fn resting(&self, marks: &TrominoMarks) -> TrominoPosition {
        let mut position = self.position.clone();
        marks.dragged.and_then(|square| position.lift(square));
        position
    }
}
