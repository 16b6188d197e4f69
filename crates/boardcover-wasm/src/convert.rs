//! Typed values across the boundary.

use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const ALIASES: &str = include_str!("aliases.d.ts");

/// Exports a function under its name in camel case. Arguments and the answer cross by serde, and
/// the Rust signature is also its TypeScript one: `aliases.d.ts` makes `Vec<u32>` mean the same there.
macro_rules! export {
    ($(#[doc = $doc:literal])* fn $name:ident($($argument:ident: $type:ty),* $(,)?) -> $answer:ty $body:block) => {
        pastey::paste! {
            #[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
            const _: &str = concat!(
                "/**", $($doc,)* " */\nexport function ", stringify!([<$name:lower_camel>]), "(",
                $(stringify!($argument), ": ", stringify!($type), ", ",)* "): ", stringify!($answer), ";"
            );

            #[wasm_bindgen::prelude::wasm_bindgen(js_name = [<$name:lower_camel>], skip_typescript)]
            pub fn $name(
                $($argument: wasm_bindgen::JsValue),*
            ) -> Result<wasm_bindgen::JsValue, wasm_bindgen::JsError> {
                $(let $argument: $type = crate::convert::argument(stringify!($argument), $argument)?;)*
                let answer: $answer = $body;
                Ok(serde_wasm_bindgen::to_value(&answer)?)
            }
        }
    };
}

/// A value that does not convert is a bug in the page, and reaches it as an exception.
pub(crate) fn argument<T: DeserializeOwned>(name: &str, value: JsValue) -> Result<T, JsError> {
    serde_wasm_bindgen::from_value(value)
        .map_err(|cause| JsError::new(&format!("bad {name}: {cause}")))
}
