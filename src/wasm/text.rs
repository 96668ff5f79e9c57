//! What it takes to parse a user's own text: the text of a file, and what a model knows.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::arguments::from_js;
use super::convert::{Thrown, to_js};
use super::files::InputFile;
use crate::ensemble::MemberName;
use crate::pipeline::Model;
use crate::word::TagId;

/// What a model file holds.
#[derive(Serialize, Tsify)]
pub struct ModelDescription {
    members: Vec<MemberName>,
    /// Whether it can say how likely each head is to be right.
    has_confidences: bool,
    /// The UPOS, XPOS and FEATS of each tag that it knows, in the order that training met them.
    tags: Vec<Vec<String>>,
}

/// Opens a model file, or fails with its name and the cause.
#[wasm_bindgen(js_name = describeModel)]
pub fn describe_model(file: Ts<InputFile>) -> Result<Ts<ModelDescription>, Thrown> {
    let file = from_js(&file)?;
    let model = Model::read(&file.name, &file.bytes)?;
    let tag_set = &model.taggers[0].tag_set;
    let columns = |id| tag_set.columns(id).map(str::to_owned).into();
    to_js(&ModelDescription {
        members: model.members(),
        has_confidences: model.parsers.vote_weights.require_confidences_if(true).is_ok(),
        tags: (0..tag_set.len() as TagId).map(columns).collect(),
    })
}

/// Unpacks and decodes plain text. A file in columns, such as CoNLL-U, gives nothing.
#[wasm_bindgen(js_name = readText)]
pub fn read_text(file: Ts<InputFile>) -> Result<Option<String>, Thrown> {
    let file = from_js(&file)?;
    Ok(crate::treebank::running_text(&file.name, &file.bytes)?)
}
