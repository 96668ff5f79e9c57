//! Running the folds of a plan: each tagger learns from one part of a corpus, and tags another.

use std::sync::OnceLock;

use super::plan::{Fold, folds};
use super::train_tags::TrainTags;
use crate::support::error::Result;
use crate::support::hash::IntMap;
use crate::support::random::Seed;
use crate::tagger::{TaggedCorpus, Tagger, TaggerKind, TrainedTagger};
use crate::treebank::Treebank;
use crate::word::{Form, Layer, TagId};

/// Returns `treebank` with its UPOS predicted by TnT, and everything else as it was. In a treebank
/// that has only XPOS, that is predicted.
pub fn jackknife(treebank: &Treebank, tags: TrainTags, seed: u64) -> Result<Treebank> {
    let layer = Layer::Upos.available_in(treebank);
    let (corpus, column) = (TaggedCorpus::new(treebank, layer)?, layer.tag_column(treebank));
    tags.check(corpus.copies.len())?;
    let jackknifing = Jackknifing::new(TaggerKind::Tnt, corpus, tags, Seed::new(seed));
    let mut retagged = treebank.clone();
    let ids = jackknifing.tags(&Form::of_treebank(treebank));
    for (word, &id) in retagged.all_words_mut().zip(ids.iter().flatten()) {
        word.set(column, jackknifing.corpus.tag_set.part_of_speech(id));
    }
    Ok(retagged)
}

/// TnT's tags for a corpus, under a setting that has passed [`TrainTags::check`].
pub(crate) fn retag(corpus: &TaggedCorpus, tags: TrainTags, seed: Seed) -> Vec<Vec<TagId>> {
    let mut tagging = corpus.gold.clone();
    for fold in folds(tags, &corpus.copies, seed) {
        let predicted = corpus.tag_held_out(&fold.train, &fold.tag);
        for (at, ids) in fold.tag.into_iter().zip(predicted) {
            tagging[at] = ids;
        }
    }
    tagging
}

/// What the tagger of a corpus says of some text. It would err too little on sentences that it
/// learnt from, so those get their tags by ten-fold jackknifing.
pub(crate) fn tag_as_unseen(
    corpus: &TaggedCorpus,
    tagger: &Tagger,
    text: &[Vec<Form>],
    seed: Seed,
) -> Vec<Vec<TagId>> {
    let (folds, mut jackknifed) = (corpus.copies.len().min(10) as u32, None);
    let mut tagging = tagger.tag(text.iter().map(Vec::as_slice));
    for (tags, copy) in tagging.iter_mut().zip(copies_in(corpus, text)) {
        if let Some(at) = copy.filter(|_| folds > 1) {
            tags.clone_from(
                &jackknifed.get_or_insert_with(|| retag(corpus, TrainTags::Folds(folds), seed))[at],
            );
        }
    }
    tagging
}

/// For each sentence of a text, the position of one with the same words in the corpus.
fn copies_in(corpus: &TaggedCorpus, text: &[Vec<Form>]) -> Vec<Option<usize>> {
    let keys =
        corpus.forms.iter().enumerate().filter_map(|(at, forms)| Some((Form::key_of(forms)?, at)));
    let by_key: IntMap<usize> = keys.collect();
    text.iter().map(|forms| by_key.get(&Form::key_of(forms)?).copied()).collect()
}

/// One kind of tagger's work on its own training data: the tags of each fold, and the tagger of all
/// that data. Each part is worked out when it is first asked for, unless it was given.
#[derive(Debug)]
pub(crate) struct Jackknifing {
    pub(crate) kind: TaggerKind,
    pub(crate) corpus: TaggedCorpus,
    seed: Seed,
    folds: Vec<(Fold, OnceLock<Vec<Vec<TagId>>>)>,
    tagger: OnceLock<TrainedTagger>,
}

impl Jackknifing {
    /// `tags` must have passed its check.
    pub(crate) fn new(kind: TaggerKind, corpus: TaggedCorpus, tags: TrainTags, seed: Seed) -> Self {
        let folds = folds(tags, &corpus.copies, seed).map(|fold| (fold, OnceLock::new())).collect();
        Self { kind, corpus, seed, folds, tagger: OnceLock::new() }
    }

    pub(crate) fn fold_count(&self) -> usize {
        self.folds.len()
    }

    /// The tagger of the whole corpus.
    pub(crate) fn tagger(&self) -> &TrainedTagger {
        self.tagger.get_or_init(|| TrainedTagger {
            tag_set: self.corpus.tag_set.clone(),
            tagger: self.corpus.train_kind(self.kind, 0..self.corpus.len(), self.seed),
        })
    }

    /// The tags of one fold's sentences.
    pub(crate) fn fold(&self, index: usize) -> &[Vec<TagId>] {
        let (Self { kind, corpus, seed, .. }, (fold, tags)) = (self, &self.folds[index]);
        tags.get_or_init(|| {
            if *kind == TaggerKind::Tnt {
                return corpus.tag_held_out(&fold.train, &fold.tag);
            }
            let tagger = corpus.train_kind(*kind, fold.train.iter().copied(), *seed);
            tagger.tag(fold.tag.iter().map(|&at| corpus.forms[at].as_slice()))
        })
    }

    pub(crate) fn has_tagger(&self) -> bool {
        self.tagger.get().is_some()
    }

    /// Takes what [`Self::tagger`] gave elsewhere. Returns whether it fits this corpus.
    pub(crate) fn give_tagger(&self, tagger: TrainedTagger) -> bool {
        let fits = tagger.tag_set.len() == self.corpus.tag_set.len();
        if fits {
            self.tagger.get_or_init(|| tagger);
        }
        fits
    }

    /// Takes what [`Self::fold`] gave elsewhere. Returns whether it fits this corpus.
    pub(crate) fn give_fold(&self, index: usize, tags: Vec<Vec<TagId>>) -> bool {
        let (Self { corpus, .. }, (fold, own)) = (self, &self.folds[index]);
        let fits = corpus.tag_set.fits(&tags, fold.tag.iter().map(|&at| corpus.forms[at].len()));
        if fits {
            own.get_or_init(|| tags);
        }
        fits
    }

    /// The tags of the whole treebank that the corpus was drawn from, which has these forms. An
    /// untagged sentence gets those of a tagged copy, or else of the tagger, which never saw it.
    pub(crate) fn tags(&self, treebank: &[Vec<Form>]) -> Vec<Vec<TagId>> {
        let mut own = self.corpus.gold.clone();
        for (index, (fold, _)) in self.folds.iter().enumerate() {
            fold.tag.iter().zip(self.fold(index)).for_each(|(&at, ids)| own[at].clone_from(ids));
        }
        if own.len() == treebank.len() {
            return own;
        }
        let mut tagging = self.tagger().tag(treebank);
        for (at, copy) in copies_in(&self.corpus, treebank).into_iter().enumerate() {
            if let Some(index) = self.corpus.positions.binary_search(&at).ok().or(copy) {
                tagging[at].clone_from(&own[index]);
            }
        }
        tagging
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sentences_that_a_tagger_learnt_from_are_tagged_as_if_unseen() {
        // Each tag occurs in one sentence only, so a right tag could only be remembered.
        let line = |number| format!("1\tw{number}\t_\tT{number}\t_\t_\t_\t_\t_\t_\n\n");
        let text: String = (0..30).map(line).collect();
        let corpus =
            TaggedCorpus::new(&Treebank::read("unique", text.as_bytes()).unwrap(), Layer::Upos)
                .unwrap();
        let tagger = corpus.train_on_all();
        assert_eq!(tagger.tag(corpus.forms.iter().map(Vec::as_slice)), corpus.gold);
        let tagging = tag_as_unseen(&corpus, &tagger, &corpus.forms[..20], Seed::new(1));
        assert!(tagging.iter().zip(&corpus.gold).all(|(tags, gold)| tags != gold));
    }
}
