//! What the page needs whatever the puzzle: links and exports.

use boardcover::Count;
use boardcover_views::{
    PUZZLES, ask,
    link::{self, Link},
    player::WholeTree,
    scene::{Scene, Style, Theme},
};
use macro_rules_attribute::apply;
use serde::Serialize;
use wasm_bindgen::prelude::*;

pub(crate) type Pair = (String, String);

pub(crate) fn link_of(params: &[Pair], languages: &[impl AsRef<str>]) -> Link {
    let params: Vec<_> = params.iter().map(|(name, value)| (&name[..], &value[..])).collect();
    link::read(&params, languages)
}

#[apply(export!)]
/// `languages` are those that the page speaks, the default first.
fn read_link(params: Vec<Pair>, languages: Vec<String>) -> Link {
    link_of(&params, &languages)
}

#[apply(export!)]
/// The first bad value, in English.
fn bad_value(params: Vec<Pair>) -> Option<String> {
    link_of(&params, &["en"]).error.map(|error| error.to_string())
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
fn tree_scene(tree: WholeTree) -> Scene {
    tree.scene()
}

#[apply(export!)]
fn svg_of(scene: Scene, theme: Theme, title: String) -> String {
    scene.svg(theme, &title)
}

#[apply(export!)]
fn tikz_of(scene: Scene, title: String) -> String {
    scene.tikz(&title)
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
