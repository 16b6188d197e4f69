use boardcover::{
    Count,
    link::{self, Language, Param, Reading},
};
use wasm_bindgen::prelude::*;

use crate::convert::{Js, to_js};

/// Reads the parameters whose `names` and `values` are given side by side.
#[wasm_bindgen(js_name = readParams)]
pub fn read_params(names: Vec<String>, values: Vec<String>) -> Js<Reading> {
    let pairs = names.iter().zip(&values);
    let known = pairs.filter_map(|(name, value)| Some((Param::named(name)?, value.as_str())));
    to_js(&link::read(&known.collect::<Vec<_>>()))
}

#[wasm_bindgen(js_name = languageFor)]
pub fn language_for(tag: &str) -> Js<Language> {
    to_js(&Language::for_tag(tag))
}

/// The whole number that `text` gives, if it is one.
#[wasm_bindgen(js_name = readCount)]
pub fn read_count(text: &str) -> Option<String> {
    text.parse::<Count>().ok().map(String::from)
}
