//! The bindings that the npm package's workers call. They convert values and hold no logic.

mod breakdown;
mod browse;
mod convert;
mod cross_lingual;
mod export;
mod files;
mod study;
mod sweep;
mod trace;

use convert::{Thrown, from_js, to_js};
use files::InputFile;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{Model, ScoreOptions, Scores};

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
pub fn parse(model: &[u8], file: Ts<InputFile>, keep_tags: bool) -> Result<String, Thrown> {
    let (model, input) = (Model::read("model", model)?, from_js(&file)?.read()?);
    let output = if keep_tags { model.parse_keeping_tags(&input)? } else { model.parse(&input) };
    Ok(output.to_string())
}

/// Scores a parser's output.
#[wasm_bindgen]
pub fn evaluate(
    gold: Ts<InputFile>,
    system: Ts<InputFile>,
    options: Ts<ScoreOptions>,
) -> Result<Ts<Scores>, Thrown> {
    let (gold, system) = from_js(&gold)?.read_beside(&from_js(&system)?)?;
    to_js(&crate::evaluate(&gold, &system, from_js(&options)?)?)
}

/// A seed from the system's randomness, short enough to read out to a class.
#[wasm_bindgen(js_name = freshSeed)]
pub fn fresh_seed() -> Result<u32, JsError> {
    Ok(getrandom::u32().map_err(|error| JsError::new(&error.to_string()))? % 1_000_000)
}
