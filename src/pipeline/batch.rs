//! Some sentences of a stream, with all that a thread or a worker needs to parse them.

use super::given_tags::{Completed, GivenColumns, complete_part};
use super::model::{Model, ParseOptions};
use crate::ensemble::{CombinedParse, Tagged, with_trees};
use crate::support::error::{Error, Result};
use crate::treebank::{Column, Treebank};
use crate::word::{Form, Tag, TaggedWord};

/// The next sentences from a [`BatchReader`](crate::BatchReader), for
/// [`Model::parse_batch`].
#[derive(Clone, Debug)]
pub struct Batch {
    pub(super) sentences: Treebank,
    /// What holds of the whole input's tags, if they are to be kept.
    pub(super) given_columns: Option<GivenColumns>,
    pub(super) confidence: bool,
}

impl Batch {
    /// Its sentences, as they were read. There is at least one.
    pub fn sentences(&self) -> &Treebank {
        &self.sentences
    }

    /// The batch, to be sent to a worker. The bytes are private to this release.
    pub fn to_bytes(&self) -> Vec<u8> {
        let Self { sentences, given_columns, confidence } = self;
        let fields = (sentences.file(), sentences.to_string(), given_columns, confidence);
        postcard::to_allocvec(&fields).expect("a batch can be written")
    }

    /// The inverse of [`Self::to_bytes`].
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let read = || {
            let (name, text, given_columns, confidence) = postcard::from_bytes(bytes).ok()?;
            let sentences = Treebank::from_displayed(name, text)?;
            Some(Self { sentences, given_columns, confidence })
        };
        read().ok_or_else(|| Error::Data("these bytes are not a batch of sentences".into()))
    }
}

impl Model {
    /// What [`Self::parse_with`] would make of a batch's sentences, as part of the whole input. It
    /// can fail only if the batch was read for another model.
    pub fn parse_batch(&self, batch: &Batch) -> Result<Treebank> {
        let &Batch { ref sentences, given_columns, confidence } = batch;
        let Some(columns) = given_columns else {
            return self.parse_with(sentences, ParseOptions { keep_tags: false, confidence });
        };
        let (forms, best, parsers) =
            (Form::of_treebank(sentences), &self.taggers[0], &self.parsers);
        parsers.vote_weights.require_confidences_if(confidence)?;
        let Completed { mut written, read } = complete_part(best, sentences, &forms, columns);
        let read = read.as_ref().unwrap_or(&written);
        let tags = self.taggers.iter().map(|tagger| Tag::of_treebank(read, tagger.tag_set.layer));
        let words: Vec<_> =
            tags.map(|tags| TaggedWord::sentences(&forms, &tags, self.delexicalized)).collect();
        let mut by_member =
            parsers.parse_by_member(&Vec::from_iter(words.iter().map(Vec::as_slice)));
        if let Some(lemmatizer) = &self.lemmatizer {
            let sentences = written.sentences_mut().iter_mut();
            lemmatizer.lemmatize(sentences.filter(|sentence| !sentence.has_any(Column::Lemma)));
        }
        let tagged = Tagged::as_given(written, best.tag_set.layer);
        let combine =
            |parses| parsers.vote_weights.combine(&parses).with_confidences_if(confidence);
        let trees: Vec<_> = match &mut by_member[..] {
            [only] => only.drain(..).map(CombinedParse::from).collect(),
            _ => tagged.member_parses(by_member).into_iter().map(combine).collect(),
        };
        Ok(with_trees(tagged.text.sentences(), trees, &parsers.labels))
    }
}
