//! Writing and running a program for trominoes.

use boardcover::{
    Size, Square,
    judge::{Exercise, Puzzle, TestCase},
    tromino::Board,
};
use serde::Serialize;
use tsify::Tsify;

use super::{
    check::{GridMarks, MAX_CHECK_SIDE},
    params::{self, HOLE, K, N},
    picture::{draw_board, draw_hole},
};
use crate::{
    code::{CodeMarks, CodeState},
    figure::{Canvas, Figure, Settling, Undrawn},
    link::{Param, Reader, View},
    scene::{Frame, Scene, Viewport},
    text::aligned,
};

#[derive(Serialize, Tsify)]
pub struct TrominoCode {
    code: CodeState,
    board: Board,
}

impl TrominoCode {
    fn size_and_hole(&self, case: Option<TestCase>) -> (Size, Option<Square>) {
        case.map_or((self.board.size(), self.board.hole()), |it| (it.size(), it.hole))
    }
}

impl View for TrominoCode {
    type Marks = CodeMarks<GridMarks>;

    fn params() -> Vec<Param> {
        CodeState::params_after(&[N, K, HOLE])
    }

    fn read(reader: &mut Reader) -> Self {
        let board = params::board(reader, |size| Ok(size.at_most(MAX_CHECK_SIDE)?));
        let case = TestCase { side: board.size().rows(), queens: None, hole: board.hole() };
        let case = board.size().is_square().then_some(case);
        Self { code: CodeState::read(reader, Puzzle::Tromino, Exercise::Tromino, case), board }
    }

    /// Opening a link never runs its program, so the board is empty.
    fn settle(&self, _: &mut Settling) -> Result<Self::Marks, Undrawn> {
        Ok(CodeMarks::default())
    }

    fn figure(&self, marks: Self::Marks, canvas: Canvas) -> Figure {
        let (size, hole) = self.size_and_hole(marks.case);
        let watched = marks.watched.map(|it| it.scene(canvas.surface(size)).into());
        watched.or_else(|| marks.found.figure(canvas)).unwrap_or_else(|| {
            let mut scene =
                Scene::new(Frame::zoomed(size, canvas.surface(size), Viewport::whole(size)));
            draw_board(&mut scene);
            hole.into_iter().for_each(|hole| draw_hole(&mut scene, hole));
            scene.finish_edges();
            scene.into()
        })
    }

    fn text(&self, marks: Self::Marks, _: Canvas) -> String {
        marks.watched.map(|it| it.text()).or_else(|| marks.found.text()).unwrap_or_else(|| {
            let (size, hole) = self.size_and_hole(marks.case);
            let mark = |square| if Some(square) == hole { "0" } else { "." }.to_owned();
            aligned(&size.squares().map(mark).collect::<Vec<_>>(), size.cols() as usize)
        })
    }
}
