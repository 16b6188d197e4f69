use boardcover::{
    Size, Squares,
    queens::{
        Problem,
        play::{self, Heat, HeatRange, Marks, Position},
    },
    scene::{Scene, Surface},
};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::convert::{Js, from_js, to_js};

fn position(problem: &Ts<Problem>, queens: &Ts<Squares>) -> Result<Position, JsValue> {
    let position = Position::new(&from_js(problem)?, &from_js(queens)?);
    position.or_else(|error| Err(to_js(&error)?.into()))
}

#[wasm_bindgen(js_name = queensPosition)]
pub fn queens_position(problem: &Ts<Problem>, queens: &Ts<Squares>) -> Js<Position> {
    to_js(&position(problem, queens)?)
}

#[wasm_bindgen(js_name = queensPositionScene)]
pub fn queens_position_scene(
    problem: &Ts<Problem>,
    queens: &Ts<Squares>,
    marks: &Ts<Marks>,
    surface: &Ts<Surface>,
) -> Js<Scene> {
    to_js(&play::scene(&position(problem, queens)?, &from_js(marks)?, from_js(surface)?))
}

#[wasm_bindgen(js_name = queensPositionText)]
pub fn queens_position_text(
    problem: &Ts<Problem>,
    queens: &Ts<Squares>,
    heat: &Ts<Heat>,
) -> Result<String, JsValue> {
    Ok(play::text(&position(problem, queens)?, &from_js(heat)?))
}

#[wasm_bindgen(js_name = queensHeatRange)]
pub fn queens_heat_range(
    size: &Ts<Size>,
    heat: &Ts<Heat>,
) -> Result<Option<Ts<HeatRange>>, JsValue> {
    from_js(heat)?.range(from_js(size)?).as_ref().map(to_js).transpose()
}
