//! Which columns make up a tag, and which sentences of a treebank have them.

use serde::{Deserialize, Serialize};

use crate::support::error::Result;
use crate::support::names::spelled_by_serde;
use crate::treebank::{Column, Sentence, Treebank, Word};

/// The columns that a tagger predicts, as one tag. Models store these by position: only append.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Layer {
    /// UPOS alone.
    Upos,
    /// XPOS alone.
    Xpos,
    /// UPOS with the Case feature.
    UposCase,
    /// UPOS, XPOS and all features.
    Morphology,
}

spelled_by_serde!(Layer);

impl Layer {
    /// This layer, or XPOS in place of UPOS for a treebank that has only that.
    pub(crate) fn available_in(self, treebank: &Treebank) -> Self {
        // A few stray UPOS would otherwise be learnt as parts of tags.
        let needs_upos = self != Self::Morphology || treebank.has_any(Column::Upos);
        if needs_upos && treebank.tag_column() == Column::Xpos { Self::Xpos } else { self }
    }

    /// The column that holds the part of speech on this layer of a treebank.
    pub(crate) fn tag_column(self, treebank: &Treebank) -> Column {
        match self {
            Self::Upos | Self::UposCase => Column::Upos,
            Self::Xpos => Column::Xpos,
            Self::Morphology => treebank.tag_column(),
        }
    }

    /// Fails, with this consequence, if a treebank has words but no tags on this layer.
    pub(crate) fn require(self, treebank: &Treebank, consequence: &str) -> Result<()> {
        treebank.require(self.tag_column(treebank), consequence)
    }

    /// The positions of the sentences that a tagger can learn from. Fails if there are none.
    pub(crate) fn tagged_sentences(self, treebank: &Treebank) -> Result<Vec<usize>> {
        let column = self.tag_column(treebank);
        // Some treebanks leave some XPOS blank on purpose, but a blank UPOS is unfinished work.
        let is_tagged = if column == Column::Xpos { Sentence::has_any } else { Sentence::has_all };
        let sentences = treebank.sentences();
        let tagged: Vec<_> =
            (0..sentences.len()).filter(|&at| is_tagged(&sentences[at], column)).collect();
        if tagged.is_empty() {
            return Err(treebank.nothing_whole(column, "there are no tags to learn"));
        }
        Ok(tagged)
    }

    /// What the user should know of the tags that a tagger learns from this training data.
    pub(crate) fn training_notes(self, treebank: &Treebank) -> Result<Vec<String>> {
        let tagged = self.available_in(treebank).tagged_sentences(treebank)?;
        let sentences = treebank.sentences().iter().enumerate();
        let untagged = sentences.filter(|(at, _)| tagged.binary_search(at).is_err());
        let untagged: Vec<_> = untagged.map(|(_, sentence)| sentence).collect();
        let xpos = (self == Self::Xpos || treebank.tag_column() == Column::Xpos).then(|| {
            "The tagger learns XPOS and no UPOS, and its accuracy is that of XPOS.".into()
        });
        let gives_way = self != Self::Xpos && xpos.is_some() && treebank.has_any(Column::Upos);
        let cause = gives_way.then(|| {
            let with_upos =
                treebank.sentences().iter().filter(|it| it.has_all(Column::Upos)).count();
            format!(
                "Only {with_upos} of the {} training sentences have a UPOS on every word, which \
                 is too few to learn UPOS and features from.",
                treebank.sentences().len()
            )
        });
        Ok(cause
            .into_iter()
            .chain(xpos)
            .chain(treebank.left_out_note(&untagged, "tagger", "a tag is blank"))
            .collect())
    }

    /// A word's UPOS, XPOS and FEATS, blank where they are not on this layer.
    pub(crate) fn columns(self, word: &Word) -> [&str; 3] {
        match self {
            Self::Upos => [word.upos(), "_", "_"],
            Self::Xpos => ["_", word.xpos(), "_"],
            Self::UposCase => [word.upos(), "_", word.features().only("Case")],
            Self::Morphology => [word.upos(), word.xpos(), word.feats()],
        }
    }
}
