//! The ensemble's experiment: learn how the members behave, then let them parse the test data.

use super::{Outcome, PipelineSettings, Study, Training};
use crate::ensemble::Lesson;
use crate::parser::LabelSet;
use crate::{Ballots, Error, Model, Result, Splits, Treebank};

/// Trains an ensemble as [`Training`] does, and keeps its members' ballots, so that any weighting
/// can be tried on the test data without training again.
#[derive(Debug)]
pub struct CrossParsing {
    training: Training,
    test: Treebank,
    notes: Vec<String>,
}

impl CrossParsing {
    /// Plans the study. It needs two members or more, and two different trees or more.
    pub fn new(splits: &Splits, settings: &PipelineSettings) -> Result<Self> {
        let training = Training::plan(&splits.train, &splits.dev, settings, true)?;
        if !training.cross_parses() {
            return Err(Error::Data(
                "cross-parsing needs two parsers or more, and two different trees or more".into(),
            ));
        }
        splits.test.require_gold_heads()?;
        Lesson::check(&splits.test, &LabelSet::default())?;
        let notes = [&splits.notes, training.notes()].concat();
        Ok(Self { training, test: splits.test.clone(), notes })
    }

    /// What the user should know of how the data is used. The ballots carry these as warnings.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}

impl Study for CrossParsing {
    /// The model and the ballots, once every job is done.
    type Summary = Option<(Model, Ballots)>;

    fn jobs(&self) -> usize {
        self.training.jobs()
    }

    fn run(&self, job: usize) -> Outcome {
        self.training.run(job)
    }

    fn summary(&self, outcomes: &[Outcome]) -> Result<Self::Summary> {
        let Some((model, Some(ballots))) = self.training.finish(outcomes)? else { return Ok(None) };
        let (tagged, parses) = model.consult(&self.test);
        let (text, polls, gold) =
            (tagged.without_trees(), tagged.polls(parses), Some(self.test.to_string()));
        Ok(Some((model, Ballots { text, polls, gold, warnings: self.notes.clone(), ..ballots })))
    }
}
