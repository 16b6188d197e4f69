//! A position, as a picture and as text.

use boardcover::{Square, tromino::Piece};
use serde::Deserialize;
use tsify::Tsify;

use super::TrominoPosition;
use crate::{
    scene::{Frame, Path, Role, Scene, Surface},
    text::evenly_aligned,
    tromino::{
        argument::draw_argument,
        picture::{draw_board, draw_hole, draw_pieces, outline, shape_paint},
    },
};

/// What is drawn over a position.
#[derive(Clone, Debug, Default, Deserialize, Tsify)]
pub struct TrominoMarks {
    /// The pieces that a question starts with, which cannot be moved.
    pub given: Vec<Piece>,
    /// A square of the piece that is being dragged.
    pub dragged: Option<Square>,
    /// The piece about to be laid.
    pub ghost: Option<Piece>,
    /// The piece that a move would turn or lift.
    pub selected: Option<Piece>,
    /// Pieces to show as outlines: a hint, or those forced on the way to a dead end.
    pub suggested: Vec<Piece>,
    /// Squares that can no longer be covered.
    pub stuck: Vec<Square>,
    /// Whether to show why the board has no tiling, if it has none.
    #[serde(skip)]
    pub argues: bool,
}

impl TrominoPosition {
    /// The position, with the given pieces grey and the others coloured by shape.
    pub fn scene(&self, marks: &TrominoMarks, surface: Surface) -> Scene {
        let frame = Frame::fit(self.board().size(), surface);
        let mut scene = Scene::new(frame);
        draw_board(&mut scene);
        let paint = |piece: Piece| match marks.given.contains(&piece) {
            true => Role::Border.into(),
            false => shape_paint(piece.shape),
        };
        let pieces: Vec<_> = self.pieces().iter().map(|&piece| (piece, paint(piece))).collect();
        draw_pieces(&mut scene, &pieces);
        self.board().hole().into_iter().for_each(|hole| draw_hole(&mut scene, hole));

        let bold = frame.line_width((frame.css_cell() / 16.0).clamp(2.0, 4.0));
        let (mut stuck, mut crosses) = (Path::new(), Path::new());
        for rect in marks.stuck.iter().map(|&square| frame.rect(square)) {
            stuck.rect(rect);
            crosses.cross(rect.inset(frame.cell * 0.4));
        }
        scene.tint(stuck, Role::Bad, 0.2);
        scene.stroke(crosses, Role::Bad, frame.line_width(2.0));

        let outlines =
            |pieces: &[Piece]| Path::of(pieces, |path, &it| path.polygon(&outline(&frame, it)));
        let advice = if marks.stuck.is_empty() { Role::Good } else { Role::Muted };
        scene.tint(outlines(&marks.suggested), advice, 0.22);
        scene.dash(outlines(&marks.suggested), advice, bold);
        if let Some(ghost) = marks.ghost {
            scene.tint(outlines(&[ghost]), shape_paint(ghost.shape), 0.6);
            scene.stroke(outlines(&[ghost]), Role::Accent, frame.line_width(1.5));
        }
        scene.stroke(outlines(marks.selected.as_slice()), Role::Accent, bold);
        if marks.argues {
            draw_argument(&mut scene, self.board());
        }
        scene.finish_edges();
        scene
    }

    /// The position as a grid: 0 on the hole, a number on each piece and a dot on an open square.
    pub fn text(&self) -> String {
        let label =
            |square| match self.pieces().iter().position(|it| it.squares().contains(&square)) {
                Some(place) => (place + 1).to_string(),
                None => if self.open.contains(square) { "." } else { "0" }.to_owned(),
            };
        let size = self.board().size();
        evenly_aligned(&size.squares().map(label).collect::<Vec<_>>(), size.cols(), 2)
    }
}
