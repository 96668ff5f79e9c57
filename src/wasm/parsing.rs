//! A model that stays in a worker, and the reader that cuts large input into batches for it.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::arguments::from_js;
use super::convert::{Thrown, to_js};
use super::files::InputFile;
use super::sentence::to_json;
use crate::ensemble::MemberName;
use crate::pipeline::{Batch, BatchReader, InputFormat, Model, ParseOptions, StreamOptions};
use crate::support::error::Result;
use crate::tokenizer::{Splitter, TextLayout, Tokenizer};
use crate::treebank::Treebank;
use crate::word::TagId;

/// What a model file holds.
#[derive(Serialize, Tsify)]
pub struct ModelDescription {
    members: Vec<MemberName>,
    /// Whether it can say how likely each head is to be right.
    has_confidences: bool,
    /// Whether it predicts lemmas.
    has_lemmatizer: bool,
    /// The UPOS, XPOS and FEATS of each tag that it knows, in the order that training met them.
    tags: Vec<Vec<String>>,
}

/// How some input is read and parsed.
#[derive(Clone, Copy, Deserialize, Tsify)]
pub struct ParseSettings {
    #[tsify(optional)]
    input: Option<InputFormat>,
    by_line: bool,
    skip_faulty: bool,
    parse: ParseOptions,
}

impl From<ParseSettings> for StreamOptions {
    fn from(ParseSettings { input, by_line, skip_faulty, parse }: ParseSettings) -> Self {
        Self { input, by_line, skip_faulty, parse }
    }
}

/// The form in which sentences leave a worker.
#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum OutputFormat {
    Conllu,
    /// A list of `Sentence`s.
    Json,
}

impl OutputFormat {
    fn write(self, treebank: &Treebank) -> String {
        match self {
            Self::Conllu => treebank.to_string(),
            Self::Json => to_json(treebank),
        }
    }

    fn output(self, treebank: &Treebank) -> Result<Ts<Output>, Thrown> {
        let (sentences, words) = (treebank.sentences().len(), treebank.word_count());
        to_js(&Output { text: self.write(treebank), sentences, words })
    }
}

/// Parsed sentences, and how many they are.
#[derive(Serialize, Tsify)]
pub struct Output {
    text: String,
    sentences: usize,
    words: usize,
}

/// A model that has been read once, for any number of calls.
#[wasm_bindgen]
pub struct LoadedModel(Rc<Model>);

#[wasm_bindgen]
impl LoadedModel {
    /// Opens a model file, or fails with its name and the cause.
    #[wasm_bindgen(constructor)]
    pub fn new(file: Ts<InputFile>) -> Result<Self, Thrown> {
        let file = from_js(&file)?;
        Ok(Self(Model::read(&file.name, &file.bytes)?.into()))
    }

    /// Says what it holds.
    pub fn describe(&self) -> Result<Ts<ModelDescription>, Thrown> {
        let Model { taggers, lemmatizer, parsers, .. } = &*self.0;
        let tag_set = &taggers[0].tag_set;
        let columns = |id| tag_set.columns(id).map(str::to_owned).into();
        to_js(&ModelDescription {
            members: self.0.members(),
            has_confidences: parsers.vote_weights.require_confidences_if(true).is_ok(),
            has_lemmatizer: lemmatizer.is_some(),
            tags: (0..tag_set.len() as TagId).map(columns).collect(),
        })
    }

    /// Parses the whole of a file.
    pub fn parse(
        &self,
        file: Ts<InputFile>,
        settings: Ts<ParseSettings>,
        format: Ts<OutputFormat>,
    ) -> Result<Ts<Output>, Thrown> {
        let batches = self.batches(&from_js(&file)?, from_js(&settings)?)?;
        let parsed: Result<Vec<_>> = batches.iter().map(|it| self.0.parse_batch(it)).collect();
        from_js(&format)?.output(&Treebank::join(parsed?))
    }

    /// Parses a batch that a [`StreamReader`] made, in this worker or another.
    #[wasm_bindgen(js_name = parseBatch)]
    pub fn parse_batch(
        &self,
        batch: &[u8],
        format: Ts<OutputFormat>,
    ) -> Result<Ts<Output>, Thrown> {
        from_js(&format)?.output(&self.0.parse_batch(&Batch::from_bytes(batch)?)?)
    }

    /// What each member makes of a file, and last what the model does.
    #[wasm_bindgen(js_name = parseByMember)]
    pub fn parse_by_member(
        &self,
        file: Ts<InputFile>,
        settings: Ts<ParseSettings>,
        format: Ts<OutputFormat>,
    ) -> Result<Vec<String>, Thrown> {
        let (settings, format) = (from_js(&settings)?, from_js(&format)?);
        let words = self.words(&from_js(&file)?, settings)?;
        let outputs = self.0.parse_by_member(&words, settings.parse)?;
        Ok(outputs.iter().map(|output| format.write(output)).collect())
    }

    /// A file's sentences before they are parsed, as JSON.
    pub fn tokenize(
        &self,
        file: Ts<InputFile>,
        settings: Ts<ParseSettings>,
    ) -> Result<String, Thrown> {
        Ok(to_json(&self.words(&from_js(&file)?, from_js(&settings)?)?))
    }

    /// Begins to read a file. A `survey` is a first pass, which only judges the tags to be kept.
    pub fn reader(
        &self,
        name: String,
        settings: Ts<ParseSettings>,
        survey: bool,
    ) -> Result<StreamReader, Thrown> {
        let new = if survey { BatchReader::for_survey } else { BatchReader::new };
        let mut reader = new(&self.0, from_js(&settings)?.into())?;
        reader.open(&name);
        Ok(StreamReader { model: self.0.clone(), name, reader })
    }
}

impl LoadedModel {
    fn batches(&self, file: &InputFile, settings: ParseSettings) -> Result<Vec<Batch>> {
        let mut reader = BatchReader::new(&self.0, settings.into())?;
        reader.open(&file.name);
        reader.push(&file.bytes);
        reader.finish();
        std::iter::from_fn(|| reader.next_batch(&self.0).transpose()).collect()
    }

    fn words(&self, file: &InputFile, settings: ParseSettings) -> Result<Treebank> {
        let parse = ParseOptions { fill: settings.parse.fill, ..ParseOptions::default() };
        let batches = self.batches(file, ParseSettings { parse, ..settings })?;
        Ok(Treebank::join(batches.iter().map(|batch| batch.sentences().clone())))
    }
}

/// Takes one file in chunks, and gives batches for any worker to parse.
#[wasm_bindgen]
pub struct StreamReader {
    model: Rc<Model>,
    name: String,
    reader: BatchReader,
}

#[wasm_bindgen]
impl StreamReader {
    /// Takes the next bytes.
    pub fn push(&mut self, bytes: &[u8]) {
        self.reader.push(bytes);
    }

    /// Ends the file.
    pub fn finish(&mut self) {
        self.reader.finish();
    }

    /// The next batch, or nothing until more is pushed, and at the end.
    #[wasm_bindgen(js_name = nextBatch)]
    pub fn next_batch(&mut self) -> Result<Option<Vec<u8>>, Thrown> {
        Ok(self.reader.next_batch(&self.model)?.map(|batch| batch.to_bytes()))
    }

    /// The reader for the pass after a survey.
    pub fn rewound(self) -> Self {
        let mut reader = self.reader.rewound();
        reader.open(&self.name);
        Self { reader, ..self }
    }
}

/// Splits text by Unicode's rules, as a model without a tokenizer does. Gives JSON.
#[wasm_bindgen]
pub fn tokenize(text: &str, by_line: bool) -> String {
    let mut splitter = Splitter::new(if by_line { TextLayout::Lines } else { TextLayout::Running });
    let rules = Tokenizer::default();
    let settled = splitter.push(&rules, text.trim_start_matches('\u{feff}'));
    to_json(&settled.into_iter().chain(splitter.finish(&rules)).collect())
}
