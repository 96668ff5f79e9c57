//! The swap system (Nivre 2009): arc-standard, and a move that reorders words so that arcs may cross.
//!
//! ```text
//! shift    σ,     b|β  ⇒  σ|b, β
//! swap     σ|r|s, β    ⇒  σ|s, r|β    if r comes before s in the sentence
//! left     σ|r|s, β    ⇒  σ|s, β      adds s→r
//! right    σ|r|s, β    ⇒  σ|r, β      adds r→s
//! ```

mod configuration;
mod moves;
mod oracle;
#[cfg(test)]
mod tests;

pub(super) use configuration::Configuration;
pub(super) use moves::Move;
pub(super) use oracle::LazyOracle;
