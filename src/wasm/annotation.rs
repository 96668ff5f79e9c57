//! The edits of a sentence under annotation.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::arguments::{by_kind, from_js};
use super::convert::{Thrown, to_js};
use super::files::InputFile;
use super::sentence::Sentence;
use crate::annotation::{self, AnnotatedSentence, Conventions, OpenOptions, Review};

/// A sentence's words, and what is left to do in it.
#[derive(Serialize, Tsify)]
pub struct ReviewedSentence {
    sentence: Sentence,
    #[serde(flatten)]
    review: Review,
}

/// A treebank's or a text's sentences, as the JSON of an `OpenedFile`.
#[wasm_bindgen(js_name = openForAnnotation)]
pub fn open_for_annotation(
    file: Ts<InputFile>,
    options: Ts<OpenOptions>,
) -> Result<String, Thrown> {
    let file = from_js(&file)?;
    let opened = annotation::open(&file.name, &file.bytes, from_js(&options)?)?;
    Ok(serde_json::to_string(&opened).expect("sentences are plain data"))
}

/// Applies one edit.
#[wasm_bindgen(js_name = editSentence)]
pub fn edit_sentence(
    conllu: &str,
    #[wasm_bindgen(unchecked_param_type = "ByKind<Edit>")] edit: JsValue,
    conventions: Ts<Conventions>,
) -> Result<Vec<Ts<AnnotatedSentence>>, Thrown> {
    annotation::edit(conllu, &by_kind(&edit)?, from_js(&conventions)?)?.iter().map(to_js).collect()
}

/// Says what is left to do in a sentence.
#[wasm_bindgen(js_name = reviewSentence)]
pub fn review_sentence(
    conllu: &str,
    conventions: Ts<Conventions>,
) -> Result<Ts<ReviewedSentence>, Thrown> {
    let (sentence, review) = annotation::review(conllu, from_js(&conventions)?)?;
    to_js(&ReviewedSentence { sentence: Sentence::from(&sentence), review })
}
