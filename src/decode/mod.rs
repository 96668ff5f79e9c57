//! Scores in, tree out. Nothing here knows what a word is.
//!
//! Positions count from 1, and 0 is the root. A tree is a list of heads, or of arcs, indexed by
//! the dependent, whose entry 0 is 0.

mod ad3;
mod automata;
#[cfg(test)]
mod brute_force;
mod chart;
mod chu_liu_edmonds;
mod eisner;
mod graph;
mod hill_climb;

pub(crate) use ad3::{Ad3, Ad3Settings};
pub(crate) use automata::{Automata, Automaton, Problem, Step};
pub(crate) use chart::Chart;
pub(crate) use chu_liu_edmonds::{ChuLiuEdmonds, SpanningEvent};
pub(crate) use eisner::Eisner;
pub(crate) use graph::{ArcId, Graph, margin};
pub(crate) use hill_climb::HillClimb;
