//! Training a model to keep.

use super::trainer::Trainer;
use super::{Outcome, PipelineSettings, Study};
use crate::model::Pipeline;
use crate::parser::Member;
use crate::random::Seed;
use crate::{Model, Result, TrainTags, Treebank, ensemble};

/// Trains a [`Model`], in one job for each of its parsers.
#[derive(Debug)]
pub struct Training {
    trainer: Trainer,
    members: Vec<Member>,
    tags: TrainTags,
    seed: Seed,
}

impl Training {
    /// Plans the training. Fails if the treebank lacks tags or trees, or is too small for the folds.
    pub fn new(train: &Treebank, settings: &PipelineSettings) -> Result<Self> {
        Ok(Self {
            trainer: Trainer::new(train, settings)?,
            members: ensemble::members(settings.parser),
            tags: settings.tags,
            seed: Seed::new(settings.seed),
        })
    }
}

impl Study for Training {
    /// The model, once every job is done.
    type Summary = Option<Model>;

    fn jobs(&self) -> usize {
        self.members.len()
    }

    fn run(&self, job: usize) -> Outcome {
        let data = self.trainer.training_set(self.tags, self.seed);
        Outcome::pack(job, &self.members[job].train(&data, self.seed))
    }

    fn summary(&self, outcomes: &[Outcome]) -> Result<Option<Model>> {
        if !(0..self.jobs()).all(|job| outcomes.iter().any(|outcome| outcome.job == job)) {
            return Ok(None);
        }
        let Trainer { corpus, trees, delexicalized } = &self.trainer;
        Ok(Some(Model(Pipeline {
            tag_set: corpus.tag_set.clone(),
            tagger: corpus.train_on_all(),
            delexicalized: *delexicalized,
            label_set: trees.label_set.clone(),
            roots: trees.roots,
            parsers: Outcome::unpack(outcomes, self.jobs())?.into_values().collect(),
        })))
    }
}
