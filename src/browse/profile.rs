//! What a treebank holds, in counts.

use serde::Serialize;

use super::vocabulary::Vocabulary;
use super::{Index, IndexedWord};
use crate::treebank::Role;

/// Counts over some words.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct WordCounts {
    /// What the words share: a role, a tag or a label.
    pub(super) name: String,
    pub(super) words: usize,
    /// Those whose arc passes over a word that does not descend from its head.
    pub(super) non_projective: usize,
    /// Those in the development and test data.
    pub(super) held_out: usize,
    /// Those held out whose form is not in the training data.
    pub(super) unknown: usize,
}

/// Counts over the sentences of one length.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct LengthCounts {
    /// In words.
    pub(super) length: usize,
    pub(super) sentences: usize,
    /// Those in which every word has a head.
    pub(super) trees: usize,
    /// Those with a non-projective arc.
    pub(super) non_projective: usize,
}

/// What a treebank holds.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Profile {
    /// The number of different forms.
    pub(super) forms: usize,
    /// `train`, `dev` and `test`.
    pub(super) roles: Vec<WordCounts>,
    /// By UPOS, in order of first occurrence.
    pub(super) tags: Vec<WordCounts>,
    /// By DEPREL with its subtype, in order of first occurrence.
    pub(super) labels: Vec<WordCounts>,
    /// The lengths that occur, shortest first.
    pub(super) lengths: Vec<LengthCounts>,
}

impl WordCounts {
    fn named(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    fn add(&mut self, word: &IndexedWord, role: Role) {
        self.words += 1;
        self.non_projective += usize::from(word.non_projective);
        self.held_out += usize::from(role != Role::Train);
        self.unknown += usize::from(word.unknown);
    }
}

impl Index {
    pub fn profile(&self) -> Profile {
        let zeros = |values: &Vocabulary| -> Vec<_> {
            values.names.iter().map(|name| WordCounts::named(name)).collect()
        };
        let mut roles = Vec::from(["train", "dev", "test"].map(WordCounts::named));
        let (mut tags, mut labels) = (zeros(&self.tags), zeros(&self.labels));
        let longest = self.entries.iter().map(|entry| entry.words.len()).max().unwrap_or(0);
        let mut lengths = vec![LengthCounts::default(); longest + 1];

        for entry in &self.entries {
            for word in &entry.words {
                roles[entry.role as usize].add(word, entry.role);
                tags[word.tag].add(word, entry.role);
                labels[word.label].add(word, entry.role);
            }
            let counts = &mut lengths[entry.words.len()];
            counts.length = entry.words.len();
            counts.sentences += 1;
            counts.trees += usize::from(entry.is_tree);
            counts.non_projective +=
                usize::from(entry.words.iter().any(|word| word.non_projective));
        }
        lengths.retain(|counts| counts.sentences > 0);
        Profile { forms: self.forms.len(), roles, tags, labels, lengths }
    }
}
