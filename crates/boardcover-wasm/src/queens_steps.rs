//! The queens traces. A worker travels, and the page describes and draws where it got to.

use boardcover::{
    queens::{
        Problem,
        steps::{Bookmark, Leg, Method, Search, Snapshot, Target, Walk},
    },
    scene::{Scene, Surface},
};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{
    clock::deadline,
    convert::{Js, from_js, to_js},
};

/// Whether `method` can search `problem`.
#[wasm_bindgen(js_name = canTrace)]
pub fn can_trace(problem: Ts<Problem>, method: Ts<Method>) -> Result<bool, JsValue> {
    Ok(Method::all_for(&from_js(&problem)?).contains(&from_js(&method)?))
}

/// Step 0 of `search`.
#[wasm_bindgen(js_name = traceStart)]
pub fn trace_start(search: Ts<Search>) -> Js<Bookmark> {
    to_js(&Walk::new(&from_js(&search)?).bookmark())
}

/// Goes from `from` towards `target` for one slice. For workers only.
#[wasm_bindgen(js_name = traceSlice)]
pub fn trace_slice(search: Ts<Search>, from: Ts<Bookmark>, target: Ts<Target>) -> Js<Leg> {
    let search = from_js(&search)?;
    to_js(&Walk::resume(&search, &from_js(&from)?).travel(&from_js(&target)?, &mut deadline()))
}

/// The state at `at`.
#[wasm_bindgen(js_name = traceSnapshot)]
pub fn trace_snapshot(search: Ts<Search>, at: Ts<Bookmark>) -> Js<Snapshot> {
    to_js(&Walk::resume(&from_js(&search)?, &from_js(&at)?).snapshot())
}

/// The picture at `at`.
#[wasm_bindgen(js_name = traceScene)]
pub fn trace_scene(search: Ts<Search>, at: Ts<Bookmark>, surface: Ts<Surface>) -> Js<Scene> {
    to_js(&Walk::resume(&from_js(&search)?, &from_js(&at)?).scene(from_js(&surface)?))
}
