use boardcover::{
    Size, Square, Squares,
    queens::{self, Problem},
    scene::{Scene, Surface},
};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::convert::{Js, from_js, to_js};

#[wasm_bindgen(js_name = placementScene)]
pub fn placement_scene(
    problem: &Ts<Problem>,
    queens: &Ts<Squares>,
    focus: Option<Ts<Square>>,
    surface: &Ts<Surface>,
) -> Js<Scene> {
    let (problem, queens) = (from_js(problem)?, from_js(queens)?);
    let focus = focus.as_ref().map(from_js).transpose()?;
    to_js(&queens::placement_scene(
        problem.size(),
        &queens,
        problem.fixed(),
        focus,
        from_js(surface)?,
    ))
}

#[wasm_bindgen(js_name = thumbnailScene)]
pub fn thumbnail_scene(size: &Ts<Size>, queens: &Ts<Squares>, surface: &Ts<Surface>) -> Js<Scene> {
    to_js(&queens::thumbnail_scene(from_js(size)?, &from_js(queens)?, from_js(surface)?))
}

/// Those of `queens` that control `square`.
#[wasm_bindgen]
pub fn controllers(queens: &Ts<Squares>, square: &Ts<Square>) -> Js<Squares> {
    to_js(&queens::controllers(&from_js(queens)?, from_js(square)?).collect())
}

/// An empty chessboard, to stand in where a bad value leaves nothing to draw.
#[wasm_bindgen(js_name = emptyScene)]
pub fn empty_scene(surface: &Ts<Surface>) -> Js<Scene> {
    to_js(&queens::placement_scene(Size::CHESSBOARD, &[], &[], None, from_js(surface)?))
}

#[wasm_bindgen(js_name = placementText)]
pub fn placement_text(size: &Ts<Size>, queens: &Ts<Squares>) -> Result<String, JsValue> {
    Ok(queens::placement_text(from_js(size)?, &from_js(queens)?))
}

/// How many different placements the rotations and reflections of `queens` make.
#[wasm_bindgen(js_name = classSize)]
pub fn class_size(size: &Ts<Size>, queens: &Ts<Squares>) -> Result<usize, JsValue> {
    Ok(queens::symmetry_class(from_js(size)?, &from_js(queens)?).len())
}
