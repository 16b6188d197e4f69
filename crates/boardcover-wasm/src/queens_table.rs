use boardcover::{
    queens::table::{JudgeCase, Sheet, Table},
    scene::{Scene, Surface},
};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::convert::{Js, from_js, to_js};

#[wasm_bindgen(js_name = tableSheet)]
pub fn table_sheet(table: &Ts<Table>) -> Js<Sheet> {
    to_js(&from_js(table)?.sheet())
}

#[wasm_bindgen(js_name = tableChart)]
pub fn table_chart(table: &Ts<Table>, side: u32, surface: &Ts<Surface>) -> Js<Scene> {
    to_js(&from_js(table)?.chart(side, from_js(surface)?))
}

#[wasm_bindgen(js_name = tableScene)]
pub fn table_scene(
    table: &Ts<Table>,
    side: u32,
    with_chart: bool,
    surface: &Ts<Surface>,
) -> Js<Scene> {
    to_js(&from_js(table)?.scene(side, with_chart, from_js(surface)?))
}

#[wasm_bindgen(js_name = tableText)]
pub fn table_text(table: &Ts<Table>) -> Result<String, JsValue> {
    Ok(from_js(table)?.text())
}

#[wasm_bindgen(js_name = tableCsv)]
pub fn table_csv(table: &Ts<Table>) -> Result<String, JsValue> {
    Ok(from_js(table)?.csv())
}

#[wasm_bindgen(js_name = judgeCases)]
pub fn judge_cases(table: &Ts<Table>) -> Result<Vec<Ts<JudgeCase>>, JsValue> {
    from_js(table)?.judge_cases().iter().map(to_js).collect()
}
