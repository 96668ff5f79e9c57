//! What every experiment offers to whatever runs it.

use super::outcome::Outcome;
use crate::learn::Epochs;
use crate::support::error::Result;

/// An experiment. Its jobs may run in any order, anywhere, and the summary is the same.
///
/// Some jobs build on earlier ones, as parsers do on jackknifed tags. Threads that share a study
/// share that work by themselves. A process with its own copy of the study should [`Self::receive`]
/// what a job [`Self::needs`], or it does that work again.
///
/// Only Treefold implements it, so that it can grow.
pub trait Study: Sync + Sealed {
    /// What the outcomes add up to.
    type Summary;

    /// The number of jobs in the plan.
    fn jobs(&self) -> usize;

    /// The earlier jobs whose results this one builds on.
    fn needs(&self, _job: usize) -> Vec<usize> {
        Vec::new()
    }

    /// Keeps the outcome of a job that ran elsewhere, for the jobs that need it. Fails if it is from
    /// another study.
    fn receive(&self, _outcome: &Outcome) -> Result<()> {
        Ok(())
    }

    /// Runs one job, which must be below [`Self::jobs`].
    fn run(&self, job: usize) -> Outcome {
        self.run_with_progress(job, &mut |_| {})
    }

    /// Whether this job trains a `joint` parser, which takes long enough to tell of its epochs.
    fn has_epochs(&self, _job: usize) -> bool {
        false
    }

    /// Like [`Self::run`], and tells of the job's epochs if it [has them](Self::has_epochs).
    fn run_with_progress(&self, job: usize, on_epoch: &mut dyn FnMut(Epochs)) -> Outcome;

    /// Sums up any outcomes, in any order. They must come from this study, or from one that was
    /// planned with the same data and settings.
    fn summary(&self, outcomes: &[Outcome]) -> Result<Self::Summary>;

    /// Runs every job on this thread, and sums them up.
    fn run_all(&self) -> Result<Self::Summary> {
        self.summary(&(0..self.jobs()).map(|job| self.run(job)).collect::<Vec<_>>())
    }
}

/// Cannot be named outside the crate.
pub trait Sealed {}
