//! Each setting's mean over its runs, and whether it differs from the baselines.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::jackknife::TrainTags;
use crate::study::sweep::TestTags;
use crate::study::sweep::plan::TEN_FOLD;
use crate::study::sweep::results::{Header, RightAnswers, TreebankResults, Trial};
use crate::support::random::Seed;
use crate::support::statistics::{
    Bootstrap, central_interval, difference_interval, mean_interval, percent, total,
};

/// The accuracy of parsers trained on one source of tags and tested on another.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct SweepPoint {
    /// The source of the training tags.
    #[cfg_attr(feature = "wasm", tsify(type = "TrainTags"))]
    pub train_tags: TrainTags,
    /// The source of the test tags.
    pub test_tags: TestTags,
    /// The mean UAS over the runs, in percent.
    pub uas: f64,
    /// The mean's 95% confidence interval, from two runs on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub interval: Option<[f64; 2]>,
    /// The number of runs.
    pub runs: usize,
    /// The accuracy of the training tags.
    pub train_tagging_accuracy: f64,
    /// The mean LAS, if the sweep is labelled.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub las: Option<f64>,
    /// The mean UAS on the dev data, if there is any. Gold test tags have none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dev_uas: Option<f64>,
    /// The gain over training on gold tags. A mean over treebanks has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub over_gold: Option<Difference>,
    /// The gain over `folds:10`, and so what ten-fold loses. A mean over treebanks has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub over_ten_fold: Option<Difference>,
}

/// One setting's UAS minus another's, on the same test tags.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Difference {
    /// The difference of the means, in points.
    pub uas: f64,
    /// Its 95% interval by a paired bootstrap over the test sentences.
    pub over_sentences: [f64; 2],
    /// Its 95% interval over the runs (Welch's), if either setting has two or more.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub over_runs: Option<[f64; 2]>,
    /// Whether either interval includes 0.
    pub within_noise: bool,
}

/// One treebank's points, by training tags and then test tags.
pub(super) fn of(TreebankResults { header, trials }: &TreebankResults) -> Vec<SweepPoint> {
    let bootstrap = Bootstrap::new(&header.test_words, Seed::new(header.seed));
    let trials: Vec<_> = trials.values().collect();
    let mut samples = BTreeMap::new();
    for runs in trials.chunk_by(|a, b| a.train_tags == b.train_tags) {
        for tagger in 0..header.taggers.len() {
            samples.insert(
                (runs[0].train_tags, tagger),
                Sample::new(header, runs, tagger, &bootstrap),
            );
        }
    }
    let point = |(&(train_tags, tagger), sample): (_, &Sample)| {
        let over = |baseline: TrainTags| {
            let other = samples.get(&(baseline, tagger)).filter(|_| baseline != train_tags);
            other.map(|other| sample.minus(other))
        };
        SweepPoint {
            over_gold: over(TrainTags::Gold),
            over_ten_fold: over(TEN_FOLD),
            ..sample.point.clone()
        }
    };
    samples.iter().map(point).collect()
}

/// A point, and how its UAS varies.
struct Sample {
    point: SweepPoint,
    by_run: Vec<f64>,
    by_resample: Vec<f64>,
}

impl Sample {
    fn new(header: &Header, trials: &[&Trial], tagger: usize, bootstrap: &Bootstrap) -> Self {
        let marks: Vec<&RightAnswers> = trials.iter().map(|trial| &trial.marks[tagger]).collect();
        let (runs, test_words) = (trials.len(), total(&header.test_words));
        let share = |counts: &[u32], words: u64| percent(total(counts), words * runs as u64);
        let share_of = |count: fn(&RightAnswers) -> Option<u32>, words| {
            Some(share(&marks.iter().copied().map(count).collect::<Option<Vec<_>>>()?, words))
        };
        let right_in =
            |sentence: usize| marks.iter().map(|marks| marks.heads[sentence]).sum::<u32>();
        let heads: Vec<u32> = (0..header.test_words.len()).map(right_in).collect();
        let by_run: Vec<_> =
            marks.iter().map(|marks| percent(total(&marks.heads), test_words)).collect();
        let right_tags: Vec<_> = trials.iter().map(|trial| trial.right_tags).collect();
        let point = SweepPoint {
            train_tags: trials[0].train_tags,
            test_tags: marks[0].test_tags,
            uas: share(&heads, test_words),
            interval: mean_interval(&by_run),
            runs,
            train_tagging_accuracy: share(&right_tags, header.train_words.into()),
            las: share_of(
                |marks| marks.labelled_heads,
                test_words - u64::from(header.test_without_labels),
            ),
            dev_uas: share_of(|marks| marks.dev_heads, header.dev_words.into()),
            over_gold: None,
            over_ten_fold: None,
        };
        Self { point, by_run, by_resample: bootstrap.accuracies(&heads, runs) }
    }

    fn minus(&self, other: &Self) -> Difference {
        let gaps =
            self.by_resample.iter().zip(&other.by_resample).map(|(ours, theirs)| ours - theirs);
        let over_sentences = central_interval(gaps.collect());
        let over_runs = difference_interval(&self.by_run, &other.by_run);
        let includes_zero = |[low, high]: [f64; 2]| low <= 0.0 && high >= 0.0;
        Difference {
            uas: self.point.uas - other.point.uas,
            over_sentences,
            over_runs,
            within_noise: includes_zero(over_sentences) || over_runs.is_some_and(includes_zero),
        }
    }
}
