//! From text to sentences of words, as a treebank divides them.
//!
//! Three classifiers decide in turn where tokens end (`boundaries`), which tokens stand for several
//! words (`multiword`), and where sentences end (`sentences`). Unicode's rules (UAX 29) are their
//! prior, so they follow those until a treebank teaches them otherwise. A [`Splitter`] feeds them a
//! text of any length, a paragraph at a time.

mod boundaries;
mod lexicon;
mod model;
mod multiword;
mod sentences;
mod spacing;
mod splitter;
#[cfg(test)]
mod tests;
mod text;
mod trainer;

pub(crate) use model::Tokenizer;
pub(crate) use splitter::Splitter;
pub use splitter::TextLayout;
