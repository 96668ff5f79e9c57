//! Sentences with the same words: copies within a treebank, and those that two treebanks share.

use std::collections::BTreeSet;

use super::corpus::Treebank;
use super::sentence::Sentence;
use crate::support::hash::{IntMap, hash_text, mix};
use crate::support::unicode::composed;

/// Stands for a sentence's words, given the hash of each in NFC. A sentence whose text was
/// withheld, with `_` for every word, has no key and is like no other.
pub(crate) fn sentence_key(words: impl Iterator<Item = u64> + Clone) -> Option<u64> {
    let blank = hash_text("_");
    words.clone().any(|word| word != blank).then(|| words.fold(0, mix))
}

impl Sentence {
    pub(crate) fn key(&self) -> Option<u64> {
        sentence_key(self.words.iter().map(|word| hash_text(&composed(word.form()))))
    }
}

/// The positions of some sentences, with the copies of each in one group.
///
/// Every split of the data deals out groups, never single sentences. A model that is tried on a
/// copy of what it learnt from makes too few errors to be of use.
#[derive(Debug)]
pub(crate) struct CopyGroups(Vec<Vec<usize>>);

impl CopyGroups {
    /// From each sentence's key. The groups are in order of first occurrence.
    pub(crate) fn new(keys: impl IntoIterator<Item = Option<u64>>) -> Self {
        let (mut groups, mut by_key) = (Vec::<Vec<usize>>::new(), IntMap::default());
        for (position, key) in keys.into_iter().enumerate() {
            let next = groups.len();
            let group = key.map_or(next, |key| *by_key.entry(key).or_insert(next));
            groups.resize_with(next.max(group + 1), Vec::new);
            groups[group].push(position);
        }
        Self(groups)
    }

    pub(crate) fn groups(&self) -> &[Vec<usize>] {
        &self.0
    }

    /// The number of different sentences.
    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    /// The positions of all sentences in these groups.
    pub(crate) fn positions(&self, groups: &[usize]) -> Vec<usize> {
        groups.iter().flat_map(|&group| &self.0[group]).copied().collect()
    }
}

impl Treebank {
    /// How many of the sentences have the same words as one of `other`, however accents are typed.
    pub fn count_shared(&self, other: &Self) -> usize {
        self.shared_with(&other.keys()).into_iter().filter(|&is_shared| is_shared).count()
    }

    pub(crate) fn keys(&self) -> BTreeSet<u64> {
        self.sentences.iter().filter_map(Sentence::key).collect()
    }

    /// For each sentence, whether its key is among these.
    pub(crate) fn shared_with(&self, keys: &BTreeSet<u64>) -> Vec<bool> {
        let is_shared = |sentence: &Sentence| sentence.key().is_some_and(|key| keys.contains(&key));
        self.sentences.iter().map(is_shared).collect()
    }

    pub(crate) fn copy_groups(&self) -> CopyGroups {
        CopyGroups::new(self.sentences.iter().map(Sentence::key))
    }

    /// The position of the first copy of each sentence whose text was not withheld.
    pub(crate) fn distinct_positions(&self) -> Vec<usize> {
        let mut seen = BTreeSet::new();
        let is_new = |&at: &usize| self.sentences[at].key().is_some_and(|key| seen.insert(key));
        (0..self.sentences.len()).filter(is_new).collect()
    }

    /// A note, if `other` holds some of these sentences too. The names are those of their roles.
    pub(crate) fn overlap_note(
        &self,
        name: &str,
        other: &Self,
        other_name: &str,
    ) -> Option<String> {
        let (shared, all) = (self.count_shared(other), self.sentences.len());
        (shared > 0).then(|| {
            format!(
                "The {other_name} data holds {shared} of the {all} {name} sentences too, which \
                 flatters the scores."
            )
        })
    }
}
