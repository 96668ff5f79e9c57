//! A network with one hidden layer, after Chen and Manning (2014).
//!
//! The input is a word or nothing in each of several slots, and some discrete features.
//!
//! ```text
//! vector(word) = the sum of the word's embeddings
//! hidden       = ReLU(Σ projections[slot] · vector(the slot's word) + Σ features[feature])
//! scores       = outputs · hidden
//! ```
//!
//! A word stays in a slot for many inputs, so each product of a projection and a vector is taken
//! once a sentence, forwards and backwards.

mod backward;
mod forward;
mod model;
mod optimizer;
#[cfg(test)]
mod tests;

pub(crate) use backward::Backward;
pub(crate) use forward::{Dropout, Forward, Input};
pub(crate) use model::{Network, Shape};
pub(crate) use optimizer::Optimizer;
