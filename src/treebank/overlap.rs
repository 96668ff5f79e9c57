//! Sentences that two treebanks share.

use super::{Sentence, Treebank};
use crate::hash::{IntMap, hash_text, mix};
use crate::unicode::composed;

/// The sentences of a treebank, known by their words in NFC.
pub(super) struct SentenceKeys(Vec<u64>);

impl SentenceKeys {
    /// A sentence whose text was withheld, with `_` for every word, is like no other.
    pub(super) fn of(treebank: &Treebank) -> Self {
        let has_text = |sentence: &&Sentence| sentence.words.iter().any(|word| word.form() != "_");
        Self(treebank.sentences.iter().filter(has_text).map(key).collect())
    }

    /// For each of `others`, how many of its sentences are among these.
    pub(super) fn count_in<const N: usize>(&self, others: [&Self; N]) -> [usize; N] {
        let known: IntMap<()> = self.0.iter().map(|&key| (key, ())).collect();
        others.map(|other| other.0.iter().filter(|key| known.contains_key(key)).count())
    }
}

fn key(sentence: &Sentence) -> u64 {
    sentence.words.iter().fold(0, |state, word| mix(state, hash_text(&composed(word.form()))))
}

impl Treebank {
    /// How many of the sentences have the same words as one of `other`, however accents are typed.
    pub fn count_shared(&self, other: &Self) -> usize {
        SentenceKeys::of(other).count_in([&SentenceKeys::of(self)])[0]
    }
}
