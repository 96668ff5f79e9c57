//! Training a model to keep.

use super::committee::Committee;
use super::folds::Folds;
use super::{Outcome, PipelineSettings, Study};
use crate::ensemble::{Lesson, Weigher};
use crate::model::{Pipeline, Seat, Source};
use crate::{Ballots, Model, Result, Treebank, WeightSettings, Weighting};

/// Weights gain little from more cross-parsed words than this, and each fold costs a training.
const ENOUGH_WORDS: usize = 20_000;

/// Trains a [`Model`]: one job for each parser, and for an ensemble that weighs its votes, one more
/// for each parser and fold of cross-parsing.
#[derive(Debug)]
pub struct Training {
    committee: Committee,
    folds: Folds,
    /// What confidences are calibrated on.
    dev: Treebank,
    weights: WeightSettings,
    notes: Vec<String>,
}

impl Training {
    /// Plans the training. Fails if no sentence has all its tags, or none has a whole tree.
    pub fn new(train: &Treebank, settings: &PipelineSettings) -> Result<Self> {
        Self::with_dev(train, &Treebank::default(), settings)
    }

    /// Like [`Self::new`], and calibrates the confidences on `dev`, which changes no tree.
    pub fn with_dev(train: &Treebank, dev: &Treebank, settings: &PipelineSettings) -> Result<Self> {
        let mut training = Self::plan(train, dev, settings, settings.weights != Weighting::Vote)?;
        training.notes.extend(dev.overlap_note("dev", train, "training"));
        training.notes.extend(dev.gaps_note("dev"));
        training.notes.extend(train.language_mismatch(dev).map(|mismatch| mismatch + "."));
        Ok(training)
    }

    /// What the user should know of how the data is used.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    pub(super) fn plan(
        train: &Treebank,
        dev: &Treebank,
        settings: &PipelineSettings,
        cross_parse: bool,
    ) -> Result<Self> {
        let committee = Committee::new(train, settings)?;
        let enough = if cross_parse && committee.seats.len() > 1 { ENOUGH_WORDS } else { 0 };
        let folds = Folds::of_trees(train, &committee, settings.folds, enough)?;
        Lesson::check(dev, &committee.trees.label_set)?;
        let weighting = if folds.jobs() > 0 { settings.weights } else { Weighting::Vote };
        let weights =
            WeightSettings { weighting, seed: settings.seed, ..WeightSettings::default() };
        // A model is surer of the sentences that it learnt from than of any other.
        let unseen = dev.sentences().iter().zip(dev.shared_with(&train.keys()));
        let unseen =
            unseen.filter(|(_, is_shared)| !is_shared).map(|(sentence, _)| sentence.clone());
        let dev = Treebank::from_iter(unseen).with_any_head();
        Ok(Self { notes: committee.notes.clone(), committee, folds, dev, weights })
    }

    pub(super) fn cross_parses(&self) -> bool {
        self.folds.jobs() > 0
    }

    /// The model, and if it cross-parsed, the ballots behind its weights, with no text to combine.
    pub(super) fn finish(&self, outcomes: &[Outcome]) -> Result<Option<(Model, Option<Ballots>)>> {
        let Some(outcomes) = Outcome::complete(outcomes, self.jobs())? else { return Ok(None) };
        let (crossed, trained) = outcomes.split_at(self.folds.jobs());
        let mut model = self.plain_model(trained)?;
        if crossed.is_empty() {
            return Ok(Some((model, None)));
        }
        let mut labels = model.0.label_set.clone();
        let (tagged, lessons) = self.folds.lessons(&self.committee, crossed, &mut labels)?;
        let (dev, parses) = model.consult(&self.dev);
        let ballots = Ballots {
            members: model.members(),
            roots: self.committee.trees.roots,
            key_names: tagged.key_names(),
            lessons,
            trial: Lesson::all(dev.polls(parses), &self.dev, &mut labels, false)?,
            labels,
            text: String::new(),
            polls: Vec::new(),
            gold: None,
            warnings: self.notes.clone(),
        };
        model.0.weigher = ballots.fit(&self.weights)?;
        Ok(Some((model, Some(ballots))))
    }

    fn plain_model(&self, trained: &[&Outcome]) -> Result<Model> {
        let Committee { sources, seats, trees, delexicalized, .. } = &self.committee;
        let seat = |(seat, outcome): (usize, &&Outcome)| {
            Ok(Seat {
                name: self.committee.name(seat),
                source: seats[seat].1,
                parser: outcome.finding()?,
            })
        };
        let sources = sources.iter().map(|source| Source {
            tag_set: source.corpus.tag_set.clone(),
            tagger: source.tagger().clone(),
        });
        Ok(Model(Pipeline {
            sources: sources.collect(),
            delexicalized: *delexicalized,
            label_set: trees.label_set.clone(),
            seats: trained.iter().enumerate().map(seat).collect::<Result<_>>()?,
            weigher: Weigher::plain(seats.len(), trees.roots),
            training_sentences: Some(self.folds.train.keys()),
        }))
    }
}

impl Study for Training {
    /// The model, once every job is done.
    type Summary = Option<Model>;

    fn jobs(&self) -> usize {
        self.folds.jobs() + self.committee.seats.len()
    }

    fn run(&self, job: usize) -> Outcome {
        match job.checked_sub(self.folds.jobs()) {
            Some(seat) => Outcome::pack(job, &self.committee.train(seat)),
            None => self.folds.run(&self.committee, job),
        }
    }

    fn summary(&self, outcomes: &[Outcome]) -> Result<Option<Model>> {
        Ok(self.finish(outcomes)?.map(|(model, _)| model))
    }
}
