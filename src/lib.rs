//! Learns tokenizers, taggers, lemmatizers and dependency parsers from small treebanks.
//!
//! Read a [`Treebank`], and train a [`Model`] on it. Or plan a [`Study`], and run its jobs wherever
//! you like. The same data, settings and seed give the same result on every platform.
//!
//! ```
//! use treefold::{Model, PipelineSettings, Treebank};
//!
//! let text = "1\tBirds\tbird\tNOUN\t_\t_\t2\tnsubj\t_\t_\n2\tsing\tsing\tVERB\t_\t_\t0\troot\t_\t_\n";
//! let treebank = Treebank::read("birds.conllu", text.as_bytes())?;
//! let model = Model::train(&treebank, &PipelineSettings::default())?;
//!
//! let parsed = model.parse_text("Birds sing");
//! assert_eq!(parsed.sentences()[0].words()[0].deprel(), "nsubj");
//! # Ok::<(), treefold::Error>(())
//! ```

// Unit tests run natively. The browsers run tests/wasm.rs.
#![cfg(not(all(test, target_arch = "wasm32")))]

// docs/architecture.md lists these in the order in which they may use each other.
mod decode;
mod ensemble;
mod jackknife;
mod learn;
mod lemmatizer;
mod parser;
mod pipeline;
mod projection;
mod score;
mod study;
mod support;
mod tagger;
mod tokenizer;
mod treebank;
mod word;

// What the page shows. These are public for the bindings' sake, and may change in any release.
#[doc(hidden)]
pub mod annotation;
#[doc(hidden)]
pub mod browse;
#[doc(hidden)]
pub mod trace;

#[cfg(feature = "wasm")]
mod wasm;

pub use ensemble::{
    AgreementRow, Ballots, Candidate, Combination, EnsembleReport, EnsembleTable, FormulaResult,
    Gain, MemberName, Penalties, Rate, RateFeature, RateFormula, RateRow, Reliability,
    ReliabilityBin, Standings, TestResults, Vote, VotedSentence, VotedWord, WeightSettings,
    Weighting, WeightingResult,
};
pub use jackknife::{TrainTags, jackknife};
pub use learn::Epochs;
pub use parser::ParserName;
pub use pipeline::{
    Batch, BatchReader, Effort, InputFormat, Model, ParseOptions, ParserOutput, PipelineSettings,
    StreamOptions, TaggerName, pair_by_name,
};
pub use projection::ParallelText;
pub use score::{
    CompareSettings, CompareTable, ComparedSystem, ComparedSystems, Evaluation, LabelResult,
    Metric, ScoreOptions, Scores, compare, evaluate,
};
pub use study::{
    Audit, AuditSummary, ComparedSentence, Comparison, ComparisonSummary, Correlation,
    CrossParsing, CrossProjection, CrossProjectionSummary, CurvePoint, CurveSettings, CurveSummary,
    Difference, GoldAnnotation, LearningCurve, Outcome, ParserCurve, ParserCurvePoint,
    ParserCurveSettings, ParserCurveSummary, PickMean, PickRule, ProjectedSentence, Projection,
    ProjectionSettings, ProjectionSource, ProjectionSummary, Recommendation, Study, Suspect, Sweep,
    SweepData, SweepPick, SweepPoint, SweepPreset, SweepSelection, SweepSettings, SweepSummary,
    SweepTable, SweptTreebank, System, TestTags, Training, Transfer, TransferColumn,
    TransferLanguage, TransferResults, TransferSettings, TransferSummary, TransferTable, Tree,
};
pub use support::error::{Error, Result};
pub use support::random::DEFAULT_SEED;
pub use support::statistics::PairedDifference;
pub use support::table::Table;
pub use tokenizer::TextLayout;
pub use treebank::{
    Attributes, Comment, Content, Diagnostic, EmptyNode, Inventory, MultiwordToken, Report, Role,
    Sentence, Severity, Slip, SlipKind, Splits, Treebank, ValueCount, Word,
};
pub use word::Layer;

// Only the bindings use these.
#[doc(hidden)]
pub use {
    score::breakdown::{
        AlignedSentence, Annotation, ErrorAnalysis, align_sentences, analyse_errors,
    },
    treebank::{excerpt, running_text},
};

/// The README's Rust example runs as a test.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
