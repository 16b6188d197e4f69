//! Showing a tiling, and moving about on it.

use boardcover::{
    Size, Square,
    link::TrominoSolve,
    scene::{Frame, Scene, Surface, Viewport},
    tromino::{
        Board, Look, Piece,
        figure::{self, Figure, PieceFacts, Summary},
    },
};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::convert::{Js, from_js, to_js};

#[wasm_bindgen(js_name = boardSummary)]
pub fn board_summary(board: &Ts<Board>) -> Js<Summary> {
    to_js(&Summary::of(from_js(board)?))
}

#[wasm_bindgen(js_name = tilingFigure)]
pub fn tiling_figure(
    board: &Ts<Board>,
    look: &Ts<Look>,
    surface: &Ts<Surface>,
    shows_answer: bool,
) -> Js<Figure> {
    let draw = if shows_answer { figure::tiling_figure } else { figure::question_figure };
    to_js(&draw(from_js(board)?, from_js(look)?, from_js(surface)?))
}

#[wasm_bindgen(js_name = tilingText)]
pub fn tiling_text(
    board: &Ts<Board>,
    look: &Ts<Look>,
    shows_answer: bool,
) -> Result<String, JsValue> {
    Ok(figure::tiling_text(from_js(board)?, from_js(look)?, shows_answer))
}

#[wasm_bindgen(js_name = pieceFacts)]
pub fn piece_facts(
    board: &Ts<Board>,
    look: &Ts<Look>,
    square: &Ts<Square>,
) -> Result<Option<Ts<PieceFacts>>, JsValue> {
    let facts = figure::piece_facts(from_js(board)?, from_js(look)?, from_js(square)?);
    facts.as_ref().map(to_js).transpose()
}

#[wasm_bindgen(js_name = pointerScene)]
pub fn pointer_scene(
    size: &Ts<Size>,
    viewport: &Ts<Viewport>,
    surface: &Ts<Surface>,
    square: &Ts<Square>,
    piece: Option<Ts<Piece>>,
) -> Js<Scene> {
    let frame = Frame::zoomed(from_js(size)?, from_js(surface)?, from_js(viewport)?);
    let piece = piece.as_ref().map(from_js).transpose()?;
    to_js(&figure::pointer_scene(frame, from_js(square)?, piece))
}

/// `motion` is the x and y that a point moves from, the x and y that it moves to, and the factor
/// by which the board grows.
#[wasm_bindgen(js_name = movedViewport)]
pub fn moved_viewport(
    size: &Ts<Size>,
    viewport: &Ts<Viewport>,
    surface: &Ts<Surface>,
    motion: &[f64],
) -> Js<Viewport> {
    let (from, to, factor) = ((motion[0], motion[1]), (motion[2], motion[3]), motion[4]);
    to_js(&from_js(viewport)?.moved(from_js(size)?, from_js(surface)?, from, to, factor))
}

#[wasm_bindgen(js_name = viewportGoingTo)]
pub fn viewport_going_to(
    size: &Ts<Size>,
    viewport: &Ts<Viewport>,
    square: &Ts<Square>,
) -> Js<Viewport> {
    to_js(&from_js(viewport)?.going_to(from_js(size)?, from_js(square)?))
}

#[wasm_bindgen(js_name = viewportShowing)]
pub fn viewport_showing(
    size: &Ts<Size>,
    viewport: &Ts<Viewport>,
    surface: &Ts<Surface>,
    square: &Ts<Square>,
) -> Js<Viewport> {
    to_js(&from_js(viewport)?.showing(from_js(size)?, from_js(surface)?, from_js(square)?))
}

/// The values of `zoom` and `at`, or neither.
#[wasm_bindgen(js_name = viewportParams)]
pub fn viewport_params(size: &Ts<Size>, viewport: &Ts<Viewport>) -> Result<Vec<String>, JsValue> {
    Ok(TrominoSolve::viewport_params(from_js(size)?, from_js(viewport)?))
}
