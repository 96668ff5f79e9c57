//! Graph-based parsers (McDonald et al. 2005): a tree's score is the sum of its parts' scores.
//!
//! The parts are arcs and, at higher orders, steps of head automata. A sentence is pruned to a few
//! heads a word, its parts are scored by a linear model, a decoder finds the best tree, and a
//! labeller names its arcs.

mod arc_features;
mod hyperparameters;
mod keys;
mod model;
mod pruner;
mod search;
mod step_features;
mod templates;
mod trainer;

pub(super) use hyperparameters::Hyperparameters;
pub(super) use model::GraphParser;
