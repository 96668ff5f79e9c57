//! The ensemble's experiment: learn how the members behave, then let them parse the test data.

use super::outcome::Outcome;
use super::protocol::{Sealed, Study};
use super::training::Training;
use crate::ensemble::{Ballots, GoldExample};
use crate::learn::OnEpoch;
use crate::parser::LabelSet;
use crate::pipeline::{Model, PipelineSettings};
use crate::support::error::{Error, Result};
use crate::treebank::Splits;

/// Trains an ensemble as [`Training`] does, and keeps its members' ballots, so that any weighting
/// can be tried on the test data without training again.
#[derive(Debug)]
pub struct CrossParsing(Training);

impl CrossParsing {
    /// Plans the study. It needs two members or more, and two different trees or more.
    pub fn new(splits: &Splits, settings: &PipelineSettings) -> Result<Self> {
        let Splits { train, dev, test, notes } = splits;
        let mut training = Training::with_test(train, dev, Some(test), settings)?;
        if training.plan.trainer.members.len() < 2 {
            return Err(Error::Setting("an ensemble needs two parsers or more as members".into()));
        }
        if training.plan.folds.is_empty() {
            return Err(Error::Data("cross-parsing needs two different trees or more".into()));
        }
        test.require_gold_heads()?;
        GoldExample::check(test, &LabelSet::default())?;
        training.notes.splice(..0, notes.clone());
        Ok(Self(training))
    }

    /// What the user should know of how the data is used. The ballots carry these as warnings.
    pub fn notes(&self) -> &[String] {
        self.0.notes()
    }
}

impl Sealed for CrossParsing {}

impl Study for CrossParsing {
    /// The model and the ballots, once every job is done.
    type Summary = Option<(Model, Ballots)>;

    fn jobs(&self) -> usize {
        self.0.jobs()
    }

    fn needs(&self, job: usize) -> Vec<usize> {
        self.0.needs(job)
    }

    fn receive(&self, outcome: &Outcome) -> Result<()> {
        self.0.receive(outcome)
    }

    fn has_epochs(&self, job: usize) -> bool {
        self.0.has_epochs(job)
    }

    fn run_with_progress(&self, job: usize, on_epoch: OnEpoch) -> Outcome {
        self.0.run_with_progress(job, on_epoch)
    }

    fn summary(&self, outcomes: &[Outcome]) -> Result<Self::Summary> {
        Ok(self.0.finish(outcomes)?.and_then(|(model, ballots)| Some((model, ballots?))))
    }
}
