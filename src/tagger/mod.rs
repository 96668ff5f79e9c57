//! Part-of-speech taggers, and the tagged text that they learn from.

mod corpus;
mod tnt;

pub(crate) use corpus::TaggedCorpus;
use serde::{Deserialize, Serialize};

use crate::token::{Form, TagId};

/// A trained tagger. Models store the variants by position: only append.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Tagger {
    Tnt(tnt::Tnt),
}

impl Tagger {
    /// Trains TnT on one sentence or more, whose tags are below `tag_count`.
    pub(crate) fn train_tnt<'a>(
        sentences: impl IntoIterator<Item = (&'a [Form], &'a [TagId])>,
        tag_count: usize,
    ) -> Self {
        Self::Tnt(tnt::Tnt::train(sentences, tag_count))
    }

    /// Tags each of some sentences.
    pub(crate) fn tag<'a>(
        &self,
        sentences: impl IntoIterator<Item = &'a [Form]>,
    ) -> Vec<Vec<TagId>> {
        let Self::Tnt(tnt) = self;
        let mut lattice = tnt::Lattice::default();
        sentences.into_iter().map(|forms| lattice.best_path(tnt, forms)).collect()
    }
}
