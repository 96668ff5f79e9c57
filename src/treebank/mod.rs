//! CoNLL-U files: sentences, the reader, the writer and diagnostics.

mod conjunctions;
mod conll_2009;
mod decoding;
mod diagnostic;
#[cfg(feature = "wasm")]
mod excerpt;
mod gaps;
mod layout;
mod limits;
mod named_columns;
mod overlap;
mod plain_text;
mod reader;
mod remarks;
mod retagging;
mod roots;
#[cfg(feature = "wasm")]
mod running_text;
mod sentence;
mod sentence_builder;
mod splits;
mod spreadsheet;
mod survey;
mod unsupported;
mod values;
mod vocabulary;
mod word;

use std::fmt;

pub use diagnostic::{Diagnostic, Report, Severity};
#[cfg(feature = "wasm")]
pub(crate) use excerpt::excerpt;
pub(crate) use overlap::{CopyGroups, sentence_key};
pub(crate) use plain_text::read_unless_conllu;
#[cfg(feature = "wasm")]
pub(crate) use running_text::running_text;
pub use sentence::Sentence;
pub use splits::{Role, Splits};
pub(crate) use vocabulary::Vocabulary;
pub(crate) use word::Column;
pub use word::Word;

use crate::support::error::Result;

/// What a file is read for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Content {
    /// Gold tags and trees, to train or score on. Missing ones and stray roots get a warning.
    Annotation,
    /// Words to tag or parse. Their heads are of no use, so these may form cycles, and one that
    /// names no word is read as blank.
    Text,
    /// A parser's output. Its heads may form cycles, and CoNLL-2009's predicted columns are read.
    Output,
    /// Gold tags, to train or score a tagger on. Heads are read as in [`Self::Text`].
    Tags,
    /// Whatever the file has, to be written again. No column is needed, but each must be sound.
    Conversion,
}

impl Content {
    fn ignores_heads(self) -> bool {
        matches!(self, Self::Text | Self::Tags)
    }
}

/// A list of sentences. Displaying it writes CoNLL-U, with everything that was read.
#[derive(Clone, Debug, Default)]
pub struct Treebank {
    pub(crate) sentences: Vec<Sentence>,
}

impl Treebank {
    /// The most bytes that a file may hold, packed or unpacked.
    pub const LARGEST_FILE: usize = limits::LARGEST_FILE;

    /// Reads a CoNLL-U file, or fails on its first error. `name` appears in messages.
    ///
    /// CoNLL-U Plus, CoNLL-X and CoNLL-2009 are read too, and any of them may be packed with gzip.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self> {
        let (treebank, report) = Self::read_leniently(name, bytes);
        report.to_result(name).map(|()| treebank)
    }

    /// Reads an outside parser's output, or fails on its first error.
    ///
    /// Heads may form cycles. Such sentences can be scored and can vote, but training refuses them.
    pub fn read_output(name: &str, bytes: &[u8]) -> Result<Self> {
        let (treebank, report) = Self::read_as(name, bytes, Content::Output);
        report.to_result(name).map(|()| treebank)
    }

    /// Reads the sound sentences of a CoNLL-U file, and reports on all of them.
    pub fn read_leniently(name: &str, bytes: &[u8]) -> (Self, Report) {
        Self::read_as(name, bytes, Content::Annotation)
    }

    /// Like [`Self::read_leniently`], for any content.
    pub fn read_as(name: &str, bytes: &[u8], content: Content) -> (Self, Report) {
        reader::read(name, bytes, content)
    }

    /// One treebank of the sentences of several, in the order given.
    pub fn join(parts: impl IntoIterator<Item = Self>) -> Self {
        parts.into_iter().flat_map(|part| part.sentences).collect()
    }

    /// The sentences, in order.
    pub fn sentences(&self) -> &[Sentence] {
        &self.sentences
    }

    /// The number of words, not counting multiword tokens and empty nodes.
    pub fn word_count(&self) -> usize {
        self.sentences.iter().map(|sentence| sentence.words().len()).sum()
    }

    /// The name of the file that the first sentence was read from.
    pub(crate) fn file(&self) -> &str {
        self.sentences.first().map_or("", Sentence::file)
    }

    /// The sentences at these positions.
    pub(crate) fn select(&self, positions: &[usize]) -> Self {
        positions.iter().map(|&at| self.sentences[at].clone()).collect()
    }

    /// For a summary's field: the treebank as one string.
    pub(crate) fn serialize_as_conllu<S: serde::Serializer>(
        &self,
        serializer: S,
    ) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }

    /// Something of each word, by sentence.
    pub(crate) fn map_words<'a, T>(&'a self, mut take: impl FnMut(&'a Word) -> T) -> Vec<Vec<T>> {
        self.sentences
            .iter()
            .map(|sentence| sentence.words.iter().map(&mut take).collect())
            .collect()
    }
}

impl FromIterator<Sentence> for Treebank {
    fn from_iter<I: IntoIterator<Item = Sentence>>(sentences: I) -> Self {
        Self { sentences: sentences.into_iter().collect() }
    }
}

impl fmt::Display for Treebank {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sentences.iter().try_for_each(|sentence| sentence.fmt(out))
    }
}
