//! A network that tags and parses at once, after Dozat and Manning (2017).
//!
//! ```text
//! x       = the sum of the embeddings of a word's form, affixes, shape, and predicted tags and features
//! r       = two BiLSTM layers over the sentence's x, the second added to the first
//! arc     = (dependent(r_d) U + u) · head(r_h) + what d and h expect of the span between them
//! label   = an affine layer on dependent'(r_d), head'(r_h) + length[h − d], and their product
//! UPOS    = an affine layer on r, plus a learnt trust in the tagger's UPOS
//! ```
//!
//! The loss is the sum of three cross-entropies, over whatever is annotated, and Chu-Liu-Edmonds finds
//! the tree. The tags that it reads are jackknifed like any parser's, so it learns when to correct them.

mod arcs;
mod encoder;
mod inputs;
mod labels;
mod model;
mod network;
mod roles;
#[cfg(test)]
mod tests;
mod trainer;

pub(super) use model::JointParser;
