//! Jackknifing (Agić and Schluter 2017): retagging training data with taggers that never saw it.

mod plan;
mod shared;
mod train_tags;

pub(crate) use plan::{folds, share};
pub(crate) use shared::SharedTagging;
pub use train_tags::TrainTags;

use crate::Result;
use crate::hash::IntMap;
use crate::random::Seed;
use crate::tagger::{TaggedCorpus, Tagger, TaggerKind};
use crate::token::{Form, Layer, TagId};
use crate::treebank::Treebank;

/// Returns `treebank` with its UPOS predicted by TnT, and everything else as it was. In a treebank
/// that has only XPOS, that is predicted.
pub fn jackknife(treebank: &Treebank, tags: TrainTags, seed: u64) -> Result<Treebank> {
    let layer = Layer::Upos.available_in(treebank);
    let (corpus, column) = (TaggedCorpus::new(treebank, layer)?, layer.tag_column(treebank));
    tags.check(corpus.copies.len())?;
    let tagging = SharedTagging::new(TaggerKind::Tnt, corpus, tags, Seed::new(seed));
    let mut retagged = treebank.clone();
    let ids = tagging.jackknifed(&Form::of_treebank(treebank));
    for (sentence, ids) in retagged.sentences.iter_mut().zip(ids) {
        for (word, id) in sentence.words.iter_mut().zip(ids) {
            *word = word.with(&[(column, tagging.corpus.tag_set.part_of_speech(id))]);
        }
    }
    Ok(retagged)
}

/// The corpus's tags under a setting that has passed [`TrainTags::check`].
pub(crate) fn retag(corpus: &TaggedCorpus, tags: TrainTags, seed: Seed) -> Vec<Vec<TagId>> {
    let mut tagging = corpus.gold.clone();
    for fold in plan::folds(tags, &corpus.copies, seed) {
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
