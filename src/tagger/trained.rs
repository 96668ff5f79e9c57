//! A tagger with the names of its tags.

use serde::{Deserialize, Serialize};

use super::Tagger;
use crate::word::{Form, TagId, TagSet};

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
