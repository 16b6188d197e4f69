//! What the page needs whatever the puzzle: links and exports.

use boardcover::{
    Count, Size,
    tromino::{MAX_GRID_SIDE, counting::Sweep},
};
use boardcover_views::{
    PUZZLES, ask,
    code::SharedProgram,
    english::Phrase,
    link::{self, Link},
    scene::Style,
};
use macro_rules_attribute::apply;
use serde::Serialize;
use wasm_bindgen::prelude::*;

pub(crate) type Pair = (String, String);

#[apply(export!)]
/// `languages` are those that the page speaks, the default first.
fn read_link(params: Vec<Pair>, languages: Vec<String>) -> Link {
    link::read(&params, &languages)
}

#[apply(export!)]
/// Why a board is too large to count, or else to list, in English.
fn oversize(size: Size, is_counted: bool) -> Option<String> {
    let allowed = if is_counted { Sweep::within_limits(size) } else { size.at_most(MAX_GRID_SIDE) };
    allowed.err().map(|cause| cause.to_string())
}

#[apply(export!)]
/// The first bad value, in English.
fn bad_value(params: Vec<Pair>) -> Option<String> {
    link::read(&params, &["en"]).error.map(|error| error.to_string())
}

#[apply(export!)]
fn in_english(phrase: Phrase) -> String {
    phrase.on_page()
}

#[apply(export!)]
fn language_for(tag: String, languages: Vec<String>) -> String {
    link::language_for(&tag, &languages).to_owned()
}

#[apply(export!)]
/// The whole number that `text` gives, if it is one.
fn read_count(text: String) -> Option<Count> {
    ask::typed_count(&text)
}

#[apply(export!)]
/// The value of `program` that carries `source`, unless it is too long.
fn program_param(source: String) -> Option<String> {
    SharedProgram::new(source).map(|program| program.to_string())
}

/// What the page must know before the wasm has loaded. The build writes it out as constants.
#[wasm_bindgen]
pub fn constants() -> Result<JsValue, JsError> {
    let params = link::all_params().into_iter().map(|param| (param.name, param.purpose));
    let views =
        PUZZLES.iter().map(|it| (it.name, Vec::from_iter(it.views.iter().map(|it| it.name))));
    let all = (Vec::from_iter(params), Vec::from_iter(views), Style::default());
    Ok(all.serialize(&serde_wasm_bindgen::Serializer::new())?)
}
