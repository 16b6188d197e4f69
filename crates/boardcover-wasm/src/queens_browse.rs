use std::cell::RefCell;

use boardcover::queens::{
    self, Obstacle, Problem,
    browse::{Cache, Request, Slice},
};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{
    clock::deadline,
    convert::{Js, from_js, to_js},
};

thread_local! {
    static CACHE: RefCell<Cache> = RefCell::default();
}

/// Runs one slice of `request`, in a worker. Throws an `InputError` if it names a placement that
/// is not one of those counted.
#[wasm_bindgen(js_name = browseQueens)]
pub fn browse_queens(request: &Ts<Request>) -> Js<Slice> {
    let request = from_js(request)?;
    match CACHE.with_borrow_mut(|cache| request.run(cache, &mut deadline())) {
        Ok(slice) => to_js(&slice),
        Err(error) => Err(to_js(&error)?.into()),
    }
}

/// Why there is no placement of `queens` queens, where that takes no search.
#[wasm_bindgen(js_name = queensObstacle)]
pub fn queens_obstacle(
    problem: &Ts<Problem>,
    queens: u32,
) -> Result<Option<Ts<Obstacle>>, JsValue> {
    queens::obstacle(&from_js(problem)?, queens).as_ref().map(to_js).transpose()
}
