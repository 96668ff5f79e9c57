//! Jackknifed tags that many jobs need, worked out once.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::plan::{self, Fold};
use super::{TrainTags, copies_in};
use crate::random::Seed;
use crate::tagger::{TaggedCorpus, Tagger, TaggerKind};
use crate::token::{Form, TagId};

/// One kind of tagger's tags for its own training data, and the tagger of all that data. Each is
/// worked out when it is first asked for.
#[derive(Debug)]
pub(crate) struct SharedTagging {
    pub(crate) kind: TaggerKind,
    pub(crate) corpus: TaggedCorpus,
    seed: Seed,
    folds: Vec<(Fold, OnceLock<Vec<Vec<TagId>>>)>,
    /// The first fold that no thread has begun. Threads that would wait take one each instead.
    next_fold: AtomicUsize,
    tagger: OnceLock<Tagger>,
}

impl SharedTagging {
    /// `tags` must have passed its check.
    pub(crate) fn new(kind: TaggerKind, corpus: TaggedCorpus, tags: TrainTags, seed: Seed) -> Self {
        let folds = plan::folds(tags, &corpus.copies, seed);
        let folds = folds.map(|fold| (fold, OnceLock::new())).collect();
        Self { kind, corpus, seed, folds, next_fold: AtomicUsize::new(0), tagger: OnceLock::new() }
    }

    pub(crate) fn tagger(&self) -> &Tagger {
        self.tagger
            .get_or_init(|| self.corpus.train_kind(self.kind, 0..self.corpus.len(), self.seed))
    }

    /// The tags of the whole treebank that the corpus was drawn from, which has these forms. An
    /// untagged sentence gets those of a tagged copy, or else of the tagger, which never saw it.
    pub(crate) fn jackknifed(&self, treebank: &[Vec<Form>]) -> Vec<Vec<TagId>> {
        let own = self.jackknifed_corpus();
        if own.len() == treebank.len() {
            return own;
        }
        let mut tagging = self.tagger().tag(treebank.iter().map(Vec::as_slice));
        for (at, copy) in copies_in(&self.corpus, treebank).into_iter().enumerate() {
            if let Some(index) = self.corpus.positions.binary_search(&at).ok().or(copy) {
                tagging[at].clone_from(&own[index]);
            }
        }
        tagging
    }

    fn jackknifed_corpus(&self) -> Vec<Vec<TagId>> {
        let claim = || {
            self.next_fold.fetch_update(Ordering::Relaxed, Ordering::Relaxed, |next| {
                (next < self.folds.len()).then_some(next + 1)
            })
        };
        while let Ok(index) = claim() {
            self.fold(index);
        }
        let mut tagging = self.corpus.gold.clone();
        for (index, (fold, _)) in self.folds.iter().enumerate() {
            fold.tag
                .iter()
                .zip(self.fold(index))
                .for_each(|(&at, ids)| tagging[at].clone_from(ids));
        }
        tagging
    }

    fn fold(&self, index: usize) -> &[Vec<TagId>] {
        let (Self { kind, corpus, seed, .. }, (fold, tags)) = (self, &self.folds[index]);
        tags.get_or_init(|| {
            if *kind == TaggerKind::Tnt {
                return corpus.tag_held_out(&fold.train, &fold.tag);
            }
            let tagger = corpus.train_kind(*kind, fold.train.iter().copied(), *seed);
            tagger.tag(fold.tag.iter().map(|&at| corpus.forms[at].as_slice()))
        })
    }
}
