//! The tromino traces. Any step costs one descent, so the page calls these directly.

use boardcover::{
    Count,
    scene::{Scene, Surface},
    tromino::{
        Board,
        steps::{Moment, Order, Snapshot, Trace},
    },
};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::convert::{Js, from_js, to_js};

fn trace(board: &Ts<Board>, levels: bool) -> Result<Option<Trace>, JsValue> {
    Ok(Trace::new(from_js(board)?, Order::of(levels)))
}

fn moment(board: &Ts<Board>, levels: bool, step: &Ts<Count>) -> Result<Moment, JsValue> {
    let found = trace(board, levels)?.zip(from_js(step)?.to_u64());
    found.and_then(|(trace, step)| trace.at(step)).ok_or_else(|| "there is no such step".into())
}

/// The number of the last step, if `board` has a trace.
#[wasm_bindgen(js_name = lastTilingStep)]
pub fn last_tiling_step(board: Ts<Board>, levels: bool) -> Result<Option<u64>, JsValue> {
    Ok(trace(&board, levels)?.map(Trace::last_step))
}

/// The state at `step`.
#[wasm_bindgen(js_name = tilingStepSnapshot)]
pub fn tiling_step_snapshot(board: Ts<Board>, levels: bool, step: Ts<Count>) -> Js<Snapshot> {
    to_js(&moment(&board, levels, &step)?.snapshot())
}

/// The picture at `step`.
#[wasm_bindgen(js_name = tilingStepScene)]
pub fn tiling_step_scene(
    board: Ts<Board>,
    levels: bool,
    step: Ts<Count>,
    surface: Ts<Surface>,
) -> Js<Scene> {
    to_js(&moment(&board, levels, &step)?.scene(from_js(&surface)?))
}

/// The picture at `step` as text, if it is small enough.
#[wasm_bindgen(js_name = tilingStepText)]
pub fn tiling_step_text(
    board: Ts<Board>,
    levels: bool,
    step: Ts<Count>,
) -> Result<Option<String>, JsValue> {
    Ok(moment(&board, levels, &step)?.text())
}
