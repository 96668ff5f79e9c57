//! Jackknifed tags that many jobs need, worked out once.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::TrainTags;
use super::plan::{self, Fold};
use crate::random::Seed;
use crate::tagger::{TaggedCorpus, Tagger, TaggerKind};
use crate::token::TagId;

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
        let folds = plan::folds(tags, corpus.len(), seed.named("jackknife"));
        let folds = folds.map(|fold| (fold, OnceLock::new())).collect();
        Self { kind, corpus, seed, folds, next_fold: AtomicUsize::new(0), tagger: OnceLock::new() }
    }

    pub(crate) fn tagger(&self) -> &Tagger {
        self.tagger
            .get_or_init(|| self.corpus.train_kind(self.kind, 0..self.corpus.len(), self.seed))
    }

    pub(crate) fn jackknifed(&self) -> Vec<Vec<TagId>> {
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
