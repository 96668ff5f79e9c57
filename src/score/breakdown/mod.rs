//! Where a system's errors lie: its accuracy on each kind of word, and what it confuses.

mod analysis;
mod groups;
mod words;

pub use analysis::{ErrorAnalysis, analyse_errors};
pub use words::Annotation;
