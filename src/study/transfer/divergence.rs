//! How unlike two languages are in their tag trigrams: KLcpos3 (Rosa and Žabokrtský 2015).

use std::collections::BTreeMap;

use crate::word::{Attribute, TaggedWord};

/// How often each trigram of tags occurs. Sentences are padded with one boundary at each end.
#[derive(Debug)]
pub(super) struct Trigrams(BTreeMap<[u32; 3], u32>);

impl Trigrams {
    pub(super) fn count(sentences: &[Vec<TaggedWord>]) -> Self {
        let mut counts = BTreeMap::new();
        for tokens in sentences {
            let padded = tokens.iter().chain([&TaggedWord::ROOT]);
            let tags: Vec<_> = padded.map(|token| token.get(Attribute::Upos)).collect();
            for trigram in tags.windows(3) {
                *counts.entry([trigram[0], trigram[1], trigram[2]]).or_default() += 1;
            }
        }
        Self(counts)
    }

    /// KL(self ‖ source) in nats. A trigram that the source lacks counts there once.
    pub(super) fn divergence_from(&self, source: &Self) -> f64 {
        let unseen = self.0.keys().filter(|trigram| !source.0.contains_key(*trigram)).count();
        let (total, source_total) = (self.total(), source.total() + unseen as f64);
        let term = |(trigram, &count)| {
            let share = f64::from(count) / total;
            let source_share = f64::from(*source.0.get(trigram).unwrap_or(&1)) / source_total;
            share * libm::log(share / source_share)
        };
        self.0.iter().map(term).sum()
    }

    fn total(&self) -> f64 {
        self.0.values().copied().map(f64::from).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn divergence_follows_the_definition() {
        let target = Trigrams([([1, 2, 3], 1), ([3, 2, 1], 1)].into());
        let source = Trigrams([([1, 2, 3], 3)].into());
        let expected = 0.5 * (0.5_f64 / 0.75).ln() + 0.5 * (0.5_f64 / 0.25).ln();
        assert!((target.divergence_from(&source) - expected).abs() < 1e-12);
        assert_eq!(target.divergence_from(&target), 0.0);
    }
}
