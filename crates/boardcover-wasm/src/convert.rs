//! Typed values across the boundary.

use std::error::Error;

use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const CORE_TYPES: &str = include_str!("core.d.ts");

/// Exports a function under its name in camel case. Arguments and the answer cross by serde, and
/// the Rust signature is also its TypeScript one: `core.d.ts` makes `Vec<u32>` mean the same there.
macro_rules! export {
    ($(#[doc = $doc:literal])* fn $name:ident($($argument:ident: $type:ty),* $(,)?) -> $answer:ty $body:block) => {
        pastey::paste! {
            #[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
            const _: &str = concat!(
                "/**", $($doc,)* " */\nexport function ", stringify!([<$name:lower_camel>]), "(",
                $(stringify!($argument), ": ", stringify!($type), ", ",)* "): ", stringify!($answer), ";"
            );

            #[wasm_bindgen::prelude::wasm_bindgen(js_name = [<$name:lower_camel>], skip_typescript)]
            pub fn $name($($argument: wasm_bindgen::JsValue),*) -> wasm_bindgen::JsValue {
                $(let $argument: $type = crate::convert::argument(stringify!($argument), $argument);)*
                crate::convert::answer::<$answer>(|| Ok($body))
            }
        }
    };
}

/// A value that does not convert is a bug in the page.
pub(crate) fn argument<T: DeserializeOwned>(name: &str, value: JsValue) -> T {
    serde_wasm_bindgen::from_value(value).unwrap_or_else(|cause| panic!("bad {name}: {cause}"))
}

/// An error that `?` passes on is a bug too: what a reader can get wrong is part of the answer.
pub(crate) type Bug = Box<dyn Error>;

pub(crate) fn answer<T: Serialize>(body: impl FnOnce() -> Result<T, Bug>) -> JsValue {
    let converted = body().and_then(|answer| Ok(serde_wasm_bindgen::to_value(&answer)?));
    converted.unwrap_or_else(|cause| panic!("{cause}"))
}
