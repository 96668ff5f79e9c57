//! Hashed weights, updates and averaging. Nothing here knows what a tree is.

mod learner;
mod weights;

pub(crate) use learner::Learner;
pub(crate) use weights::{Feature, LANES, Weights, is_moderate};
