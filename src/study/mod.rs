//! Experiments, each as a plan of small independent jobs and a summary of their outcomes.

mod audit;
mod committee;
mod comparison;
mod cross_parsing;
mod folds;
mod held_out;
mod learning_curve;
mod low_resource;
mod projection;
mod projection_summary;
mod settings;
mod sweep;
mod training;
mod transfer;

pub use audit::{Audit, AuditSummary, Suspect};
pub use comparison::{
    ComparedSentence, Comparison, ComparisonSummary, GoldAnnotation, System, Tree,
};
pub use cross_parsing::CrossParsing;
pub use learning_curve::{CurvePoint, CurveSettings, CurveSummary, LearningCurve, Recommendation};
pub use projection::{Projection, ProjectionSettings};
pub use projection_summary::{ProjectedSentence, ProjectionSource, ProjectionSummary};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
pub use settings::{PipelineSettings, TaggerName};
pub use sweep::*;
pub use training::Training;
pub use transfer::{
    CrossProjection, CrossProjectionSummary, Transfer, TransferColumn, TransferLanguage,
    TransferResults, TransferSettings, TransferSummary, TransferTable,
};

/// An experiment. Its jobs may run in any order, anywhere, and the summary is the same.
///
/// Only Treefold implements it, so that it can grow.
pub trait Study: Sync + sealed::Sealed {
    /// What the outcomes add up to.
    type Summary;

    /// The number of jobs in the plan.
    fn jobs(&self) -> usize;

    /// Runs one job, which must be below [`Self::jobs`].
    fn run(&self, job: usize) -> Outcome;

    /// Sums up any outcomes, in any order. They must come from this study, or from one that was
    /// planned with the same data and settings.
    fn summary(&self, outcomes: &[Outcome]) -> crate::Result<Self::Summary>;

    /// Runs every job on this thread, and sums them up.
    fn run_all(&self) -> crate::Result<Self::Summary> {
        self.summary(&(0..self.jobs()).map(|job| self.run(job)).collect::<Vec<_>>())
    }
}

mod sealed {
    pub trait Sealed {}

    impl Sealed for super::Audit {}
    impl Sealed for super::Comparison {}
    impl Sealed for super::CrossParsing {}
    impl Sealed for super::CrossProjection {}
    impl Sealed for super::LearningCurve {}
    impl Sealed for super::Projection {}
    impl Sealed for super::Sweep {}
    impl Sealed for super::Training {}
    impl Sealed for super::Transfer {}
}

/// What one job found, packed for the trip between workers. It is not a storage format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    job: usize,
    #[serde(with = "serde_bytes")]
    packed: Vec<u8>,
}

impl Outcome {
    /// The job that this is the outcome of.
    pub fn job(&self) -> usize {
        self.job
    }

    fn pack(job: usize, finding: &impl Serialize) -> Self {
        Self { job, packed: postcard::to_allocvec(finding).expect("a finding is plain data") }
    }

    /// The findings in order of job, once each.
    fn unpack<T: DeserializeOwned>(
        outcomes: &[Self],
        jobs: usize,
    ) -> crate::Result<Vec<(usize, T)>> {
        let done = Self::by_job(outcomes, jobs)?.into_iter().flatten();
        done.map(|outcome| Ok((outcome.job, outcome.finding()?))).collect()
    }

    /// One outcome of each job in order, if every job has one.
    fn complete(outcomes: &[Self], jobs: usize) -> crate::Result<Option<Vec<&Self>>> {
        Ok(Self::by_job(outcomes, jobs)?.into_iter().collect())
    }

    fn by_job(outcomes: &[Self], jobs: usize) -> crate::Result<Vec<Option<&Self>>> {
        let mut by_job = vec![None; jobs];
        for outcome in outcomes {
            *by_job.get_mut(outcome.job).ok_or_else(|| Self::foreign(outcome.job))? = Some(outcome);
        }
        Ok(by_job)
    }

    fn finding<T: DeserializeOwned>(&self) -> crate::Result<T> {
        postcard::from_bytes(&self.packed).map_err(|_| Self::foreign(self.job))
    }

    fn foreign(job: usize) -> crate::Error {
        crate::Error::Data(format!("the outcome of job {job} is from another study"))
    }
}
