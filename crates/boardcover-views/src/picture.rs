//! The pictures other than a view's board.

use boardcover::{Size, Square, Squares, tromino::Piece};
use serde::Deserialize;
use tsify::Tsify;

use crate::{
    player::WholeTree,
    queens::{
        picture::{empty_scene, thumbnail_scene},
        table::CountTable,
    },
    scene::{Frame, Scene, Surface, Viewport},
    tromino::solve::pointer_scene,
};

#[derive(Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Subject {
    /// A chessboard, to stand in where a bad value leaves nothing to draw.
    Empty,
    Thumbnail {
        size: Size,
        queens: Squares,
    },
    /// A row of the table.
    Chart {
        table: CountTable,
        side: u32,
    },
    /// The outline of what the reader points at, on a tiling.
    Pointer {
        size: Size,
        viewport: Viewport,
        square: Square,
        piece: Option<Piece>,
    },
    /// It has a size of its own.
    Tree {
        tree: WholeTree,
    },
}

impl Subject {
    pub fn scene(&self, surface: Surface) -> Scene {
        match *self {
            Self::Empty => empty_scene(surface),
            Self::Thumbnail { size, ref queens } => thumbnail_scene(size, queens, surface),
            Self::Chart { ref table, side } => table.chart(side, surface),
            Self::Pointer { size, viewport, square, piece } => {
                pointer_scene(Frame::zoomed(size, surface, viewport), square, piece)
            }
            Self::Tree { ref tree } => tree.scene(),
        }
    }
}
