//! The arc-eager beam parser of Yara (Rasooli and Tetreault 2015).
//!
//! A derivation's score is the sum of its moves' scores. All derivations of a sentence are equally
//! long, so the beam compares them move by move (Zhang and Clark 2008).

mod model;
mod search;
mod trainer;

pub(crate) use model::BeamParser;
