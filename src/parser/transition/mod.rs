//! Parsers that build a tree by a sequence of moves.
//!
//! A transition system says which moves there are, its oracle says which are right, and a
//! classifier scores them. None of the three knows how the others work: each parser joins them.

mod arc_eager;
mod features;
mod greedy;
mod moves;
mod pseudo_projective;
mod tree;

pub(super) use greedy::Greedy;
