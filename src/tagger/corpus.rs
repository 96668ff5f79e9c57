//! Training text with its gold tags.

use super::registry::{Tagger, TaggerKind};
use super::tnt::Tnt;
use crate::support::error::Result;
use crate::support::random::Seed;
use crate::treebank::{CopyGroups, Treebank};
use crate::word::{Form, Layer, Tag, TagId, TagSet};

/// The forms and gold tags of a treebank's tagged sentences, interned once for any number of taggers.
#[derive(Debug)]
pub(crate) struct TaggedCorpus {
    pub(crate) tag_set: TagSet,
    pub(crate) forms: Vec<Vec<Form>>,
    pub(crate) gold: Vec<Vec<TagId>>,
    pub(crate) copies: CopyGroups,
    /// Each sentence's position in the treebank.
    pub(crate) positions: Vec<usize>,
}

impl TaggedCorpus {
    /// Leaves out the sentences whose tags are unfinished. Fails if that leaves none.
    pub(crate) fn new(treebank: &Treebank, layer: Layer) -> Result<Self> {
        let positions = layer.tagged_sentences(treebank)?;
        let part =
            (positions.len() < treebank.sentences().len()).then(|| treebank.select(&positions));
        let tagged = part.as_ref().unwrap_or(treebank);
        let (tag_set, gold) = TagSet::collect(tagged, layer);
        let forms = Form::of_treebank(tagged);
        let copies = CopyGroups::new(forms.iter().map(|forms| Form::key_of(forms)));
        Ok(Self { tag_set, forms, gold, copies, positions })
    }

    /// The number of sentences.
    pub(crate) fn len(&self) -> usize {
        self.forms.len()
    }

    /// Trains TnT on the sentences at these positions, of which there must be one or more.
    pub(crate) fn train(&self, positions: impl IntoIterator<Item = usize>) -> Tagger {
        self.train_kind(TaggerKind::Tnt, positions, Seed::new(0))
    }

    /// Like [`Self::train`], for any kind of tagger.
    pub(crate) fn train_kind(
        &self,
        kind: TaggerKind,
        positions: impl IntoIterator<Item = usize>,
        seed: Seed,
    ) -> Tagger {
        kind.train(positions.into_iter().map(|at| self.sentence(at)), &self.tag_set, seed)
    }

    /// What a tagger trained on some sentences says of others, faster than by [`Self::train`].
    pub(crate) fn tag_held_out(&self, train: &[usize], held_out: &[usize]) -> Vec<Vec<TagId>> {
        let text: Vec<_> = held_out.iter().map(|&at| self.forms[at].as_slice()).collect();
        Tnt::tag_once(train.iter().map(|&at| self.sentence(at)), self.tag_set.len(), &text)
    }

    fn sentence(&self, at: usize) -> (&[Form], &[TagId]) {
        (&self.forms[at], &self.gold[at])
    }

    /// Trains a tagger on all sentences.
    pub(crate) fn train_on_all(&self) -> Tagger {
        self.train(0..self.len())
    }

    /// A copy of `text` with only the tags of a tagger that is trained on all sentences.
    pub(crate) fn tag_anew(&self, text: &Treebank) -> Treebank {
        let forms = Form::of_treebank(text);
        let tagging = self.train_on_all().tag(forms.iter().map(Vec::as_slice));
        text.with_tags(tagging.iter().flatten().map(|&id| self.tag_set.columns(id)))
    }

    /// Turns the ids of this corpus's tags into what a parser sees.
    pub(crate) fn resolve(&self, tagging: &[Vec<TagId>]) -> Vec<Vec<Tag>> {
        self.tag_set.resolve(tagging)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shortcut_for_held_out_sentences_changes_no_tag() {
        let sample = std::fs::read("www/sample/english.conllu").unwrap();
        let corpus =
            TaggedCorpus::new(&Treebank::read("sample", &sample).unwrap(), Layer::Upos).unwrap();
        let positions: Vec<_> = (0..corpus.len()).collect();
        for border in [1, 20, 400] {
            let (train, held_out) = positions.split_at(border);
            let text = held_out.iter().map(|&at| corpus.forms[at].as_slice());
            assert_eq!(corpus.tag_held_out(train, held_out), corpus.train(0..border).tag(text));
        }
    }
}
