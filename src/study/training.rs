//! Training a model to keep.

use super::folds;
use super::outcome::Outcome;
use super::pipeline_plan::{PipelinePlan, Wanted};
use super::protocol::{Sealed, Study};
use crate::ensemble::{Ballots, GoldExample, WeightSettings, Weighting};
use crate::learn::OnEpoch;
use crate::pipeline::{Effort, Model, PipelineSettings, PipelineTrainer};
use crate::support::error::Result;
use crate::treebank::Treebank;

/// Weights gain little from more cross-parsed words than this, and each fold costs a training.
const ENOUGH_WORDS: usize = 20_000;

/// Trains a [`Model`]. There is a job for each stage and each fold of jackknifing, and for an
/// ensemble that weighs its votes, one more for each parser and fold of cross-parsing.
#[derive(Debug)]
pub struct Training {
    /// Its texts are the dev data that calibrates the confidences, and the test data.
    pub(super) plan: PipelinePlan,
    weights: WeightSettings,
    pub(super) notes: Vec<String>,
}

impl Model {
    /// Trains a model on this thread. [`Training`] can share the same work out, and has notes on the data.
    pub fn train(treebank: &Treebank, settings: &PipelineSettings) -> Result<Self> {
        Ok(Training::new(treebank, settings)?.run_all()?.expect("every job has run"))
    }
}

impl Training {
    /// Plans the training. Fails if no sentence has all its tags, or none has a head.
    pub fn new(train: &Treebank, settings: &PipelineSettings) -> Result<Self> {
        Self::with_dev(train, &Treebank::default(), settings)
    }

    /// Like [`Self::new`], and calibrates the confidences on `dev`, which changes no tree.
    pub fn with_dev(train: &Treebank, dev: &Treebank, settings: &PipelineSettings) -> Result<Self> {
        let effort = settings.effort.or(settings.members.is_empty().then_some(Effort::Standard));
        let settings = PipelineSettings { effort, ..settings.clone() };
        let mut training = Self::with_test(train, dev, None, &settings)?;
        training.notes.extend(dev.overlap_note("dev", train, "training"));
        training.notes.extend(dev.gaps_note("dev", train.tag_column()));
        training.notes.extend(train.language_mismatch(dev).map(|mismatch| mismatch + "."));
        Ok(training)
    }

    /// What the user should know of how the data is used.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// With test data it cross-parses whatever the weighting, so that any can be tried on that.
    pub(super) fn with_test(
        train: &Treebank,
        dev: &Treebank,
        test: Option<&Treebank>,
        settings: &PipelineSettings,
    ) -> Result<Self> {
        let trainer = PipelineTrainer::new(train, settings)?;
        let needs_folds =
            trainer.members.len() > 1 && (test.is_some() || settings.weights != Weighting::Vote);
        let folds = if needs_folds && settings.effort.is_some() && settings.folds == 0 {
            folds::held_out(train, &trainer.trees)?
        } else {
            let enough = if needs_folds { ENOUGH_WORDS } else { 0 };
            folds::of_trees(train, &trainer.trees, settings.fold_count(), enough)?
        };
        GoldExample::check(dev, &trainer.trees.label_set)?;
        let texts = if folds.is_empty() {
            Vec::new()
        } else {
            vec![calibration_data(dev, train), test.cloned().unwrap_or_default()]
        };
        Ok(Self {
            weights: WeightSettings {
                weighting: settings.weights,
                seed: settings.seed,
                ..WeightSettings::default()
            },
            notes: trainer.notes.clone(),
            plan: PipelinePlan::new(trainer, train, folds, texts, Wanted::ParsesAndParsers)
                .with_text_stages(train, settings),
        })
    }

    /// The model, and if it cross-parsed, the ballots behind its weights.
    pub(super) fn finish(&self, outcomes: &[Outcome]) -> Result<Option<(Model, Option<Ballots>)>> {
        let PipelinePlan { trainer, texts, .. } = &self.plan;
        if !self.plan.receive_if_complete(outcomes)? {
            return Ok(None);
        }
        let members = self.plan.trained_members(outcomes)?.into_iter();
        let (parsers, parses): (Vec<_>, Vec<_>) =
            members.map(|(_, member)| (member.parser, member.parses)).unzip();
        let mut model = trainer.assemble(parsers.into_iter().flatten());
        self.plan.add_text_stages(outcomes, &mut model)?;
        let [dev, test] = &texts[..] else { return Ok(Some((model, None))) };

        let parses_of = |text: usize| parses.iter().map(|by_text| by_text[text].clone()).collect();
        let mut labels = trainer.trees.label_set.clone();
        let (tagged, examples) = self.plan.examples(outcomes, &mut labels)?;
        let mut tagged_test = trainer.tag(test);
        model.lemmatize(&mut tagged_test.text);
        let ballots = Ballots {
            members: model.members(),
            roots: trainer.trees.roots,
            key_names: tagged.key_names(),
            examples,
            calibration_examples: GoldExample::all(
                trainer.tag(dev).member_parses(parses_of(0)),
                dev,
                &mut labels,
                false,
            )?,
            labels,
            text: tagged_test.without_trees(),
            member_parses: tagged_test.member_parses(parses_of(1)),
            gold: Some(test.to_string()),
            warnings: self.notes.clone(),
        };
        model.parsers.vote_weights = ballots.fit(&self.weights)?;
        Ok(Some((model, Some(ballots))))
    }
}

/// A model is surer of the sentences that it learnt from than of any other, so those are left out.
fn calibration_data(dev: &Treebank, train: &Treebank) -> Treebank {
    let is_shared = dev.shared_with(&train.keys());
    dev.select(&Vec::from_iter((0..is_shared.len()).filter(|&at| !is_shared[at]))).with_any_head()
}

impl Sealed for Training {}

impl Study for Training {
    /// The model, once every job is done.
    type Summary = Option<Model>;

    fn jobs(&self) -> usize {
        self.plan.jobs()
    }

    fn needs(&self, job: usize) -> Vec<usize> {
        self.plan.needs(job)
    }

    fn receive(&self, outcome: &Outcome) -> Result<()> {
        self.plan.receive(outcome)
    }

    fn has_epochs(&self, job: usize) -> bool {
        self.plan.has_epochs(job)
    }

    fn run_with_progress(&self, job: usize, on_epoch: OnEpoch) -> Outcome {
        self.plan.run(job, on_epoch)
    }

    fn summary(&self, outcomes: &[Outcome]) -> Result<Option<Model>> {
        Ok(self.finish(outcomes)?.map(|(model, _)| model))
    }
}
