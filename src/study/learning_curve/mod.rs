//! The tagger's learning curve (Agić and Schluter 2017, figure 2), and p̂ read off it (section 4).

mod recommendation;
mod summary;

use recommendation::Expectation;
pub use recommendation::Recommendation;
use serde::Deserialize;
pub use summary::{CurvePoint, CurveSummary};

use super::{Outcome, Sealed, Study};
use crate::jackknife::share;
use crate::learn::OnEpoch;
use crate::support::error::{Error, Result};
use crate::support::random::{DEFAULT_SEED, Seed, permutation};
use crate::tagger::TaggedCorpus;
use crate::treebank::Treebank;
use crate::word::Layer;

/// The paper's percentages, and those below them that poor taggers call for.
const PERCENTAGES: [u32; 23] =
    [1, 2, 3, 4, 5, 10, 15, 20, 25, 30, 35, 40, 45, 50, 55, 60, 65, 70, 75, 80, 85, 90, 95];

/// Each tagger is scored on at most this many sentences: more runs narrow an interval faster.
const MOST_SCORED: usize = 200;

const MOST_RUNS: usize = 1_000;

/// How a [`LearningCurve`] is measured.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct CurveSettings {
    /// The UPOS accuracy expected in use, in percent. If given, a p is recommended for it.
    pub expected_accuracy: Option<f64>,
    /// How many taggers are trained for each percentage. The default is 5.
    pub runs: usize,
    /// Decides every random choice.
    pub seed: u64,
}

impl Default for CurveSettings {
    fn default() -> Self {
        Self { expected_accuracy: None, runs: 5, seed: DEFAULT_SEED }
    }
}

/// Measures TnT's UPOS accuracy by the share of a treebank that it learns from. No parser is trained.
///
/// Each job is one run, and so one whole curve.
#[derive(Debug)]
pub struct LearningCurve {
    corpus: TaggedCorpus,
    expectation: Option<Expectation>,
    runs: usize,
    seed: Seed,
    notes: Vec<String>,
}

impl LearningCurve {
    /// Plans the curve. Fails if the treebank lacks tags or has only one sentence.
    pub fn new(train: &Treebank, settings: &CurveSettings) -> Result<Self> {
        let CurveSettings { expected_accuracy, runs, seed } = *settings;
        check_runs(runs)?;
        let expectation = expected_accuracy.map(Expectation::typed).transpose()?;
        let corpus = TaggedCorpus::new(train, Layer::Upos.available_in(train))?;
        if corpus.copies.len() < 2 {
            return Err(Error::Data(
                "a learning curve needs at least 2 different sentences".into(),
            ));
        }
        let notes = Layer::Upos.training_notes(train)?;
        Ok(Self { corpus, expectation, runs, seed: Seed::new(seed), notes })
    }

    /// Plans the curve, and recommends a p for input like `sample`, which has gold UPOS.
    ///
    /// The accuracy to expect is that of TnT trained on `train`, or else that of `proj`, which is
    /// read as [`SweepData::proj`](crate::study::SweepData::proj) is.
    pub fn for_sample(
        train: &Treebank,
        sample: &Treebank,
        proj: Option<&Treebank>,
        settings: &CurveSettings,
    ) -> Result<Self> {
        if settings.expected_accuracy.is_some() {
            return Err(Error::Setting("give an expected accuracy or a sample, not both".into()));
        }
        let mut curve = Self::new(train, settings)?;
        curve.notes.extend(train.language_mismatch(sample).map(|mismatch| mismatch + "."));
        let expectation = Expectation::measured(&curve.corpus, curve.seed, train, sample, proj)?;
        Ok(Self { expectation: Some(expectation), ..curve })
    }

    /// How many different sentences the tagger learns from. At least one is left to score it on.
    fn train_size(&self, percent: u32) -> usize {
        let distinct = self.corpus.copies.len();
        share(percent, distinct).min(distinct - 1)
    }

    /// A tagger's right tags and all words, among the last sentences, having learnt from the first.
    /// `order` is that of the groups of copies.
    fn score(&self, order: &[usize], percent: u32) -> (u32, u32) {
        let (train, rest) = order.split_at(self.train_size(percent));
        let scored = &rest[rest.len().saturating_sub(MOST_SCORED)..];
        let [train, scored] = [train, scored].map(|groups| self.corpus.copies.positions(groups));
        let predicted = self.corpus.tag_held_out(&train, &scored);
        let gold = scored.iter().flat_map(|&at| &self.corpus.gold[at]);
        let pairs = predicted.iter().flatten().zip(gold);
        pairs
            .fold((0, 0), |(right, words), (tag, gold)| (right + u32::from(tag == gold), words + 1))
    }
}

pub(super) fn check_runs(runs: usize) -> Result<()> {
    if (1..=MOST_RUNS).contains(&runs) {
        return Ok(());
    }
    Err(Error::Setting(format!("a curve takes from 1 to {MOST_RUNS} runs, not {runs}")))
}

impl Sealed for LearningCurve {}

impl Study for LearningCurve {
    type Summary = CurveSummary;

    fn jobs(&self) -> usize {
        self.runs
    }

    /// One shuffle serves all percentages, so that luck moves the whole curve and leaves it smooth.
    fn run_with_progress(&self, job: usize, _: OnEpoch) -> Outcome {
        let mut random = self.seed.named("learning curve").numbered(job).generator();
        let order = permutation(self.corpus.copies.len(), &mut random);
        Outcome::pack(job, &PERCENTAGES.map(|percent| self.score(&order, percent)))
    }

    fn summary(&self, outcomes: &[Outcome]) -> Result<CurveSummary> {
        let runs = Outcome::unpack::<[(u32, u32); PERCENTAGES.len()]>(outcomes, self.jobs())?;
        let point = |(index, percent): (usize, u32)| {
            let scores: Vec<_> = runs.iter().map(|(_, run)| run[index]).collect();
            CurvePoint::of(percent, self.train_size(percent), &scores)
        };
        let points: Vec<_> = PERCENTAGES.into_iter().enumerate().filter_map(point).collect();
        Ok(CurveSummary::of(points, self.expectation, self.runs, self.notes.clone()))
    }
}
