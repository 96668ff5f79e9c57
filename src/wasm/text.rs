//! What it takes to parse a user's own text: a file's text, words to and from CoNLL-U, and what a
//! model knows.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::arguments::from_js;
use super::convert::{Thrown, to_js};
use super::files::InputFile;
use crate::ensemble::MemberName;
use crate::pipeline::Model;
use crate::support::error::Error;
use crate::treebank::{Column, Sentence, Word, fits_a_column};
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

/// A sentence to be parsed.
#[derive(Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct TextSentence {
    /// Its `sent_id`.
    id: String,
    words: Vec<TextWord>,
}

/// A word to be parsed.
#[derive(Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct TextWord {
    form: String,
    space_after: bool,
    /// Its UPOS, XPOS and FEATS.
    #[tsify(optional, type = "readonly string[]")]
    tag: Option<Vec<String>>,
}

/// Writes words as CoNLL-U without trees.
#[wasm_bindgen(js_name = writeSentences)]
pub fn write_sentences(sentences: Vec<Ts<TextSentence>>) -> Result<String, Thrown> {
    let mut conllu = String::new();
    for sentence in &sentences {
        let TextSentence { id, words } = from_js(sentence)?;
        let mut sentence =
            Sentence::new(&id, words.iter().map(|word| (&*word.form, word.space_after)))?;
        for (word, given) in sentence.words_mut().zip(&words) {
            match given.tag.as_deref() {
                None => {}
                Some(tag @ [upos, xpos, feats]) if tag.iter().all(|text| fits_a_column(text)) => {
                    word.set_tags([upos, xpos, feats]);
                }
                Some(tag) => {
                    let cause = format!("sentence {id}: {tag:?} is not a UPOS, an XPOS and FEATS");
                    return Err(Error::Data(cause).into());
                }
            }
        }
        conllu += &sentence.to_string();
    }
    Ok(conllu)
}

/// A sentence that a parser wrote. Every list has an entry for each word.
#[derive(Serialize, Tsify)]
pub struct ParsedSentence {
    conllu: String,
    /// From 1, or 0 for the root.
    heads: Vec<u32>,
    labels: Vec<String>,
    upos: Vec<String>,
    /// UPOS, XPOS and FEATS.
    tags: Vec<Vec<String>>,
    /// How likely each head is to be right, if the model says.
    confidences: Vec<Option<f64>>,
}

/// Reads a parser's output.
#[wasm_bindgen(js_name = readSentences)]
pub fn read_sentences(file: Ts<InputFile>) -> Result<Vec<Ts<ParsedSentence>>, Thrown> {
    let tag = |word: &Word| Column::TAGS.map(|column| word.column(column).to_owned()).into();
    let confidence = |word: &Word| word.misc_attributes().get("Confidence")?.parse().ok();
    let convert = |sentence: &Sentence| {
        let words = || sentence.words().iter();
        to_js(&ParsedSentence {
            conllu: sentence.to_string(),
            heads: sentence.proposed_heads("a parser's output")?.split_off(1),
            labels: words().map(|word| word.deprel().to_owned()).collect(),
            upos: words().map(|word| word.upos().to_owned()).collect(),
            tags: words().map(tag).collect(),
            confidences: words().map(confidence).collect(),
        })
    };
    from_js(&file)?.read_output()?.sentences().iter().map(convert).collect()
}
