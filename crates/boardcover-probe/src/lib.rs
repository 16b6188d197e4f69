//! Puts hooks into a student's compiled C or C++. It loads with that runtime, inside the sandbox.
//!
//! What the hooks call is in `www/src/sandbox/cpp/support.c`.

#![allow(non_upper_case_globals, reason = "DWARF names its own constants")]

mod dwarf;
mod hooks;
mod module;
mod source;
mod types;

use wasm_bindgen::prelude::*;

use self::{module::Module, source::Source};

type Fallible<T> = Result<T, Box<dyn std::error::Error>>;

/// What a run is for. Every run has the hooks of `Judging`.
#[wasm_bindgen]
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Judging,
    Counting,
    Tracing,
}

#[wasm_bindgen]
pub struct Probe {
    wasm: Vec<u8>,
    source: Source,
}

#[wasm_bindgen]
impl Probe {
    /// `wasm` must have been compiled with `-O0 -g`.
    #[wasm_bindgen(constructor)]
    pub fn new(wasm: Vec<u8>) -> Result<Self, String> {
        let source = Module::parse(&wasm).and_then(|module| Source::read(&module));
        Ok(Self { source: source.map_err(|cause| cause.to_string())?, wasm })
    }

    /// The student's functions and variables.
    #[wasm_bindgen(unchecked_return_type = "Source")]
    pub fn source(&self) -> Result<JsValue, JsError> {
        Ok(serde_wasm_bindgen::to_value(&self.source)?)
    }

    /// The module, with hooks in each of the student's functions.
    pub fn hooked(&self, purpose: Purpose) -> Result<Vec<u8>, String> {
        let hooked =
            Module::parse(&self.wasm).and_then(|it| hooks::hooked(&it, &self.source, purpose));
        hooked.map_err(|cause| cause.to_string())
    }
}
