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
        self.with_tags(tags.into_iter().map(|tag| [tag, "_", "_"]))
    }

    /// A copy with this UPOS, XPOS and FEATS, word by word.
    pub(crate) fn with_tags<'a>(&self, tags: impl IntoIterator<Item = [&'a str; 3]>) -> Self {
        let mut copy = self.clone();
        let words = copy.sentences.iter_mut().flat_map(|sentence| &mut sentence.words);
        for (word, [upos, xpos, feats]) in words.zip(tags) {
            *word =
                word.with(&[(Column::Upos, upos), (Column::Xpos, xpos), (Column::Feats, feats)]);
        }
        copy
    }
}
