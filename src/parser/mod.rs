//! Dependency parsers, behind one interface.
//!
//! Every list here is indexed by position: words count from 1, and entry 0 stands for the root.

mod graph;
mod kind;
mod labeller;
mod labels;
mod name;
mod pieces;
mod template;
mod training_set;
mod transition;

pub(crate) use kind::{Algorithm, Parser, ParserKind, Variant};
pub(crate) use labels::{Label, LabelSet};
pub use name::ParserName;
use serde::{Deserialize, Serialize};
pub(crate) use training_set::{GoldTrees, TrainingSet};
pub(crate) use transition::Transition;

/// A parser's answer for one sentence. It is always a tree.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Parse {
    pub(crate) heads: Vec<u32>,
    pub(crate) labels: Vec<Label>,
    /// How much better each arc scored than its best rival, on the parser's own scale. It is
    /// finite, and negative where the rival lost only for the sake of the whole tree.
    pub(crate) margins: Vec<f32>,
}
