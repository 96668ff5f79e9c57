//! CoNLL-U files: sentences, the reader, the writer and diagnostics.

mod conjunctions;
mod diagnostic;
mod plain_text;
mod reader;
mod retagging;
mod sentence;
mod sentence_builder;
mod splits;
mod word;

use std::collections::BTreeSet;
use std::fmt;

pub use diagnostic::{Diagnostic, Report, Severity};
pub(crate) use plain_text::read_unless_conllu;
pub use sentence::Sentence;
pub use splits::{Role, Splits};
pub(crate) use word::Column;
pub use word::Word;

use crate::Result;

/// A list of sentences. Displaying it writes CoNLL-U, with everything that was read.
#[derive(Clone, Debug, Default)]
pub struct Treebank {
    pub(crate) sentences: Vec<Sentence>,
}

impl Treebank {
    /// Reads a CoNLL-U file, or fails on its first error. `name` appears in messages.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self> {
        let (treebank, report) = Self::read_leniently(name, bytes);
        report.to_result(name).map(|()| treebank)
    }

    /// Reads the sound sentences of a CoNLL-U file, and reports on all of them.
    pub fn read_leniently(name: &str, bytes: &[u8]) -> (Self, Report) {
        let (sentences, diagnostics) = reader::read(name, bytes);
        let treebank = Self { sentences };
        let report = Report {
            sentences: treebank.sentences.len(),
            words: treebank.word_count(),
            diagnostics,
        };
        (treebank, report)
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

    /// For a summary's field: the treebank as one string.
    pub(crate) fn serialize_as_conllu<S: serde::Serializer>(
        &self,
        serializer: S,
    ) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }

    /// How many of the sentences have the same words as one of `other`.
    pub(crate) fn count_shared(&self, other: &Self) -> usize {
        let known = BTreeSet::from_iter(other.map_words(Word::form));
        self.map_words(Word::form).iter().filter(|forms| known.contains(*forms)).count()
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
