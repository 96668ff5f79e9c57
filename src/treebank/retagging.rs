//! Swapping a treebank's tags for others.

use super::{Column, Sentence, Treebank, Word};

impl Treebank {
    /// Every word, sentence after sentence.
    pub(crate) fn all_words(&self) -> impl Iterator<Item = &Word> {
        self.sentences.iter().flat_map(Sentence::words)
    }

    /// A copy with these tags as UPOS, word by word. XPOS and FEATS would betray the old tags to
    /// a tagger that is trained on the copy, so they are blank.
    pub(crate) fn with_upos<'a>(&self, tags: impl IntoIterator<Item = &'a str>) -> Self {
        let mut copy = self.clone();
        let words = copy.sentences.iter_mut().flat_map(|sentence| &mut sentence.words);
        for (word, tag) in words.zip(tags) {
            *word = word.with(&[(Column::Upos, tag), (Column::Xpos, "_"), (Column::Feats, "_")]);
        }
        copy
    }
}
