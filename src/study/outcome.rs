//! A job's result, on its way from a worker to the summary.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::support::error::{Error, Result};

/// What one job found, packed for the trip between workers. It is not a storage format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub(super) job: usize,
    #[serde(with = "serde_bytes")]
    packed: Vec<u8>,
}

impl Outcome {
    /// The job that this is the outcome of.
    pub fn job(&self) -> usize {
        self.job
    }

    pub(super) fn pack(job: usize, result: &impl Serialize) -> Self {
        Self { job, packed: postcard::to_allocvec(result).expect("a result is plain data") }
    }

    /// The results in order of job, once each.
    pub(super) fn unpack<T: DeserializeOwned>(
        outcomes: &[Self],
        jobs: usize,
    ) -> Result<Vec<(usize, T)>> {
        let done = Self::by_job(outcomes, jobs)?.into_iter().flatten();
        done.map(|outcome| Ok((outcome.job, outcome.result()?))).collect()
    }

    /// One outcome of each job in order, if every job has one.
    pub(super) fn complete(outcomes: &[Self], jobs: usize) -> Result<Option<Vec<&Self>>> {
        Ok(Self::by_job(outcomes, jobs)?.into_iter().collect())
    }

    /// Each job's outcome, if it has one.
    pub(super) fn by_job(outcomes: &[Self], jobs: usize) -> Result<Vec<Option<&Self>>> {
        let mut by_job = vec![None; jobs];
        for outcome in outcomes {
            *by_job.get_mut(outcome.job).ok_or_else(|| Self::foreign(outcome.job))? = Some(outcome);
        }
        Ok(by_job)
    }

    pub(super) fn result<T: DeserializeOwned>(&self) -> Result<T> {
        postcard::from_bytes(&self.packed).map_err(|_| Self::foreign(self.job))
    }

    pub(super) fn foreign(job: usize) -> Error {
        Error::Data(format!("the outcome of job {job} is from another study"))
    }
}
