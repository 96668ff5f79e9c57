//! The one place where stages are assembled, trained, applied and saved.
//!
//! A [`Model`] has four stages: a tokenizer, taggers, a lemmatizer, and [`Parsers`] that each read
//! one tagger's tags and then vote. A [`PipelineTrainer`] trains them piece by piece, so that a study
//! can share out the work. A [`BatchReader`] cuts input of any size into batches, for the same reason.

mod batch;
mod effort;
mod file;
mod fill;
mod given_tags;
mod members;
mod model;
mod outside;
mod pairing;
mod parsers;
mod settings;
mod stream;
mod tag_survey;
mod trainer;

pub use batch::Batch;
pub use effort::Effort;
pub(crate) use model::Predictions;
pub use model::{Model, ParseOptions};
pub use outside::ParserOutput;
pub use pairing::pair_by_name;
pub(crate) use parsers::Parsers;
pub use settings::{PipelineSettings, TaggerName};
pub use stream::{BatchReader, InputFormat, StreamOptions};
pub(crate) use trainer::PipelineTrainer;
