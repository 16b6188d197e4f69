//! Puts hooks into a student's compiled C or C++. It loads with that runtime, inside the sandbox.
//!
//! The hooks themselves are in `www/src/sandbox/cpp/support.c`. This only adds the calls to them.

mod hooks;
mod module;
mod source;

use wasm_bindgen::prelude::*;

use self::{module::Module, source::Source};

type Fallible<T> = Result<T, Box<dyn std::error::Error>>;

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
    pub fn hooked(&self) -> Result<Vec<u8>, String> {
        let hooked = Module::parse(&self.wasm).and_then(|it| hooks::hooked(&it, &self.source));
        hooked.map_err(|cause| cause.to_string())
    }
}
