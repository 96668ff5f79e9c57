//! Accuracy against gold trees.
//!
//! `marks` says whether one word is right, `tally` adds up the marks of many, and `breakdown` does
//! so for each kind of word. That serves our own parsers, which keep the gold words. Any other file
//! goes through `alignment` and `counting` to an `evaluation`, and several of those to a `comparison`.

pub(crate) mod alignment;
pub(crate) mod breakdown;
mod comparison;
mod completion;
mod counting;
mod evaluation;
mod marks;
mod metric;
mod tally;

pub use comparison::{
    CompareSettings, CompareTable, ComparedSystem, ComparedSystems, LabelResult, compare,
};
pub(crate) use evaluation::tagging_accuracy;
pub use evaluation::{Evaluation, evaluate};
pub use marks::ScoreOptions;
pub(crate) use marks::{ArcMarks, GoldArc};
pub use metric::Metric;
pub use tally::Scores;
pub(crate) use tally::{Answer, Share, Tally};
