//! What a sweep tries.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::jackknife::TrainTags;
use crate::parser::ParserName;
use crate::support::error::{Error, Result};
use crate::support::names::spelled_by_serde;
use crate::support::random::DEFAULT_SEED;
use crate::word::Layer;

/// Far more than any study needs, and few enough that no count overflows.
pub(super) const MOST_RUNS: usize = 1_000;

/// What a [`Sweep`](super::Sweep) tries. The default is the paper's experiment.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct SweepSettings {
    /// The grid and the number of runs. The default is `paper`.
    pub preset: SweepPreset,
    /// The sources of training tags, in place of the preset's.
    #[cfg_attr(feature = "wasm", tsify(type = "TrainTags[]"))]
    pub train_tags: Option<Vec<TrainTags>>,
    /// How often each jackknifing setting is run, in place of the preset's number. Gold, PROJ and
    /// simulated tags are run once.
    pub runs: Option<usize>,
    /// The parser. The default is `second-order`.
    pub parser: ParserName,
    /// Learn labels too, and report LAS. Settings are still chosen by UAS.
    pub labelled: bool,
    /// What the taggers predict and the parser sees. The default is `upos`, which PROJ needs.
    pub layer: Layer,
    /// Add the `simulated` tagger: TnT trained on this many training sentences. 10 is a handful.
    pub simulated: Option<usize>,
    /// Decides every random choice.
    pub seed: u64,
}

impl Default for SweepSettings {
    fn default() -> Self {
        Self {
            preset: SweepPreset::Paper,
            train_tags: None,
            runs: None,
            parser: ParserName::SecondOrder,
            labelled: false,
            layer: Layer::Upos,
            simulated: None,
            seed: DEFAULT_SEED,
        }
    }
}

impl SweepSettings {
    /// The sources of training tags, sorted, for a treebank that has these low-resource ones.
    /// A preset leaves out what so few different sentences do not allow.
    pub(super) fn grid(&self, low_resource: &[TrainTags], sentences: usize) -> Vec<TrainTags> {
        let preset = || {
            let allowed =
                self.preset.grid().into_iter().filter(|tags| tags.check(sentences).is_ok());
            allowed.chain(low_resource.iter().copied()).collect()
        };
        Vec::from_iter(BTreeSet::from_iter(self.train_tags.clone().unwrap_or_else(preset)))
    }

    pub(super) fn runs(&self) -> usize {
        self.runs.unwrap_or(match self.preset {
            SweepPreset::Quick => 3,
            SweepPreset::Paper => 5,
        })
    }

    pub(super) fn check(&self) -> Result<()> {
        let refuse = |cause: &str| Err(Error::Setting(cause.into()));
        if !(1..=MOST_RUNS).contains(&self.runs()) {
            return refuse(&format!(
                "a sweep takes from 1 to {MOST_RUNS} runs, not {}",
                self.runs()
            ));
        }
        if self.train_tags.as_ref().is_some_and(Vec::is_empty) {
            return refuse("a sweep needs at least one source of training tags");
        }
        if self.simulated == Some(0) {
            return refuse("the simulated tagger needs at least one sentence to learn from");
        }
        Ok(())
    }
}

/// A ready-made grid. Both add `proj` and `simulated` training tags where the sweep has them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum SweepPreset {
    /// Gold; n = 2, 5, 10, 20; p = 1, 5, 15, 35, 65, 95; mixed. 3 runs, so 34 trainings.
    Quick,
    /// Gold; n = 2 to 20; p = 5 to 95 in fives. 5 runs, so 191 trainings.
    Paper,
}

spelled_by_serde!(SweepPreset);

impl SweepPreset {
    fn grid(self) -> Vec<TrainTags> {
        use TrainTags::{Folds, Gold, Linear, Mixed};
        match self {
            Self::Quick => [
                &[Gold, Mixed][..],
                &[2, 5, 10, 20].map(Folds),
                &[1, 5, 15, 35, 65, 95].map(Linear),
            ]
            .concat(),
            Self::Paper => {
                let jackknifed = (2..=20).map(Folds).chain((5..=95).step_by(5).map(Linear));
                std::iter::once(Gold).chain(jackknifed).collect()
            }
        }
    }
}

/// Where the tags of the test data come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum TestTags {
    /// TnT, trained on all the training data.
    Pred,
    /// TnT trained on projected tags, or the user's own PROJ tags.
    Proj,
    /// TnT, trained on a handful of training sentences. Never call it PROJ.
    Simulated,
    /// The test file.
    Gold,
}

spelled_by_serde!(TestTags);
