//! The inputs of projection and transfer.

use serde::Deserialize;
use tsify::Tsify;

use super::files::InputFile;
use crate::projection::ParallelText;
use crate::study::{Projection, ProjectionSettings, TransferLanguage};
use crate::support::error::Result;

/// A translation of the target.
#[derive(Deserialize, Tsify)]
pub struct SourceFiles {
    /// CoNLL-U, or plain text with one sentence a line.
    text: InputFile,
    /// A treebank to train the tagger of `text` on. Without one, `text` must have tags.
    #[tsify(optional)]
    treebank: Option<InputFile>,
}

/// A language of a transfer study.
#[derive(Deserialize, Tsify)]
pub struct LanguageFiles {
    /// Its name in the tables.
    name: String,
    /// The tags and trees that parsers for the other languages learn from.
    train: InputFile,
    /// The tags and trees that its own results are scored on.
    test: InputFile,
    /// Text with projected tags, which its PROJ tagger learns from.
    proj: InputFile,
}

impl SourceFiles {
    fn read(&self) -> Result<ParallelText> {
        let text = self.text.read_parallel_text()?;
        let Some(treebank) = &self.treebank else { return Ok(text) };
        text.tagged_by(&treebank.read_tags()?)
    }
}

pub(super) fn projection(
    target: &InputFile,
    sources: &[SourceFiles],
    test: Option<&InputFile>,
    settings: &ProjectionSettings,
) -> Result<Projection> {
    let sources = sources.iter().map(SourceFiles::read).collect::<Result<Vec<_>>>()?;
    let study = Projection::new(&target.read_parallel_text()?, &sources, settings)?;
    let Some(test) = test else { return Ok(study) };
    study.scored_on(&test.read_tags()?)
}

pub(super) fn parallel_texts(files: &[InputFile]) -> Result<Vec<ParallelText>> {
    files.iter().map(InputFile::read_parallel_treebank).collect()
}

pub(super) fn languages(files: &[LanguageFiles]) -> Result<Vec<TransferLanguage>> {
    let read = |LanguageFiles { name, train, test, proj }: &LanguageFiles| {
        Ok(TransferLanguage::new(name, train.read()?, test.read()?, proj.read_tags()?))
    };
    files.iter().map(read).collect()
}
