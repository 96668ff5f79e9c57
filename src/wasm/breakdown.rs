//! Error analysis.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::arguments::from_js;
use super::convert::{Thrown, to_js};
use super::evaluation::read_output;
use super::files::InputFile;
use crate::score::breakdown::{self, AlignedSentence, Annotation, ErrorAnalysis};
use crate::support::error::Result;

/// Puts a system's tags and trees on the gold words, whatever its tokenization.
#[wasm_bindgen(js_name = alignSentences)]
pub fn align_sentences(
    gold: Ts<InputFile>,
    system: Ts<InputFile>,
    lenient: bool,
) -> Result<Vec<Ts<AlignedSentence>>, Thrown> {
    let (trees, report) = from_js(&gold)?.read_and_report()?;
    let (output, _) = read_output(&from_js(&system)?, &report, lenient)?;
    breakdown::align_sentences(&trees, &output, lenient)?.iter().map(to_js).collect()
}

/// Breaks a system's accuracy down by kinds of word.
#[wasm_bindgen(js_name = analyseErrors)]
pub fn analyse_errors(
    gold: Vec<Ts<Annotation>>,
    system: Vec<Ts<Annotation>>,
) -> Result<Ts<ErrorAnalysis>, Thrown> {
    let read = |sentences: Vec<_>| sentences.iter().map(from_js).collect::<Result<Vec<_>>>();
    to_js(&breakdown::analyse_errors(&read(gold)?, &read(system)?)?)
}
