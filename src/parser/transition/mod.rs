//! Parsers that build a tree by a sequence of moves.
//!
//! A transition system says which moves there are, its oracle says which are right, and a
//! classifier scores them. None of the three knows how the others work: each parser joins them.

mod arc_eager;
mod beam;
mod constraints;
mod features;
mod greedy;
mod moves;
mod neural;
mod pseudo_projective;
mod swap;
#[cfg(test)]
pub(super) mod testing;

pub(crate) use arc_eager::{JudgedMoves, Move, Transition, judge_moves};
pub(super) use beam::BeamParser;
pub(super) use greedy::GreedyParser;
pub(super) use neural::NeuralParser;
