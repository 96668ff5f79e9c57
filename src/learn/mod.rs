//! Models and their training. Nothing here knows what a tree is.

mod epoch;
pub(crate) mod linear;
pub(crate) mod network;
mod numbers;

pub use epoch::Epochs;
pub(crate) use epoch::OnEpoch;
pub(crate) use numbers::{LANES, is_moderate};
