//! Linear models over hashed features.

mod learner;
mod maxent;
mod storing;
mod weights;

pub(crate) use learner::Learner;
pub(crate) use maxent::{Candidates, Examples, Schedule};
pub(crate) use weights::{Feature, Weights};
