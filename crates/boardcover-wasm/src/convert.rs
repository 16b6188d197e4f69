//! Typed values across the boundary. A value that does not convert is a bug in the page, and
//! reaches it as an exception.

use serde::{Serialize, de::DeserializeOwned};
use tsify::{Ts, Tsify};
use wasm_bindgen::{JsCast, JsValue};

pub(crate) type Js<T> = Result<Ts<T>, JsValue>;

pub(crate) fn from_js<T>(value: &Ts<T>) -> Result<T, JsValue>
where
    T: Tsify + DeserializeOwned,
    T::JsType: JsCast,
{
    Ok(serde_wasm_bindgen::from_value(value.js_value())?)
}

pub(crate) fn to_js<T>(value: &T) -> Js<T>
where
    T: Tsify + Serialize,
    T::JsType: JsCast,
{
    Ok(Ts::new_unchecked(serde_wasm_bindgen::to_value(value)?))
}
