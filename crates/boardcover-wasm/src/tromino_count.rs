//! Counting tilings in slices, and the heat map by hole.

use boardcover::{
    Count, Size,
    scene::Surface,
    tromino::{
        self, Board, Look, Sweep,
        figure::{self, Figure},
    },
};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    clock::deadline,
    convert::{Js, from_js, to_js},
};

/// A count of tilings after one more slice.
#[derive(Serialize, Tsify)]
pub struct SweepSlice {
    sweep: Sweep,
    progress: f64,
    count: Option<Count>,
}

/// Carries on `sweep`, or starts counting `board`. For workers only.
#[wasm_bindgen(js_name = sweepSlice)]
pub fn sweep_slice(board: &Ts<Board>, sweep: Option<Ts<Sweep>>) -> Js<SweepSlice> {
    let mut sweep = match sweep {
        Some(sweep) => from_js(&sweep)?,
        None => Sweep::new(from_js(board)?).map_err(JsError::from)?,
    };
    let count = sweep.run(&mut deadline());
    to_js(&SweepSlice { progress: sweep.progress(), sweep, count })
}

/// `counts` by hole, extended for one slice. For workers only.
#[wasm_bindgen(js_name = heatSlice)]
pub fn heat_slice(size: &Ts<Size>, counts: Vec<String>) -> Result<Vec<String>, JsValue> {
    let mut counts = parsed(&counts)?;
    tromino::count_by_hole(from_js(size)?, &mut counts, &mut deadline()).map_err(JsError::from)?;
    Ok(counts.iter().map(Count::to_string).collect())
}

#[wasm_bindgen(js_name = heatFigure)]
pub fn heat_figure(
    board: &Ts<Board>,
    look: &Ts<Look>,
    surface: &Ts<Surface>,
    counts: Vec<String>,
) -> Js<Figure> {
    let (board, look, surface) = (from_js(board)?, from_js(look)?, from_js(surface)?);
    to_js(&figure::heat_figure(board, look, surface, &parsed(&counts)?))
}

#[wasm_bindgen(js_name = heatText)]
pub fn heat_text(size: &Ts<Size>, counts: Vec<String>) -> Result<String, JsValue> {
    Ok(figure::heat_text(from_js(size)?, &parsed(&counts)?))
}

fn parsed(counts: &[String]) -> Result<Vec<Count>, JsError> {
    counts.iter().map(|count| Ok(count.parse()?)).collect()
}
