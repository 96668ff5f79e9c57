//! One treebank's row of a sweep.

use serde::{Deserialize, Serialize};

use super::points::{self, SweepPoint};
use super::selection::SweepSelection;
use crate::study::sweep::results::TreebankResults;

/// One treebank's results.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct SweptTreebank {
    /// Its name, which is the user's text.
    pub name: String,
    /// The number of training sentences.
    pub sentences: usize,
    /// The number of its jobs that are done.
    pub done: usize,
    /// The number of its jobs.
    pub total: usize,
    /// One for each pair of training and test tags that has been run.
    pub points: Vec<SweepPoint>,
    /// One for each source of test tags, even before any job is done.
    pub selections: Vec<SweepSelection>,
    /// What the user should know about how the data was used.
    pub notes: Vec<String>,
}

impl SweptTreebank {
    pub(super) fn of(results: &TreebankResults) -> Self {
        let TreebankResults { header, trials } = results;
        let points = points::of(results);
        Self {
            name: header.name.clone(),
            sentences: header.train_sentences as usize,
            done: trials.len(),
            total: header.trials(),
            selections: header
                .taggers
                .iter()
                .map(|tagger| SweepSelection::of(tagger, &points))
                .collect(),
            points,
            notes: header.notes.clone(),
        }
    }
}
