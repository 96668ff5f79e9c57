//! Accuracy against gold trees.
//!
//! `marks` says whether one word is right, `tally` adds up the marks of many, and `breakdown` does
//! so for each kind of word.

pub(crate) mod alignment;
pub(crate) mod breakdown;
mod evaluation;
mod marks;
mod tally;

pub use evaluation::evaluate;
pub(crate) use evaluation::tagging_accuracy;
pub use marks::ScoreOptions;
pub(crate) use marks::{ArcMarks, GoldArc};
pub use tally::Scores;
pub(crate) use tally::{Answer, Share, Tally};
