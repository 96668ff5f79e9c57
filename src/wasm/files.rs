//! Users' files, and what can be said of them before any training.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::arguments::{Bytes, from_js, from_untyped_js};
use super::convert::{Thrown, to_js};
use crate::projection::ParallelText;
use crate::support::error::Result;
use crate::treebank::{Content, Report, Role, Splits, Treebank};

/// A CoNLL-U file.
#[derive(Deserialize, Tsify)]
pub struct InputFile {
    /// Appears in messages.
    pub(super) name: String,
    /// The file's content.
    pub(super) bytes: Bytes,
    /// By default what the name suggests, or else `train`.
    #[tsify(optional)]
    role: Option<Role>,
    /// Leave out the sentences that have errors, which `check` counts as `skipped`. A parser's
    /// output and a parallel text are matched by position, so nothing is left out of them.
    #[tsify(optional)]
    skip_faulty: Option<bool>,
}

impl InputFile {
    pub(super) fn read(&self) -> Result<Treebank> {
        self.read_and_report().map(|(treebank, _)| treebank)
    }

    /// For words to tag or parse, whose old trees may be faulty.
    pub(super) fn read_words(&self) -> Result<Treebank> {
        self.read_as(Content::Text).map(|(treebank, _)| treebank)
    }

    /// For a file that only trains or scores a tagger.
    pub(super) fn read_tags(&self) -> Result<Treebank> {
        self.read_as(Content::Tags).map(|(treebank, _)| treebank)
    }

    /// The sentences without errors.
    pub(super) fn read_without_faults(&self) -> Treebank {
        Treebank::read_leniently(&self.name, &self.bytes).0
    }

    pub(super) fn read_and_report(&self) -> Result<(Treebank, Report)> {
        self.read_as(Content::Annotation)
    }

    pub(super) fn read_as(&self, content: Content) -> Result<(Treebank, Report)> {
        let (treebank, report) = Treebank::read_as(&self.name, &self.bytes, content);
        let skips = self.skip_faulty == Some(true);
        let verdict = if skips { Report::to_result_skipping } else { Report::to_result };
        verdict(&report, &self.name).map(|()| (treebank, report))
    }

    /// For gold trees that are matched with a parser's output by position.
    pub(super) fn read_whole(&self) -> Result<Treebank> {
        Treebank::read(&self.name, &self.bytes)
    }

    pub(super) fn read_output(&self) -> Result<Treebank> {
        Treebank::read_output(&self.name, &self.bytes)
    }

    pub(super) fn read_parallel_treebank(&self) -> Result<ParallelText> {
        ParallelText::read(&self.name, &self.bytes)
    }

    /// For projection, which uses no trees.
    pub(super) fn read_parallel_text(&self) -> Result<ParallelText> {
        if !Treebank::is_in_columns(&self.name, &self.bytes) {
            return ParallelText::read(&self.name, &self.bytes);
        }
        let (treebank, report) = Treebank::read_as(&self.name, &self.bytes, Content::Text);
        report.to_result(&self.name).map(|()| ParallelText::new(&self.name, treebank))
    }

    pub(super) fn role(&self) -> Role {
        self.role.or_else(|| Role::from_file_name(&self.name)).unwrap_or(Role::Train)
    }
}

pub(super) fn split(files: &[InputFile], seed: u64) -> Result<Splits> {
    let parts: Result<Vec<_>> = files.iter().map(|file| Ok((file.role(), file.read()?))).collect();
    let mut splits = Splits::new(parts?, seed)?;
    splits.notes.extend(role_notes(files, &[Role::Dev, Role::Test]));
    Ok(splits)
}

/// Notes on the files that are not trained on only because of what they are called. `used` are the
/// other roles that the study has a use for.
pub(super) fn role_notes(files: &[InputFile], used: &[Role]) -> Vec<String> {
    let guessed = files.iter().filter(|file| file.role.is_none());
    guessed.filter_map(|file| Role::guess_note(&file.name, used)).collect()
}

/// A file's size and faults.
#[derive(Serialize, Tsify)]
pub struct FileReport {
    #[serde(flatten)]
    report: Report,
    /// What the file's name suggests.
    #[serde(skip_serializing_if = "Option::is_none")]
    role: Option<Role>,
}

/// Reads a file, and reports on it even if it has errors.
#[wasm_bindgen]
pub fn check(file: Ts<InputFile>) -> Result<Ts<FileReport>, Thrown> {
    let InputFile { name, bytes, .. } = from_js(&file)?;
    to_js(&FileReport { report: Treebank::check(&name, &bytes), role: Role::from_file_name(&name) })
}

/// Unpacks and decodes plain text. A file in columns, such as CoNLL-U, gives nothing.
#[wasm_bindgen(js_name = readText)]
pub fn read_text(file: Ts<InputFile>) -> Result<Option<String>, Thrown> {
    let file = from_js(&file)?;
    Ok(crate::treebank::running_text(&file.name, &file.bytes)?)
}

/// The amount of data in one role.
#[derive(Serialize, Tsify)]
pub struct Size {
    sentences: usize,
    words: usize,
}

/// How some files are used.
#[derive(Serialize, Tsify)]
pub struct Description {
    train: Size,
    dev: Size,
    test: Size,
    /// What was held out of the training data, and what the parts share.
    notes: Vec<String>,
}

/// Says how a study would split these files.
#[wasm_bindgen]
pub fn describe(
    files: Vec<Ts<InputFile>>,
    #[wasm_bindgen(unchecked_param_type = "number")] seed: JsValue,
) -> Result<Ts<Description>, Thrown> {
    let files: Vec<_> = files.iter().map(from_js).collect::<Result<_, _>>()?;
    let Splits { train, dev, test, notes } = split(&files, from_untyped_js(&seed)?)?;
    let size =
        |part: Treebank| Size { sentences: part.sentences().len(), words: part.word_count() };
    to_js(&Description { train: size(train), dev: size(dev), test: size(test), notes })
}
