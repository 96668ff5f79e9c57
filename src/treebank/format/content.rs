//! The use that a file is read for, which decides what counts as a fault in it.

/// What a file is read for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Content {
    /// Gold tags and trees, to train or score on. Missing ones and stray roots get a warning.
    /// Values that MISC marks as `Unchecked` are read as blank, here and in [`Self::Tags`].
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
    /// Annotation whose blanks are to be filled. Each head must be blank or name a word, and whether
    /// the heads fit a tree is left to the model.
    Unfinished,
}

impl Content {
    pub(super) fn is_gold(self) -> bool {
        matches!(self, Self::Annotation | Self::Tags)
    }

    pub(super) fn ignores_heads(self) -> bool {
        matches!(self, Self::Text | Self::Tags)
    }
}
