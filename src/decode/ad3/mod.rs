//! Non-projective trees under higher-order scores, by AD3 (Martins et al. 2013).
//!
//! That problem is NP-hard, but its factors are easy: one asks for a spanning tree, and each head
//! automaton for its best walk. AD3 solves the linear relaxation by ADMM. With `z` a factor's
//! marginals, `u` the consensus, `λ` the scaled multipliers and `ρ` the penalty, a round is
//!
//! ```text
//! z ← argmax score(z) / ρ + λ·z − ½‖z − u‖²     in each factor
//! u ← the mean of the factors' z                on each arc
//! λ ← λ − (z − u)
//! ```

mod active_set;
mod decoder;
mod factor;

pub(crate) use decoder::{Ad3, Ad3Settings};
