//! Jackknifing (Agić and Schluter 2017): retagging training data with taggers that never saw it.

mod plan;
mod train_tags;

pub(crate) use plan::share;
pub use train_tags::TrainTags;

use crate::Result;
use crate::random::Seed;
use crate::tagger::TaggedCorpus;
use crate::token::{Layer, TagId};
use crate::treebank::{Column, Treebank};

/// Returns `treebank` with its UPOS predicted by TnT, and everything else as it was.
pub fn jackknife(treebank: &Treebank, tags: TrainTags, seed: u64) -> Result<Treebank> {
    let corpus = TaggedCorpus::new(treebank, Layer::Upos)?;
    tags.check(corpus.len())?;
    let tagging = retag(&corpus, tags, Seed::new(seed));
    let mut retagged = treebank.clone();
    for (sentence, ids) in retagged.sentences.iter_mut().zip(tagging) {
        for (word, id) in sentence.words.iter_mut().zip(ids) {
            *word = word.with(&[(Column::Upos, corpus.tag_set.columns(id)[0])]);
        }
    }
    Ok(retagged)
}

/// The corpus's tags under a setting that has passed [`TrainTags::check`].
pub(crate) fn retag(corpus: &TaggedCorpus, tags: TrainTags, seed: Seed) -> Vec<Vec<TagId>> {
    let mut tagging = corpus.gold.clone();
    for fold in plan::folds(tags, corpus.len(), seed.named("jackknife")) {
        let predicted = corpus.tag_held_out(&fold.train, &fold.tag);
        for (at, ids) in fold.tag.into_iter().zip(predicted) {
            tagging[at] = ids;
        }
    }
    tagging
}
