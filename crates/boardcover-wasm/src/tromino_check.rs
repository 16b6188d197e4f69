//! Judging a pasted tiling, and drawing it.

use boardcover::{
    Size, Square, Squares,
    scene::{Frame, Scene, Surface, Viewport},
    tromino::check::{Question, Reading, Sheet, Unreadable, Verdict, check},
};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::convert::{Js, from_js, to_js};

#[derive(Serialize, Tsify)]
pub struct Judged {
    verdict: Verdict,
    #[tsify(type = "AnswerReading")]
    reading: Reading,
    /// The value of `grid` that carries it, unless it is too large.
    shared: Option<String>,
    /// The size of the picture, which a long row makes wider than the verdict's.
    size: Size,
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array")]
    sheet: Vec<u8>,
}

#[derive(Serialize, Tsify)]
pub struct Checked {
    judged: Option<Judged>,
    unreadable: Option<Unreadable>,
}

/// For workers only.
#[wasm_bindgen(js_name = checkAnswer)]
pub fn check_answer(text: &str, question: &Ts<Question>) -> Js<Checked> {
    to_js(&match check(text, from_js(question)?) {
        Ok(report) => {
            let (verdict, reading, sheet) =
                (report.verdict().clone(), report.reading(), report.sheet());
            let (shared, size) =
                (report.share().map(|grid| grid.to_string()), opened(&sheet)?.size());
            Checked {
                judged: Some(Judged { verdict, reading, shared, size, sheet }),
                unreadable: None,
            }
        }
        Err(cause) => Checked { judged: None, unreadable: Some(cause) },
    })
}

#[wasm_bindgen(js_name = sheetScene)]
pub fn sheet_scene(
    sheet: &[u8],
    viewport: &Ts<Viewport>,
    picked: &Ts<Squares>,
    shows_faults: bool,
    surface: &Ts<Surface>,
) -> Js<Scene> {
    let sheet = opened(sheet)?;
    let frame = Frame::zoomed(sheet.size(), from_js(surface)?, from_js(viewport)?);
    to_js(&sheet.scene(frame, &from_js(picked)?, shows_faults))
}

#[wasm_bindgen(js_name = sheetText)]
pub fn sheet_text(sheet: &[u8]) -> Result<String, JsValue> {
    Ok(opened(sheet)?.text().to_owned())
}

#[wasm_bindgen(js_name = sheetLabel)]
pub fn sheet_label(sheet: &[u8], square: &Ts<Square>) -> Result<Option<String>, JsValue> {
    Ok(opened(sheet)?.label(from_js(square)?).map(str::to_owned))
}

fn opened(bytes: &[u8]) -> Result<Sheet<'_>, JsError> {
    Sheet::new(bytes).ok_or_else(|| JsError::new("not a sheet"))
}
