//! Where a system's errors lie: its accuracy on each kind of word, and what it confuses.

mod aligned;
mod analysis;
mod groups;
mod words;

pub use aligned::{AlignedSentence, align_sentences};
pub use analysis::{ErrorAnalysis, analyse_errors};
pub use words::Annotation;
