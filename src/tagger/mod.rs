//! Part-of-speech taggers, and the tagged text that they learn from.

mod corpus;
mod perceptron;
mod registry;
mod tnt;

pub(crate) use corpus::TaggedCorpus;
pub(crate) use registry::{Tagger, TaggerKind, TrainedTagger};
pub(crate) use tnt::{Tnt, ViterbiEvent};
