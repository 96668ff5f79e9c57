//! The learning curve as points and as a table.

use serde::{Deserialize, Serialize};

use super::recommendation::{Expectation, Recommendation};
use crate::support::statistics::{self, mean, mean_interval};
use crate::support::table::Table;

/// The percentages that 2 folds and 20 folds train on.
const FOLDS_REACH: [u32; 2] = [50, 95];

/// What a [`LearningCurve`](super::LearningCurve) has found. All of it appears with the first job.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct CurveSummary {
    /// For p = 1 to 4, and 5 to 95 in fives.
    pub points: Vec<CurvePoint>,
    /// The points of 2 folds and of 20: n-fold jackknifing reaches only what lies between.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub folds_reach: Option<[CurvePoint; 2]>,
    /// p̂, if an accuracy or a sample was given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub recommendation: Option<Recommendation>,
    /// What the user should know of how the data was used.
    #[serde(default)]
    pub notes: Vec<String>,
    /// The number of runs that are done.
    #[serde(default)]
    pub done: usize,
    /// The number of runs.
    #[serde(default)]
    pub total: usize,
}

/// The accuracy of taggers trained on one share of the treebank.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct CurvePoint {
    /// The share, p.
    pub percent: u32,
    /// The number of sentences that this is.
    pub sentences: usize,
    /// The mean UPOS accuracy on other sentences of the treebank, in percent.
    pub accuracy: f64,
    /// The mean's 95% confidence interval, from two runs on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub interval: Option<[f64; 2]>,
    /// The number of runs.
    pub runs: usize,
}

impl CurvePoint {
    /// From each run's right tags and words, if there has been a run.
    pub(super) fn of(percent: u32, sentences: usize, scores: &[(u32, u32)]) -> Option<Self> {
        let accuracy =
            |&(right, words): &(u32, u32)| statistics::percent(right.into(), words.into());
        let runs: Vec<_> = scores.iter().map(accuracy).collect();
        let interval = mean_interval(&runs);
        (!runs.is_empty()).then(|| Self {
            percent,
            sentences,
            accuracy: mean(&runs),
            interval,
            runs: runs.len(),
        })
    }
}

impl CurveSummary {
    pub(super) fn of(
        points: Vec<CurvePoint>,
        expectation: Option<Expectation>,
        total: usize,
        notes: Vec<String>,
    ) -> Self {
        let curve: Vec<_> = points.iter().map(|point| (point.percent, point.accuracy)).collect();
        let [two, twenty] = FOLDS_REACH
            .map(|percent| points.iter().find(|point| point.percent == percent).cloned());
        Self {
            folds_reach: two.zip(twenty).map(Into::into),
            recommendation: expectation.and_then(|expected| Recommendation::new(&curve, expected)),
            done: points.first().map_or(0, |point| point.runs),
            total,
            notes,
            points,
        }
    }

    /// The curve, with the percentages that n-fold jackknifing reaches marked.
    pub fn table(&self) -> Table {
        let mut table = Table::new(["p", "Sentences", "Accuracy", "Low", "High", "Reached by"]);
        for &CurvePoint { percent, sentences, accuracy, interval, .. } in &self.points {
            let [low, high] = [0, 1].map(|end| interval.map(|interval| interval[end]).into());
            let reached = if percent < FOLDS_REACH[0] { "linear" } else { "linear, n-fold" };
            table.push([
                (percent as usize).into(),
                sentences.into(),
                accuracy.into(),
                low,
                high,
                reached.into(),
            ]);
        }
        table.without_empty_columns().marked_if_unfinished(self.done, self.total)
    }
}
