//! A student's recorded run. It is too large to hand over at every step, so the page holds it here.

use boardcover_views::follow::{BoardReading, replay};
use serde_wasm_bindgen::to_value;
use wasm_bindgen::prelude::*;

use crate::convert::argument;

#[wasm_bindgen]
pub struct Replay(replay::Replay);

#[wasm_bindgen]
impl Replay {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Recording")] recording: JsValue,
        #[wasm_bindgen(unchecked_param_type = "TestCase")] on: JsValue,
    ) -> Result<Self, JsError> {
        Ok(Self(replay::Replay::new(argument("recording", recording)?, argument("case", on)?)))
    }

    #[wasm_bindgen(js_name = stepCount)]
    pub fn step_count(&self) -> usize {
        self.0.step_count()
    }

    #[wasm_bindgen(unchecked_return_type = "ProgramStep | undefined")]
    pub fn step(
        &self,
        at: usize,
        #[wasm_bindgen(unchecked_param_type = "BoardReading | undefined")] reading: JsValue,
    ) -> Result<JsValue, JsError> {
        let reading: Option<BoardReading> = argument("reading", reading)?;
        Ok(to_value(&self.0.step(at, reading.as_ref()))?)
    }

    #[wasm_bindgen(unchecked_return_type = "WholeTree | undefined")]
    pub fn tree(
        &self,
        #[wasm_bindgen(unchecked_param_type = "BoardReading | undefined")] reading: JsValue,
    ) -> Result<JsValue, JsError> {
        let reading: Option<BoardReading> = argument("reading", reading)?;
        Ok(to_value(&self.0.tree(reading.as_ref()))?)
    }
}
