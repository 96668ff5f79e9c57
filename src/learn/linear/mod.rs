//! Linear models over hashed features.

mod learner;
mod weights;

pub(crate) use learner::Learner;
pub(crate) use weights::{Feature, Weights};
