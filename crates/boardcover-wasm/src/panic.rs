//! A panic traps, and a trap says only "unreachable". So its message is kept for the page to fetch.

use std::cell::Cell;

use wasm_bindgen::prelude::*;

thread_local! {
    static LAST_PANIC: Cell<Option<String>> = const { Cell::new(None) };
}

#[wasm_bindgen(start)]
fn keep_panics() {
    std::panic::set_hook(Box::new(|panic| LAST_PANIC.set(Some(panic.to_string()))));
}

#[wasm_bindgen(js_name = takePanic)]
pub fn take_panic() -> Option<String> {
    LAST_PANIC.take()
}
