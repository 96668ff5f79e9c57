//! Error analysis.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::arguments::from_js;
use super::convert::{Thrown, to_js};
use crate::score::breakdown::{self, Annotation, ErrorAnalysis};
use crate::support::error::Result;

/// Breaks a system's accuracy down by kinds of word.
#[wasm_bindgen(js_name = analyseErrors)]
pub fn analyse_errors(
    gold: Vec<Ts<Annotation>>,
    system: Vec<Ts<Annotation>>,
) -> Result<Ts<ErrorAnalysis>, Thrown> {
    let read = |sentences: Vec<_>| sentences.iter().map(from_js).collect::<Result<Vec<_>>>();
    to_js(&breakdown::analyse_errors(&read(gold)?, &read(system)?)?)
}
