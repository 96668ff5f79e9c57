//! Experiments, each as a plan of small independent jobs and a summary of their outcomes.

mod comparison;
mod held_out;
mod learning_curve;
mod low_resource;
mod projection;
mod projection_summary;
mod settings;
mod sweep;
mod trainer;
mod training;
mod transfer;

use std::collections::BTreeMap;

pub use comparison::{
    ComparedSentence, Comparison, ComparisonSummary, GoldAnnotation, System, Tree,
};
pub use learning_curve::{CurvePoint, CurveSettings, CurveSummary, LearningCurve, Recommendation};
pub use projection::{Projection, ProjectionSettings};
pub use projection_summary::{ProjectedSentence, ProjectionSource, ProjectionSummary};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
pub use settings::PipelineSettings;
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

    impl Sealed for super::Comparison {}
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
    ) -> crate::Result<BTreeMap<usize, T>> {
        let unpack = |Self { job, packed }: &Self| {
            let finding = postcard::from_bytes(packed).ok().filter(|_| *job < jobs);
            Ok((*job, finding.ok_or_else(|| Self::foreign(*job))?))
        };
        outcomes.iter().map(unpack).collect()
    }

    fn foreign(job: usize) -> crate::Error {
        crate::Error::Data(format!("the outcome of job {job} is from another study"))
    }
}
