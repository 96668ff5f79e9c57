//! A treebank: its sentences, in order.

use super::sentence::Sentence;
use super::word::Word;

/// A list of sentences. Displaying it writes CoNLL-U, with everything that was read.
#[derive(Clone, Debug, Default)]
pub struct Treebank {
    pub(crate) sentences: Vec<Sentence>,
}

impl Treebank {
    /// One treebank of the sentences of several, in the order given.
    pub fn join(parts: impl IntoIterator<Item = Self>) -> Self {
        parts.into_iter().flat_map(|part| part.sentences).collect()
    }

    /// The sentences, in order.
    pub fn sentences(&self) -> &[Sentence] {
        &self.sentences
    }

    /// The sentences, to be edited.
    pub fn sentences_mut(&mut self) -> &mut [Sentence] {
        &mut self.sentences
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

    /// Every word, sentence after sentence.
    pub(crate) fn all_words(&self) -> impl Iterator<Item = &Word> {
        self.sentences.iter().flat_map(Sentence::words)
    }

    pub(crate) fn all_words_mut(&mut self) -> impl Iterator<Item = &mut Word> {
        self.sentences.iter_mut().flat_map(Sentence::words_mut)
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
