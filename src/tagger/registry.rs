//! Every tagger: its name, how it is trained, and its stored form.
//!
//! A new tagger has a folder with a model and a trainer, and a variant in [`TaggerKind`] and
//! [`Tagger`]. To join the ensemble, it is listed in `pipeline/members.rs`.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::perceptron::Perceptron;
use super::tnt::Tnt;
use crate::support::random::Seed;
use crate::word::{Form, TagId, TagSet};

/// A way to tag, the most accurate first. The first in use breaks ties between a model's taggers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum TaggerKind {
    Perceptron,
    /// The perceptron, reading from the last word to the first.
    PerceptronReversed,
    Tnt,
}

impl TaggerKind {
    /// Trains on one sentence or more, given as forms and tags. TnT has no use for the seed.
    pub(super) fn train<'a>(
        self,
        sentences: impl Iterator<Item = (&'a [Form], &'a [TagId])>,
        tag_set: &TagSet,
        seed: Seed,
    ) -> Tagger {
        match self {
            Self::Tnt => Tagger::Tnt(Tnt::train(sentences, tag_set.len())),
            Self::Perceptron | Self::PerceptronReversed => {
                let (forms, gold): (Vec<_>, Vec<_>) = sentences.unzip();
                let reversed = self == Self::PerceptronReversed;
                Tagger::Perceptron(Perceptron::train(&forms, &gold, tag_set, reversed, seed))
            }
        }
    }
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
    Tnt(Tnt),
    Perceptron(Perceptron),
}

impl Tagger {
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
            Self::Tnt(tnt) => tnt.tag(sentences, allows),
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

/// A tagger with the names of its tags.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct TrainedTagger {
    pub(crate) tag_set: TagSet,
    pub(crate) tagger: Tagger,
}

impl TrainedTagger {
    pub(crate) fn tag(&self, sentences: &[Vec<Form>]) -> Vec<Vec<TagId>> {
        self.tagger.tag(sentences.iter().map(Vec::as_slice))
    }

    /// Whether one that was read from a file is safe to use.
    pub(crate) fn is_valid(&self) -> bool {
        self.tag_set.is_valid() && self.tagger.is_valid(self.tag_set.len())
    }
}
