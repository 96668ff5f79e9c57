//! The swap system (Nivre 2009): arc-standard, and a move that reorders words so that arcs may cross.

mod configuration;
mod moves;
mod oracle;
#[cfg(test)]
mod tests;

pub(super) use configuration::Configuration;
pub(super) use moves::Move;
pub(super) use oracle::LazyOracle;
