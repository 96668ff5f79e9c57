//! P(tag | two tags before), smoothed by deleted interpolation (Brants 2000, figure 1).
//!
//! `P(v | t, u) = λ₁ f(v) + λ₂ f(v | u) + λ₃ f(v | t, u)`, for relative frequencies `f`. Each
//! trigram adds its count to the `λ` of the order that predicts it best without that occurrence.

use super::counts::{Counts, key};
use crate::support::hash::IntMap;
use crate::word::TagId;

/// Tiny corpora can leave the unigrams no weight, and with it no path through a new sentence.
const LEAST_UNIGRAM_WEIGHT: f64 = 1e-6;

/// Up to this many tags, boundary included, a table of every trigram is quick to fill and to read.
const MOST_TABULATED: usize = 24;

/// Relative frequencies, each already multiplied by its order's weight.
#[derive(Clone, Debug)]
pub(super) struct Transitions {
    unigrams: Vec<f64>,
    bigrams: IntMap<f64>,
    trigrams: IntMap<f64>,
    /// Every trigram's probability, in order of its tags, or nothing if there are too many.
    table: Vec<f64>,
}

impl Transitions {
    pub(super) fn estimate(counts: &Counts) -> Self {
        // The boundary ends each sentence once and starts it once, so one table serves a tag both
        // as an event and as a context.
        let mut unigrams = vec![0.0; counts.tag_count + 1];
        let (mut bigrams, mut contexts) = (IntMap::<f64>::default(), IntMap::<f64>::default());
        for &(tags, count) in &counts.trigrams {
            unigrams[tags[2] as usize] += f64::from(count);
            *bigrams.entry(key(&tags[1..])).or_default() += f64::from(count);
            *contexts.entry(key(&tags[..2])).or_default() += f64::from(count);
        }
        let total: f64 = unigrams.iter().sum();
        let fractions = |&(tags, count): &([TagId; 3], u32)| {
            [
                (unigrams[tags[2] as usize], total),
                (bigrams[&key(&tags[1..])], unigrams[tags[1] as usize]),
                (f64::from(count), contexts[&key(&tags[..2])]),
            ]
        };

        let mut weights = [0.0; 3];
        for trigram in &counts.trigrams {
            weights[best_order_without_this_event(fractions(trigram))] +=
                f64::from(trigram.1) / total;
        }
        let unigram_weight = weights[0].max(LEAST_UNIGRAM_WEIGHT);
        let of_order = |order: usize| {
            let weighted = |trigram: &([TagId; 3], u32)| {
                let (events, contexts) = fractions(trigram)[order];
                (key(&trigram.0[2 - order..]), weights[order] * events / contexts)
            };
            counts.trigrams.iter().map(weighted).collect()
        };
        let mut model = Self {
            unigrams: unigrams.iter().map(|count| unigram_weight * count / total).collect(),
            bigrams: of_order(1),
            trigrams: of_order(2),
            table: Vec::new(),
        };
        let size = unigrams.len();
        if size <= MOST_TABULATED {
            let tags =
                |at: usize| [at / size / size, at / size % size, at % size].map(|tag| tag as TagId);
            model.table = (0..size.pow(3)).map(|at| model.interpolate(tags(at))).collect();
        }
        model
    }

    /// The probability of the last tag after the first two.
    #[inline]
    pub(super) fn probability(&self, tags: [TagId; 3]) -> f64 {
        if self.table.is_empty() {
            return self.interpolate(tags);
        }
        self.table[tags.iter().fold(0, |at, &tag| at * self.unigrams.len() + tag as usize)]
    }

    #[inline]
    fn interpolate(&self, tags: [TagId; 3]) -> f64 {
        let unigram = self.unigrams[tags[2] as usize];
        self.bigrams.get(&key(&tags[1..])).map_or(unigram, |bigram| {
            unigram + bigram + self.trigrams.get(&key(&tags)).unwrap_or(&0.0)
        })
    }
}

/// The order that best predicts an event once that is taken out of the counts. The lowest wins ties.
fn best_order_without_this_event(fractions: [(f64, f64); 3]) -> usize {
    let without =
        |(events, of): (f64, f64)| if of > 1.0 { (events - 1.0) / (of - 1.0) } else { 0.0 };
    let estimates = fractions.map(without);
    (1..3).fold(0, |best, order| if estimates[order] > estimates[best] { order } else { best })
}
