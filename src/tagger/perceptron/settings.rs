//! The choices that tagging must share with training. A model stores them.

use serde::{Deserialize, Serialize};

/// The meaning of the weights. A change to any feature, or to a constant of the lexicon or the
/// candidates, needs a new variant: only append.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) enum Scheme {
    First,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Settings {
    pub(super) scheme: Scheme,
    pub(super) reversed: bool,
    /// The most tags that a word may choose from.
    pub(super) candidates: u8,
    /// A candidate has at least this share of the probability of the likeliest.
    pub(super) least_ratio: f32,
    /// The score that a candidate starts with, for each doubling of its probability.
    pub(super) prior_weight: f32,
    /// The most paths that the search keeps.
    pub(super) beam: u8,
    /// The search drops a path that is this far behind the best.
    pub(super) beam_threshold: f32,
}
