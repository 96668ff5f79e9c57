//! Training text with its gold tags.

use super::Tagger;
use crate::token::{Form, Layer, Tag, TagId, TagSet};
use crate::treebank::Treebank;
use crate::{Error, Result};

/// The forms and gold tags of a treebank, interned once for any number of taggers.
#[derive(Debug)]
pub(crate) struct TaggedCorpus {
    pub(crate) tag_set: TagSet,
    pub(crate) forms: Vec<Vec<Form>>,
    pub(crate) gold: Vec<Vec<TagId>>,
    tags_by_id: Vec<Tag>,
}

impl TaggedCorpus {
    /// Fails if the treebank is empty or the layer is not annotated.
    pub(crate) fn new(treebank: &Treebank, layer: Layer) -> Result<Self> {
        if treebank.sentences().is_empty() {
            return Err(Error::Data("there are no sentences to train on".into()));
        }
        layer.require(treebank, "there are no tags to learn")?;
        let (tag_set, gold) = TagSet::collect(treebank, layer);
        let forms = Form::of_treebank(treebank);
        Ok(Self { tags_by_id: tag_set.tags(), tag_set, forms, gold })
    }

    /// The number of sentences.
    pub(crate) fn len(&self) -> usize {
        self.forms.len()
    }

    /// Trains a tagger on the sentences at these positions, of which there must be one or more.
    pub(crate) fn train(&self, positions: impl IntoIterator<Item = usize>) -> Tagger {
        let sentence = |at: usize| (self.forms[at].as_slice(), self.gold[at].as_slice());
        Tagger::train_tnt(positions.into_iter().map(sentence), self.tag_set.len())
    }

    /// Trains a tagger on all sentences.
    pub(crate) fn train_on_all(&self) -> Tagger {
        self.train(0..self.len())
    }

    /// A copy of `text` with the UPOS of a tagger that is trained on all sentences.
    pub(crate) fn tag_anew(&self, text: &Treebank) -> Treebank {
        let forms = Form::of_treebank(text);
        let tagging = self.train_on_all().tag(forms.iter().map(Vec::as_slice));
        text.with_upos(tagging.iter().flatten().map(|&id| self.tag_set.columns(id)[0]))
    }

    /// Turns the ids of this corpus's tags into what a parser sees.
    pub(crate) fn resolve(&self, tagging: &[Vec<TagId>]) -> Vec<Vec<Tag>> {
        let tag = |&id: &TagId| self.tags_by_id[id as usize];
        tagging.iter().map(|ids| ids.iter().map(tag).collect()).collect()
    }
}
