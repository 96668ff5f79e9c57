//! Scores in, tree out. Nothing here knows what a word is.
//!
//! Positions count from 1, and 0 is the root. A tree is a list of heads, or of arcs, indexed by
//! the dependent, whose entry 0 means nothing.

#[cfg(test)]
mod brute_force;
mod chu_liu_edmonds;
mod eisner;
mod graph;
mod tree;

pub(crate) use chu_liu_edmonds::ChuLiuEdmonds;
pub(crate) use eisner::Eisner;
pub(crate) use graph::{ArcId, Graph};
pub(crate) use tree::{Roots, word_in_cycle};
