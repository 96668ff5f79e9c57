//! Which sentences each tagger learns from, and which it tags (the paper's section 2).
//!
//! All arithmetic is on integers: in floating point, 1 / (1 - 0.8) exceeds 5.

use rand::seq::SliceRandom;

use super::train_tags::TrainTags;
use crate::support::random::{Seed, permutation};
use crate::treebank::CopyGroups;

/// One tagger's share of the work, as positions of sentences.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Fold {
    pub(crate) train: Vec<usize>,
    pub(crate) tag: Vec<usize>,
}

/// The percentages of `mixed`, spaced about evenly in the accuracy that they give.
const MIXED_PERCENTAGES: [u32; 4] = [1, 5, 25, 90];

/// The folds of a setting that has passed its check. Copies of a sentence stay together.
pub(crate) fn folds(
    tags: TrainTags,
    copies: &CopyGroups,
    seed: Seed,
) -> impl Iterator<Item = Fold> {
    folds_of_distinct(tags, copies.len(), seed.named("jackknife")).map(|Fold { train, tag }| Fold {
        train: copies.positions(&train),
        tag: copies.positions(&tag),
    })
}

/// Tags that are not jackknifed need no folds.
fn folds_of_distinct(
    tags: TrainTags,
    sentences: usize,
    seed: Seed,
) -> Box<dyn Iterator<Item = Fold>> {
    match tags {
        TrainTags::Gold | TrainTags::Proj | TrainTags::Simulated => Box::new(std::iter::empty()),
        TrainTags::Folds(count) => Box::new(cut(count as usize, sentences, sentences, seed)),
        TrainTags::Linear(percent) => Box::new(linear(percent, sentences, seed)),
        TrainTags::Mixed => Box::new(mixed(sentences, seed).into_iter()),
    }
}

/// How many sentences a tagger of linear jackknifing learns from, if enough are left to tag.
pub(crate) fn share(percent: u32, sentences: usize) -> usize {
    (sentences as u64 * u64::from(percent)).div_ceil(100) as usize
}

fn linear(percent: u32, sentences: usize, seed: Seed) -> impl Iterator<Item = Fold> {
    cut(100_u32.div_ceil(100 - percent) as usize, share(percent, sentences), sentences, seed)
}

/// Deals the sentences out to the percentages, and keeps of each one's folds what it was dealt.
fn mixed(sentences: usize, seed: Seed) -> Vec<Fold> {
    let ranks = &permutation(sentences, &mut seed.generator());
    let folds = MIXED_PERCENTAGES.into_iter().enumerate().flat_map(|(level, percent)| {
        linear(percent, sentences, seed.numbered(level)).map(move |mut fold| {
            fold.tag.retain(|&at| ranks[at] % MIXED_PERCENTAGES.len() == level);
            fold
        })
    });
    folds.filter(|fold| !fold.tag.is_empty()).collect()
}

fn cut(
    count: usize,
    train_size: usize,
    sentences: usize,
    seed: Seed,
) -> impl Iterator<Item = Fold> {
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
        folds_of_distinct(tags, sentences, Seed::new(seed)).collect()
    }

    #[test]
    fn no_tagger_learns_from_a_copy_of_what_it_tags() {
        let copies = CopyGroups::new((0..90).map(|position| Some(position % 30)));
        for tags in [TrainTags::Folds(10), TrainTags::Linear(40), TrainTags::Mixed] {
            let mut tagged = 0;
            for Fold { train, tag } in folds(tags, &copies, Seed::new(1)) {
                assert!(tag.iter().all(|one| train.iter().all(|other| one % 30 != other % 30)));
                tagged += tag.len();
            }
            assert_eq!(tagged, 90);
        }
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

    #[test]
    fn mixed_noise_gives_each_percentage_a_quarter_of_the_sentences() {
        let mut tagged = std::collections::BTreeMap::<_, Vec<_>>::new();
        for fold in plan(TrainTags::Mixed, 200, 1) {
            assert!(fold.tag.iter().all(|sentence| !fold.train.contains(sentence)));
            tagged.entry(fold.train.len()).or_default().extend(fold.tag);
        }
        let shares: Vec<_> = tagged.iter().map(|(&size, tagged)| (size, tagged.len())).collect();
        assert_eq!(shares, [(2, 50), (10, 50), (50, 50), (180, 50)]);
        assert_eq!(tagged.values().flatten().collect::<BTreeSet<_>>().len(), 200);
    }

    proptest! {
        #![proptest_config(crate::support::testing::seeded(256))]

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
