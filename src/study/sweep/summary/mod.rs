//! What a sweep's trials add up to. All scores are in percent, and all intervals at 95%.

mod means;
mod points;
mod selection;
mod treebank;

pub use means::{Correlation, PickMean};
pub use points::{Difference, SweepPoint};
pub use selection::{PickRule, SweepPick, SweepSelection};
use serde::{Deserialize, Serialize};
pub use treebank::SweptTreebank;

use super::results::TreebankResults;
use crate::support::statistics::mean;

/// What a [`Sweep`](crate::study::Sweep) has found so far. Scores are in percent, and intervals at 95%.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct SweepSummary {
    /// The parser's name.
    pub parser: String,
    /// The PRED tagger's accuracy on the test data, averaged over the treebanks.
    pub tagging_accuracy: f64,
    /// Figure 3: one for each pair of training and test tags that has been run.
    ///
    /// With several treebanks, these are means with intervals over treebanks. A pair then appears
    /// once it has been run on every treebank that has its test tags.
    pub points: Vec<SweepPoint>,
    /// The rows of table 1, by name.
    pub treebanks: Vec<SweptTreebank>,
    /// The last rows of table 1: "Mean" and "Best for".
    pub means: Vec<PickMean>,
    /// What p_max goes with. An entry takes three treebanks, or three rows if it is pooled.
    pub correlations: Vec<Correlation>,
}

impl SweepSummary {
    /// Sums up the results of one treebank or more, which are in order of name.
    pub(super) fn of(all_results: &[TreebankResults]) -> Self {
        let treebanks: Vec<_> = all_results.iter().map(SweptTreebank::of).collect();
        let accuracies: Vec<_> =
            all_results.iter().map(|results| results.header.taggers[0].test).collect();
        Self {
            parser: all_results[0].header.parser.clone(),
            tagging_accuracy: mean(&accuracies),
            points: means::points(&treebanks),
            means: means::picks(&treebanks),
            correlations: means::correlations(&treebanks),
            treebanks,
        }
    }
}
