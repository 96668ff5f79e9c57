//! The ensemble (Jelínek 2016): parsers vote on arcs, and the best spanning tree wins.
//!
//! A [`MemberParses`] holds the members' parses of a sentence. Those with known answers are [`GoldExample`]s,
//! from which a [`VoteWeights`] learns how far to trust each vote.

mod agreements;
mod ballots;
mod candidate_arcs;
mod combination;
mod counts;
mod learned;
mod member_parses;
mod member_statistics;
mod observed;
mod penalties;
mod rates;
mod report;
mod scoring;
mod search;
mod settings;
mod structures;
mod suspicion;
mod tagging;
#[cfg(test)]
mod tests;
mod vote;
mod vote_weights;
mod weighted_arcs;
mod writing;

pub use ballots::{Ballots, MemberName};
pub use combination::{Candidate, Combination, Vote, VotedSentence, VotedWord};
pub(crate) use member_parses::{GoldExample, MemberParses, WordKeys};
pub(crate) use observed::VoteTrace;
pub use penalties::Penalties;
pub use rates::{Rate, RateFeature, RateFormula};
pub use report::{
    AgreementRow, EnsembleReport, EnsembleTable, FormulaResult, Gain, RateRow, Reliability,
    ReliabilityBin, Standings, TestResults, WeightingResult,
};
pub use settings::{WeightSettings, Weighting};
pub(crate) use suspicion::{Suspicion, suspect};
pub(crate) use tagging::Tagged;
pub(crate) use vote::vote;
pub(crate) use vote_weights::{CombinedParse, VoteWeights};
pub(crate) use writing::with_trees;
