//! The rounds of jackknifing: who learns from what, who tags what, and how well.

use serde::Serialize;

use super::EXAMPLE_WORDS;
use super::traced_pipeline::{names_of, words_of};
use crate::jackknife::{self, TrainTags, retag};
use crate::support::error::Result;
use crate::support::random::Seed;
use crate::support::statistics::percent;
use crate::tagger::TaggedCorpus;
use crate::treebank::{Splits, Treebank};
use crate::word::{Layer, TagId};

/// One run of jackknifing. Sentences are positions among the tagged training sentences, from 0.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct FoldsTrace {
    rounds: Vec<FoldRound>,
    /// How many of each sentence's new tags are wrong.
    mistakes: Vec<usize>,
    /// The percentage of the new tags that are right.
    accuracy: f64,
    /// That of a tagger which learnt from all the training sentences, on those same sentences.
    seen_accuracy: f64,
    /// That tagger's accuracy on the test sentences.
    test_accuracy: f64,
}

/// One tagger's work.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
struct FoldRound {
    train: Vec<usize>,
    tag: Vec<usize>,
    accuracy: f64,
    /// One of the sentences that it tagged: a short one, and one with a mistake if there is any.
    words: Vec<String>,
    gold: Vec<String>,
    predicted: Vec<String>,
}

pub fn folds(data: &Splits, tags: TrainTags, seed: u64) -> Result<FoldsTrace> {
    let layer = Layer::Upos.available_in(&data.train);
    let (corpus, seed) = (TaggedCorpus::new(&data.train, layer)?, Seed::new(seed));
    let tags = if corpus.copies.len() > 1 { tags.fitted_to(corpus.copies.len()) } else { tags };
    tags.check(corpus.copies.len())?;
    layer.require(&data.test, "there is nothing to score the tagger against")?;
    let tagging = retag(&corpus, tags, seed);
    let count_wrong = |(ids, gold): (&Vec<TagId>, &Vec<TagId>)| {
        ids.iter().zip(gold).filter(|(id, gold)| id != gold).count()
    };
    let mistakes: Vec<_> = tagging.iter().zip(&corpus.gold).map(count_wrong).collect();
    let accuracy = |sentences: &[usize]| {
        let words: usize = sentences.iter().map(|&at| tagging[at].len()).sum();
        let wrong: usize = sentences.iter().map(|&at| mistakes[at]).sum();
        percent((words - wrong) as u64, words as u64)
    };
    let rounds = jackknife::folds(tags, &corpus.copies, seed).map(|fold| {
        let unfitness =
            |&at: &usize| (mistakes[at] == 0, tagging[at].len().abs_diff(EXAMPLE_WORDS));
        let example = fold.tag.iter().copied().min_by_key(unfitness).expect("no fold is empty");
        FoldRound {
            accuracy: accuracy(&fold.tag),
            words: words_of(&data.train.sentences()[corpus.positions[example]]),
            gold: names_of(&corpus.tag_set, corpus.gold[example].iter().copied()),
            predicted: names_of(&corpus.tag_set, tagging[example].iter().copied()),
            train: fold.train,
            tag: fold.tag,
        }
    });
    let accuracy_on =
        |text: &Treebank| crate::score::tagging_accuracy(text, &corpus.tag_anew(text));
    Ok(FoldsTrace {
        rounds: rounds.collect(),
        accuracy: accuracy(&Vec::from_iter(0..corpus.len())),
        seen_accuracy: accuracy_on(&data.train),
        test_accuracy: accuracy_on(&data.test),
        mistakes,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::jackknife;
    use crate::trace::testing::{SEED, data};
    use crate::treebank::Word;

    #[test]
    fn the_traced_rounds_give_the_tags_of_untraced_jackknifing() {
        let data = data();
        let corpus = TaggedCorpus::new(&data.train, Layer::Upos).unwrap();
        for tags in [TrainTags::Folds(4), TrainTags::Linear(10), TrainTags::Linear(70)] {
            let trace = folds(&data, tags, SEED).unwrap();
            let untraced = jackknife(&data.train, tags, SEED).unwrap();
            let (gold, expected) =
                (data.train.map_words(Word::upos), untraced.map_words(Word::upos));
            let mut replayed = vec![Vec::new(); corpus.len()];
            for round in &trace.rounds {
                let tagging = corpus.tag_held_out(&round.train, &round.tag);
                for (&at, ids) in round.tag.iter().zip(tagging) {
                    replayed[at] = names_of(&corpus.tag_set, ids);
                }
                assert!(
                    round
                        .tag
                        .iter()
                        .any(|&at| round.gold == gold[at] && round.predicted == expected[at])
                );
            }
            assert_eq!(replayed, expected);
            assert!(
                trace
                    .mistakes
                    .iter()
                    .map(|&wrong| wrong == 0)
                    .eq(gold.iter().zip(&expected).map(|(a, b)| a == b))
            );
            assert_eq!(trace.accuracy, crate::score::tagging_accuracy(&data.train, &untraced));
            assert!(trace.accuracy.max(trace.test_accuracy) < trace.seen_accuracy);
        }
    }
}
