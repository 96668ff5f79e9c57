//! The rule of UAS and LAS, as in the CoNLL 2018 shared task (Zeman et al. 2018).
//!
//! A word is right for UAS if it has the gold head, and for LAS if it has the gold label too, less
//! any subtype. A word whose gold is blank counts for neither.

use serde::Deserialize;

/// What counts. The default is the official evaluation's: every word, and no label subtypes.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ScoreOptions {
    /// Leave out the words whose gold UPOS is `PUNCT`.
    pub exclude_punctuation: bool,
    /// Tell `nmod:poss` from `nmod`.
    pub keep_subtypes: bool,
}

impl ScoreOptions {
    /// Whether a word with this gold UPOS is scored.
    pub(crate) fn counts(self, upos: &str) -> bool {
        !self.exclude_punctuation || upos != "PUNCT"
    }

    /// The part of a label that is scored.
    pub(super) fn relation(self, label: &str) -> &str {
        if self.keep_subtypes { label } else { main_relation(label) }
    }
}

/// A label without its subtype.
pub(super) fn main_relation(label: &str) -> &str {
    label.split_once(':').map_or(label, |(main, _)| main)
}

/// A word's gold head and label, where they are annotated.
#[derive(Clone, Copy)]
pub(crate) struct GoldArc<'a> {
    pub(crate) head: Option<u32>,
    pub(crate) label: Option<&'a str>,
}

/// Whether a word is right for each score, or `None` where it has no gold for that.
#[derive(Clone, Copy)]
pub(crate) struct ArcMarks {
    pub(crate) unlabelled: Option<bool>,
    pub(crate) labelled: Option<bool>,
}

impl<'a> GoldArc<'a> {
    /// From a label as it is written, with `_` for a blank.
    pub(super) fn new(head: Option<u32>, label: &'a str) -> Self {
        Self { head, label: (label != "_").then_some(label) }
    }

    /// Marks a system's head and label for this word.
    pub(crate) fn mark(self, head: u32, label: &str, options: ScoreOptions) -> ArcMarks {
        let unlabelled = self.head.map(|gold| gold == head);
        let is_same = self.label.map(|gold| options.relation(gold) == options.relation(label));
        let labelled = unlabelled.zip(is_same).map(|(head, label)| head && label);
        ArcMarks { unlabelled, labelled }
    }
}
