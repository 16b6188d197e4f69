//! Moves by hand. A position crosses as its board and the value of `pieces`.

use boardcover::{
    Square,
    scene::{Scene, Surface},
    tromino::{
        Board, Piece, Shape,
        play::{Marks, Outlook, Position, Search},
    },
};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    clock::deadline,
    convert::{Js, from_js, to_js},
};

type MaybePiece = Result<Option<Ts<Piece>>, JsValue>;

fn position(board: &Ts<Board>, pieces: &str) -> Result<Position, JsValue> {
    Ok(Position::parse(pieces, from_js(board)?).map_err(JsError::from)?)
}

fn maybe(piece: Option<Piece>) -> MaybePiece {
    piece.as_ref().map(to_js).transpose()
}

#[wasm_bindgen(js_name = laidPieceAt)]
pub fn laid_piece_at(board: &Ts<Board>, pieces: &str, square: &Ts<Square>) -> MaybePiece {
    maybe(position(board, pieces)?.piece_at(from_js(square)?))
}

#[wasm_bindgen(js_name = fittingPiece)]
pub fn fitting_piece(
    board: &Ts<Board>,
    pieces: &str,
    square: &Ts<Square>,
    shape: &Ts<Shape>,
) -> MaybePiece {
    maybe(position(board, pieces)?.fitting(from_js(square)?, from_js(shape)?))
}

#[wasm_bindgen(js_name = layPieces)]
pub fn lay_pieces(
    board: &Ts<Board>,
    pieces: &str,
    more: Vec<Ts<Piece>>,
) -> Result<String, JsValue> {
    let mut position = position(board, pieces)?;
    for piece in &more {
        position.lay(from_js(piece)?).map_err(JsError::from)?;
    }
    Ok(position.to_string())
}

#[wasm_bindgen(js_name = liftPiece)]
pub fn lift_piece(board: &Ts<Board>, pieces: &str, square: &Ts<Square>) -> Result<String, JsValue> {
    let mut position = position(board, pieces)?;
    position.lift(from_js(square)?);
    Ok(position.to_string())
}

#[wasm_bindgen(js_name = turnPiece)]
pub fn turn_piece(board: &Ts<Board>, pieces: &str, square: &Ts<Square>) -> Result<String, JsValue> {
    let mut position = position(board, pieces)?;
    position.turn(from_js(square)?);
    Ok(position.to_string())
}

#[wasm_bindgen(js_name = turnedShape)]
pub fn turned_shape(shape: &Ts<Shape>) -> Js<Shape> {
    to_js(&from_js(shape)?.turned())
}

/// The three squares of a piece, its corner first.
#[wasm_bindgen(js_name = pieceSquares)]
pub fn piece_squares(piece: &Ts<Piece>) -> Result<Vec<Ts<Square>>, JsValue> {
    from_js(piece)?.squares().iter().map(to_js).collect()
}

#[wasm_bindgen(js_name = trominoPlayScene)]
pub fn tromino_play_scene(
    board: &Ts<Board>,
    pieces: &str,
    marks: &Ts<Marks>,
    surface: &Ts<Surface>,
) -> Js<Scene> {
    to_js(&position(board, pieces)?.scene(&from_js(marks)?, from_js(surface)?))
}

#[wasm_bindgen(js_name = trominoPlayText)]
pub fn tromino_play_text(board: &Ts<Board>, pieces: &str) -> Result<String, JsValue> {
    Ok(position(board, pieces)?.text())
}

/// A completion search after one more slice: its outlook, or else the search to carry on.
#[derive(Serialize, Tsify)]
pub struct FinishingSlice {
    outlook: Option<Outlook>,
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array")]
    search: Vec<u8>,
}

/// Carries on `search`, which starts empty. For workers only.
#[wasm_bindgen(js_name = finishingSlice)]
pub fn finishing_slice(board: &Ts<Board>, pieces: &str, search: Vec<u8>) -> Js<FinishingSlice> {
    let mut search = Search::from_bytes(search);
    let outlook = search.run(&position(board, pieces)?, deadline());
    let search = if outlook.is_none() { search.into_bytes() } else { Vec::new() };
    to_js(&FinishingSlice { outlook, search })
}
