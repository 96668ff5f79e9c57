//! Dependency parsers, behind one interface.
//!
//! Every list here is indexed by position: words count from 1, and entry 0 stands for the root.

mod blanks;
mod given_arcs;
mod graph;
mod joint;
mod labeller;
mod labels;
mod long_sentences;
mod parse;
mod registry;
mod span;
mod template;
mod training_set;
mod transition;
mod tree;
mod vocabulary;

pub(crate) use given_arcs::GivenArcs;
pub(crate) use labels::LabelSet;
pub(crate) use parse::{Label, Likeliest, Parse};
pub use registry::ParserName;
pub(crate) use registry::{Algorithm, Parser, ParserKind, Variant};
pub(crate) use training_set::GoldTrees;
pub(crate) use transition::{JudgedMoves, Move, Transition, judge_moves};
