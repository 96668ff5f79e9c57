//! Parsers that build a tree by a sequence of moves.
//!
//! A transition system says which moves there are, its oracle says which are right, and a
//! classifier scores them. None of the three knows how the others work: each parser joins them.

mod arc_eager;
mod beam;
mod features;
mod greedy;
mod measure;
mod moves;
mod network;
mod neural;
mod pseudo_projective;
mod swap;
#[cfg(test)]
mod testing;
mod tree;

pub(crate) use arc_eager::Transition;
pub(super) use beam::Beam;
pub(super) use greedy::Greedy;
pub(super) use neural::Neural;
pub(super) use tree::Tree;
