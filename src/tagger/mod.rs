//! Part-of-speech taggers, and the tagged text that they learn from.

mod corpus;
mod perceptron;
mod tnt;
mod trained;

use std::collections::BTreeSet;

pub(crate) use corpus::TaggedCorpus;
use serde::{Deserialize, Serialize};
pub(crate) use tnt::{Tnt, ViterbiEvent};
pub(crate) use trained::TrainedTagger;

use crate::word::{Form, TagId};

/// A way to tag.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TaggerKind {
    Tnt,
    Perceptron,
    /// The perceptron, reading from the last word to the first.
    PerceptronReversed,
}

impl std::fmt::Display for TaggerKind {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.pad(match self {
            Self::Tnt => "tnt",
            Self::Perceptron => "perceptron",
            Self::PerceptronReversed => "perceptron (reversed)",
        })
    }
}

/// A trained tagger. Models store the variants by position: only append.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Tagger {
    Tnt(tnt::Tnt),
    Perceptron(perceptron::Perceptron),
}

impl Tagger {
    /// Trains TnT on one sentence or more, whose tags are below `tag_count`.
    pub(crate) fn train_tnt<'a>(
        sentences: impl IntoIterator<Item = (&'a [Form], &'a [TagId])>,
        tag_count: usize,
    ) -> Self {
        Self::Tnt(tnt::Tnt::train(sentences, tag_count))
    }

    /// Whether a tagger that was read from a file fits a set of `tag_count` tags.
    pub(crate) fn is_valid(&self, tag_count: usize) -> bool {
        match self {
            Self::Tnt(tnt) => tnt.is_valid(tag_count),
            Self::Perceptron(perceptron) => perceptron.is_valid(tag_count),
        }
    }

    /// Tags each of some sentences.
    pub(crate) fn tag<'a>(
        &self,
        sentences: impl IntoIterator<Item = &'a [Form]>,
    ) -> Vec<Vec<TagId>> {
        self.tag_within(sentences, |_, _, _| true)
    }

    /// Like [`Self::tag`], with the tags that `allows` for a sentence and a word, both from 0. A
    /// word gets another tag only if the tagger considers none of those.
    pub(crate) fn tag_within<'a>(
        &self,
        sentences: impl IntoIterator<Item = &'a [Form]>,
        allows: impl Fn(usize, usize, TagId) -> bool,
    ) -> Vec<Vec<TagId>> {
        match self {
            Self::Tnt(tnt) => {
                let mut lattice = tnt::Lattice::default();
                let tag = |(sentence, forms)| {
                    lattice.search(tnt, forms, |word, tag| allows(sentence, word, tag), &mut ())
                };
                sentences.into_iter().enumerate().map(tag).collect()
            }
            Self::Perceptron(perceptron) => perceptron.tag(&Vec::from_iter(sentences), allows),
        }
    }

    /// The forms that training saw, in NFC.
    pub(crate) fn known_forms(&self) -> BTreeSet<&str> {
        match self {
            Self::Tnt(tnt) => tnt.known_forms().collect(),
            Self::Perceptron(perceptron) => perceptron.known_forms().collect(),
        }
    }
}
