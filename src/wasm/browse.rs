//! A treebank kept in a worker, to be looked at.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::arguments::{from_js, from_untyped_js};
use super::convert::{Thrown, to_js};
use super::files::InputFile;
use crate::browse::{Index, Matches, Profile, Query};

/// The sentences of some files that have no errors.
#[wasm_bindgen]
pub struct TreebankIndex(Index);

#[wasm_bindgen]
impl TreebankIndex {
    /// Reads the files, and divides them as a study with this seed would.
    #[wasm_bindgen(constructor)]
    pub fn new(
        files: Vec<Ts<InputFile>>,
        #[wasm_bindgen(unchecked_param_type = "number")] seed: JsValue,
    ) -> Result<Self, Thrown> {
        let mut parts = Vec::new();
        for file in &files {
            let file = from_js(file)?;
            parts.push((file.role(), file.read_without_faults()));
        }
        Ok(Self(Index::new(parts, from_untyped_js(&seed)?)?))
    }

    /// Counts what it holds.
    pub fn profile(&self) -> Result<Ts<Profile>, Thrown> {
        to_js(&self.0.profile())
    }

    /// Finds sentences.
    pub fn search(&self, query: Ts<Query>) -> Result<Ts<Matches>, Thrown> {
        to_js(&self.0.search(&from_js(&query)?))
    }
}

/// A file's lines from `first` to `last`, which count from 1.
#[wasm_bindgen]
pub fn excerpt(file: Ts<InputFile>, first: usize, last: usize) -> Result<Vec<String>, Thrown> {
    Ok(crate::treebank::excerpt(&from_js(&file)?.bytes, first..=last))
}
