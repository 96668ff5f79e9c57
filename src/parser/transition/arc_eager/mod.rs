//! The arc-eager system (Nivre 2003), with the root after the last word.
//!
//! A configuration is a stack, a buffer and the arcs so far. With `s` the top and `b` the front:
//!
//! ```text
//! shift    σ,   b|β  ⇒  σ|b,   β
//! reduce   σ|s, β    ⇒  σ,     β      if s has a head
//! left     σ|s, b|β  ⇒  σ,     b|β    adds b→s, if s has none
//! right    σ|s, b|β  ⇒  σ|s|b, β      adds s→b
//! ```

mod configuration;
mod derivation;
mod exercise;
mod moves;
#[cfg(test)]
mod tests;

pub(super) use configuration::{Configuration, Stacks};
pub(crate) use derivation::Transition;
pub(super) use derivation::{derive, derive_observed};
pub(crate) use exercise::{JudgedMoves, judge_moves};
pub(crate) use moves::Move;
