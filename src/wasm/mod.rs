//! The bindings that the npm package's workers call. They convert values and hold no logic.

mod arguments;
mod breakdown;
mod browse;
mod convert;
mod cross_lingual;
mod ensemble;
mod evaluation;
mod export;
mod files;
mod result_files;
mod study;
mod sweep;
mod text;
mod trace;

use arguments::{Bytes, from_js};
use convert::{Thrown, to_js};
use files::InputFile;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::ensemble::MemberName;
use crate::pipeline::{Model, ParseOptions};

#[wasm_bindgen(typescript_custom_section)]
const TRAIN_TAGS: &str = r#"
/** Where a parser's training tags come from. */
export type TrainTags = "gold" | `folds:${number}` | `linear:${number}` | "mixed" | "proj" | "simulated";
"#;

/// A panic throws its message. So a bare trap is the one abort that skips the hook: out of memory.
#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| {
        console_error_panic_hook::hook(panic);
        wasm_bindgen::throw_str(&panic.to_string().replace('\n', " "));
    }));
}

/// Tags and parses a file, and returns CoNLL-U.
#[wasm_bindgen]
pub fn parse(
    model: Ts<Bytes>,
    file: Ts<InputFile>,
    keep_tags: bool,
    confidence: bool,
) -> Result<String, Thrown> {
    let (model, input) = (Model::read("model", &from_js(&model)?)?, from_js(&file)?.read_words()?);
    Ok(model.parse_with(&input, ParseOptions { keep_tags, confidence })?.to_string())
}

/// What a model and each parser in it make of a text.
#[derive(Serialize, Tsify)]
pub struct ParsedByMembers {
    members: Vec<MemberParse>,
    /// The model's own output, as `parse` returns it.
    conllu: String,
}

/// One member's trees. The tags are the model's.
#[derive(Serialize, Tsify)]
pub struct MemberParse {
    /// The parser, with its variant in brackets.
    name: String,
    /// The tagger that it reads.
    tagger: String,
    conllu: String,
}

/// Like `parse`, with each member's trees. A model without confidences notes none.
#[wasm_bindgen(js_name = parseByMember)]
pub fn parse_by_member(
    model: Ts<Bytes>,
    file: Ts<InputFile>,
    keep_tags: bool,
    confidence: bool,
) -> Result<Ts<ParsedByMembers>, Thrown> {
    let (model, input) = (Model::read("model", &from_js(&model)?)?, from_js(&file)?.read_words()?);
    let outputs = model.parse_by_member(&input, ParseOptions { keep_tags, confidence })?;
    let mut texts = outputs.iter().map(ToString::to_string);
    let member = |(MemberName { name, tagger }, conllu)| MemberParse { name, tagger, conllu };
    let members = model.members().into_iter().zip(&mut texts).map(member).collect();
    to_js(&ParsedByMembers { members, conllu: texts.collect() })
}

/// A seed from the system's randomness, short enough to read out to a class.
#[wasm_bindgen(js_name = freshSeed)]
pub fn fresh_seed() -> Result<u32, JsError> {
    Ok(getrandom::u32().map_err(|error| JsError::new(&error.to_string()))? % 1_000_000)
}
