//! A treebank's own values, and the likely slips of one sentence.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::arguments::from_js;
use super::convert::{Thrown, to_js};
use super::files::InputFile;
use crate::support::error::Error;
use crate::treebank::{Content, Inventory, Slip, Treebank};

/// Counts the values of a file's sound sentences. Fails if it has only faulty ones.
#[wasm_bindgen]
pub fn inventory(file: Ts<InputFile>) -> Result<Ts<Inventory>, Thrown> {
    let file = from_js(&file)?;
    let (treebank, report) = Treebank::read_leniently(&file.name, &file.bytes);
    report.to_result_skipping(&file.name)?;
    to_js(&Inventory::of(&treebank))
}

/// The slips of one sentence of CoNLL-U, whose heads may form a cycle.
#[wasm_bindgen]
pub fn slips(conllu: &str, inventory: Ts<Inventory>) -> Result<Vec<Ts<Slip>>, Thrown> {
    let (treebank, report) = Treebank::read_as("sentence", conllu.as_bytes(), Content::Text);
    report.to_result("sentence")?;
    let [sentence] = treebank.sentences() else {
        return Err(
            Error::Data(format!("slips takes one sentence, not {}", report.sentences)).into()
        );
    };
    from_js(&inventory)?.slips(sentence).iter().map(to_js).collect()
}
