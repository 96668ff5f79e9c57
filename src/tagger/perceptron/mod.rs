//! An averaged structured perceptron (Collins 2002) that scores a tag by its parts.
//!
//! A tag's parts are its UPOS, XPOS and features. A lexicon proposes a few candidate tags for each
//! word, and a beam search finds the sequence with the highest score.

mod beam;
mod candidates;
mod counts;
mod features;
mod hashing;
mod lexicon;
mod model;
mod parts;
mod settings;
mod spelling;
#[cfg(test)]
mod tests;
mod trainer;
mod word_type;

pub(super) use model::Perceptron;
