//! Laying pieces by hand, and finding out whether the rest can still be tiled.

mod picture;
mod position;
mod search;
mod square_set;

pub use picture::TrominoMarks;
pub use position::{MAX_PLAY_SIDE, TrominoPosition};
pub use search::{DeadEnd, FinishingSearch, Outlook};

use serde::Serialize;
use tsify::Tsify;

use super::params::{self, HOLE, K, N};
use crate::{
    figure::{Drawing, Figure, Undrawn},
    link::{Param, Purpose::Position, Reader, View},
};

const PIECES: Param = Param::new("pieces", Position(&["n", "hole"]));

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TrominoPlay {
    pub position: TrominoPosition,
    pub is_won: bool,
}

impl View for TrominoPlay {
    fn params() -> Vec<Param> {
        vec![N, K, HOLE, PIECES]
    }

    fn read(reader: &mut Reader) -> Self {
        let board = params::board(reader, |size| Ok(size.at_most(MAX_PLAY_SIDE)?));
        let empty = TrominoPosition::new(board).expect("the size was checked as it was read");
        let position = reader.value(PIECES, empty, |text| TrominoPosition::parse(text, board));
        Self { is_won: position.is_finished(), position }
    }

    fn figure(&self, drawing: &mut Drawing) -> Result<Figure, Undrawn> {
        let (position, mut marks) = (&self.position, TrominoMarks::default());
        if drawing.setting.ask {
            marks.given = position.pieces().to_vec();
        }
        if drawing.shows_answer()
            && !position.pieces().is_empty()
            && let Outlook::Dead { squares, forced, .. } = drawing.outlook(position)?
        {
            (marks.stuck, marks.suggested) = (squares, forced);
        }
        let scene = position.scene(&marks, drawing.surface(position.board().size()));
        Ok(Figure { scene, text: position.text() })
    }
}
