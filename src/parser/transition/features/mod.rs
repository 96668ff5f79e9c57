//! The features of an arc-eager configuration. Each owns a vector of weights, one for each move.

mod compiled;
mod context;
mod extractor;
mod tag_dropout;
mod templates;

pub(super) use context::IndexedSentence;
pub(super) use extractor::{Extractor, PairCache, Templates};
pub(super) use tag_dropout::drop_tags;
