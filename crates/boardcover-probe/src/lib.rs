//! Puts hooks into a student's compiled C or C++. It loads with that runtime, inside the sandbox.
//!
//! What the hooks call is in `www/src/sandbox/cpp/support.c`.

mod hooks;
mod module;
mod source;

use wasm_bindgen::prelude::*;

use self::{module::Module, source::Source};

type Fallible<T> = Result<T, Box<dyn std::error::Error>>;

/// What a run is for. Each has the hooks of those before it.
#[wasm_bindgen]
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Judging,
    Counting,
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

    /// The names of the student's functions, as the hooks number them.
    pub fn functions(&self) -> Vec<String> {
        self.source.functions.iter().map(|it| it.name.clone()).collect()
    }

    /// The module, with hooks in each of the student's functions.
    pub fn hooked(&self, purpose: Purpose) -> Result<Vec<u8>, String> {
        let hooked =
            Module::parse(&self.wasm).and_then(|it| hooks::hooked(&it, &self.source, purpose));
        hooked.map_err(|cause| cause.to_string())
    }
}
