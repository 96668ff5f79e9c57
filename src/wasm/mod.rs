//! The bindings that the npm package's workers call. They convert values and hold no logic.

mod annotation;
mod arguments;
mod breakdown;
mod browse;
mod conllu;
mod convert;
mod corrected;
mod cross_lingual;
mod ensemble;
mod evaluation;
mod export;
mod files;
mod parsing;
mod result_files;
mod sentence;
mod slips;
mod study;
mod sweep;
mod trace;

use wasm_bindgen::prelude::*;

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

/// A seed from the system's randomness, short enough to read out to a class.
#[wasm_bindgen(js_name = freshSeed)]
pub fn fresh_seed() -> Result<u32, JsError> {
    Ok(getrandom::u32().map_err(|error| JsError::new(&error.to_string()))? % 1_000_000)
}
