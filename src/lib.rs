//! Trains taggers and dependency parsers on small treebanks, in seconds.
//!
//! Read a [`Treebank`], plan a [`Study`], and run its jobs wherever you like. The same data,
//! settings and seed give the same result on every platform.
//!
//! ```
//! use treefold::{PipelineSettings, Study, TrainTags, Training, Treebank};
//!
//! let text = "1\tBirds\tbird\tNOUN\t_\t_\t2\tnsubj\t_\t_\n2\tsing\tsing\tVERB\t_\t_\t0\troot\t_\t_\n";
//! let treebank = Treebank::read("birds.conllu", text.as_bytes())?;
//!
//! let mut settings = PipelineSettings::default();
//! settings.tags = TrainTags::Gold;
//! let model = Training::new(&treebank, &settings)?.run_all()?.expect("every job has run");
//!
//! let parsed = model.parse(&treebank);
//! assert_eq!(parsed.sentences()[0].words()[0].deprel(), "nsubj");
//! # Ok::<(), treefold::Error>(())
//! ```

// Unit tests run natively. The browsers run tests/wasm.rs.
#![cfg(not(all(test, target_arch = "wasm32")))]

#[cfg(any(test, feature = "wasm"))]
mod browse;
mod decode;
mod ensemble;
mod envelope;
mod error;
mod export;
mod gzip;
mod hash;
mod jackknife;
mod learn;
mod model;
mod names;
mod observer;
mod order;
mod parser;
mod projection;
mod random;
mod score;
mod statistics;
mod study;
mod tagger;
#[cfg(test)]
mod testing;
mod token;
// Only the bindings ask for traces, but the tests check them natively.
#[cfg_attr(not(feature = "wasm"), allow(dead_code, unused_imports))]
mod trace;
mod treebank;
mod unicode;
#[cfg(feature = "wasm")]
mod wasm;

pub use ensemble::{
    AgreementRow, Ballots, Candidate, Combination, EnsembleReport, EnsembleTable, FormulaResult,
    Gain, MemberName, ParserOutput, Penalties, Rate, RateFeature, RateFormula, RateRow,
    Reliability, ReliabilityBin, Standings, TestResults, Vote, VotedSentence, VotedWord,
    WeightSettings, Weighting, WeightingResult, pair_by_name,
};
pub use error::{Error, Result};
pub use export::Table;
pub use jackknife::{TrainTags, jackknife};
pub use model::{Model, ParseOptions};
pub use parser::ParserName;
pub use projection::ParallelText;
pub use random::DEFAULT_SEED;
pub use score::{ScoreOptions, Scores, evaluate};
pub use study::*;
pub use token::Layer;
pub use treebank::{Content, Diagnostic, Report, Role, Sentence, Severity, Splits, Treebank, Word};

/// The README's Rust example runs as a test.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
