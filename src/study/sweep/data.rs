//! What a sweep reads.

use crate::support::hash::{hash_text, mix};
use crate::treebank::{Splits, Treebank, Word};

/// One treebank of a [`Sweep`](super::Sweep), which is one row of its tables.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SweepData {
    /// What the row is called.
    pub name: String,
    /// The treebank. Without development data, no setting is chosen on it.
    pub splits: Splits,
    /// Text with projected UPOS, from which TnT learns to tag all three parts.
    ///
    /// If it holds every test sentence, it is taken for a PROJ tagger's output instead. Its tags
    /// are then used as they stand, for each part that it holds in full.
    pub proj: Option<Treebank>,
}

impl SweepData {
    /// Without PROJ tags, and named after the training file: `hu-ud-train.conllu` gives `hu`.
    pub fn new(splits: Splits) -> Self {
        Self { name: name_after(splits.train.file()).to_owned(), splits, proj: None }
    }

    /// A hash of the words and their annotation. Comments and file names change no result.
    pub(super) fn hash(&self) -> u64 {
        let Splits { train, dev, test, .. } = &self.splits;
        [train, dev, test].into_iter().chain(&self.proj).fold(0, |state, part| {
            part.sentences().iter().fold(mix(state, 0), |state, sentence| {
                sentence.words().iter().fold(mix(state, 1), hash_word)
            })
        })
    }
}

fn hash_word(state: u64, word: &Word) -> u64 {
    let columns = [word.form(), word.upos(), word.xpos(), word.feats(), word.deprel()];
    let head = word.head().map_or(u64::MAX, |head| head as u64);
    columns.map(hash_text).into_iter().fold(mix(state, head), mix)
}

/// A file's name without its role and extension, or its folder's if that leaves nothing.
fn name_after(file: &str) -> &str {
    let mut parts = file.rsplit(['/', '\\']);
    let base = parts.next().unwrap_or(file);
    let stem = base.rsplit_once('.').map_or(base, |(stem, _)| stem);
    let bare =
        ["-ud-train", "train"].iter().find_map(|role| stem.strip_suffix(role)).unwrap_or(stem);
    let names = std::iter::once(bare).chain(parts.next()).chain([stem]);
    names
        .map(|name| name.trim_matches(['-', '_', '.']))
        .find(|name| !name.is_empty())
        .unwrap_or("treebank")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_treebank_is_named_after_its_training_file() {
        let files =
            ["a/hu-ud-train.conllu", "my_train.txt", "ta/train.conllu", "./train", "x.y.z", "-"];
        assert_eq!(files.map(name_after), ["hu", "my", "ta", "train", "x.y", "treebank"]);
    }
}
