//! Some sentences of a stream, with all that a thread or a worker needs to parse them.

use super::given_tags::GivenColumns;
use super::model::{Model, ParseOptions};
use crate::support::error::{Error, Result};
use crate::treebank::Treebank;

/// The next sentences from a [`BatchReader`](crate::BatchReader), for
/// [`Model::parse_batch`].
#[derive(Clone, Debug)]
pub struct Batch {
    pub(super) sentences: Treebank,
    /// What holds of the whole input's tags, if they are to be kept.
    pub(super) given_columns: Option<GivenColumns>,
    pub(super) confidence: bool,
    pub(super) fill: bool,
}

impl Batch {
    /// Its sentences, as they were read. There is at least one.
    pub fn sentences(&self) -> &Treebank {
        &self.sentences
    }

    /// The batch, to be sent to a worker. The bytes are private to this release.
    pub fn to_bytes(&self) -> Vec<u8> {
        let Self { sentences, given_columns, confidence, fill } = self;
        let fields = (sentences.file(), sentences.to_string(), given_columns, confidence, fill);
        postcard::to_allocvec(&fields).expect("a batch can be written")
    }

    /// The inverse of [`Self::to_bytes`].
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let read = || {
            let (name, text, given_columns, confidence, fill) = postcard::from_bytes(bytes).ok()?;
            let sentences = Treebank::from_displayed(name, text)?;
            Some(Self { sentences, given_columns, confidence, fill })
        };
        read().ok_or_else(|| Error::Data("these bytes are not a batch of sentences".into()))
    }
}

impl Model {
    /// What [`Self::parse_with`] would make of a batch's sentences, as part of the whole input. It
    /// can fail only if the batch was read for another model.
    pub fn parse_batch(&self, batch: &Batch) -> Result<Treebank> {
        let &Batch { ref sentences, given_columns, confidence, fill } = batch;
        if fill {
            return self.parse_with(sentences, ParseOptions { keep_tags: false, confidence, fill });
        }
        self.parsers.vote_weights.require_confidences_if(confidence)?;
        let predictions = match given_columns {
            Some(columns) => self.predict_keeping_tags(sentences, columns),
            None => self.predict(sentences),
        };
        Ok(self.combine(predictions, confidence))
    }
}
