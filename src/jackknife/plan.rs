//! Which sentences each tagger learns from, and which it tags (the paper's section 2).
//!
//! All arithmetic is on integers: in floating point, 1 / (1 - 0.8) exceeds 5.

use rand::seq::SliceRandom;

use super::TrainTags;
use crate::random::{Seed, permutation};

/// One tagger's share of the work, as positions of sentences.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Fold {
    pub(super) train: Vec<usize>,
    pub(super) tag: Vec<usize>,
}

/// The folds of a setting that has passed its check. Gold tags need none.
pub(super) fn folds(tags: TrainTags, sentences: usize, seed: Seed) -> impl Iterator<Item = Fold> {
    let (count, train_size) = match tags {
        TrainTags::Gold => (0, 0),
        TrainTags::Folds(count) => (count as usize, sentences),
        TrainTags::Linear(percent) => {
            let train_size = (sentences as u64 * u64::from(percent)).div_ceil(100);
            (100_u32.div_ceil(100 - percent) as usize, train_size as usize)
        }
    };
    let count = count.min(sentences);
    let mut random = seed.generator();
    let order = permutation(sentences, &mut random);
    let border = move |fold: usize| (sentences as u64 * fold as u64 / count as u64) as usize;
    (0..count).map(move |fold| {
        let (start, end) = (border(fold), border(fold + 1));
        let mut train = [&order[..start], &order[end..]].concat();
        train.shuffle(&mut random);
        train.truncate(train_size);
        Fold { train, tag: order[start..end].to_vec() }
    })
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::prelude::*;

    use super::*;

    fn plan(tags: TrainTags, sentences: usize, seed: u64) -> Vec<Fold> {
        folds(tags, sentences, Seed::new(seed)).collect()
    }

    #[test]
    fn linear_fold_counts_are_exact() {
        let count = |percent| plan(TrainTags::Linear(percent), 1000, 1).len();
        assert_eq!([5, 50, 51, 75, 80, 90, 95, 99].map(count), [2, 2, 3, 4, 5, 10, 20, 100]);
    }

    #[test]
    fn the_seed_decides_the_folds() {
        assert_eq!(plan(TrainTags::Folds(3), 50, 1), plan(TrainTags::Folds(3), 50, 1));
        assert_ne!(plan(TrainTags::Folds(3), 50, 1), plan(TrainTags::Folds(3), 50, 2));
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]

        #[test]
        fn every_sentence_is_tagged_once_by_a_model_that_never_saw_it(
            tags in prop_oneof![(2..=20u32).prop_map(TrainTags::Folds), (1..=99u32).prop_map(TrainTags::Linear)],
            sentences in 2..300usize,
            seed: u64,
        ) {
            prop_assume!(tags.check(sentences).is_ok());
            let mut tagged = Vec::new();
            for fold in plan(tags, sentences, seed) {
                let seen: BTreeSet<_> = fold.train.iter().collect();
                prop_assert!(fold.tag.iter().all(|sentence| !seen.contains(sentence)));
                let remainder = sentences - fold.tag.len();
                let expected = match tags {
                    TrainTags::Linear(percent) => (sentences * percent as usize).div_ceil(100).min(remainder),
                    _ => remainder,
                };
                prop_assert!(expected > 0);
                prop_assert_eq!((seen.len(), fold.train.len()), (expected, expected));
                tagged.extend(fold.tag);
            }
            tagged.sort_unstable();
            prop_assert_eq!(tagged, (0..sentences).collect::<Vec<_>>());
        }

        #[test]
        fn parts_differ_by_one_sentence_at_most(count in 2..=20u32, sentences in 20..300usize) {
            let sizes: Vec<_> = plan(TrainTags::Folds(count), sentences, 1).iter().map(|fold| fold.tag.len()).collect();
            prop_assert_eq!(sizes.len(), count as usize);
            prop_assert!(sizes.iter().max().unwrap() - sizes.iter().min().unwrap() <= 1);
        }
    }
}
