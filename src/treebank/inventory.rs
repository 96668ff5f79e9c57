//! The tags, features and labels that a treebank uses, and how often.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::corpus::Treebank;
use super::row::Column;
use super::sentence::Sentence;
use super::word::Word;

/// A treebank's own values, the commonest first. They tell [slips](Self::slips) from its conventions.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Inventory {
    /// The values of UPOS.
    pub upos: Vec<ValueCount>,
    /// The values of XPOS.
    pub xpos: Vec<ValueCount>,
    /// The features one by one, as `Number=Plur`.
    pub features: Vec<ValueCount>,
    /// The labels, with their subtypes.
    pub deprel: Vec<ValueCount>,
}

/// One value of an [`Inventory`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct ValueCount {
    /// It is never blank.
    pub value: String,
    /// The number of words that have it.
    pub count: u32,
}

impl Inventory {
    /// Counts the values of a treebank's words.
    pub fn of(treebank: &Treebank) -> Self {
        Self::of_sentences(treebank.sentences())
    }

    pub(super) fn of_sentences(sentences: &[Sentence]) -> Self {
        let count = |column| {
            let mut counts = BTreeMap::<&str, u32>::new();
            for word in sentences.iter().flat_map(Sentence::words) {
                values(word, column).for_each(|value| *counts.entry(value).or_default() += 1);
            }
            let entry = |(value, count): (&str, u32)| ValueCount { value: value.into(), count };
            let mut entries = Vec::from_iter(counts.into_iter().map(entry));
            entries.sort_by_key(|entry| Reverse(entry.count));
            entries
        };
        let [upos, xpos, features] = Column::TAGS.map(count);
        Self { upos, xpos, features, deprel: count(Column::Deprel) }
    }
}

/// A word's features, or its one value in another column, or nothing for a blank.
pub(super) fn values(word: &Word, column: Column) -> impl Iterator<Item = &str> {
    let parts = word.column(column).split(move |letter| column == Column::Feats && letter == '|');
    parts.filter(|&value| value != "_")
}
