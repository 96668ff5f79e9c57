//! The ensemble (Jelínek 2016): parsers vote on arcs, and the best spanning tree wins.
//!
//! For one sentence, the members' parses ([`MemberParses`]) propose a few heads for each word
//! (`CandidateArcs`). [`VoteWeights`] gives each such arc a weight (`WeightedArcs`), and
//! Chu-Liu-Edmonds finds the tree with the most weight ([`CombinedParse`]).
//!
//! The weights are fitted on parses whose gold trees are known ([`GoldExample`]). Every weighting
//! reads the same counts of how often the members were right (`MemberStatistics`).

mod agreements;
mod ballots;
mod candidate_arcs;
mod combination;
mod counting;
mod doubts;
mod learned;
mod member_parses;
mod member_statistics;
mod penalties;
mod rates;
mod report;
mod scoring;
mod search;
mod settings;
mod structures;
mod tagging;
#[cfg(test)]
mod tests;
mod vote;
mod vote_trace;
mod vote_weights;
mod weighted_arcs;
mod writing;

pub use ballots::{Ballots, MemberName};
pub use combination::{Candidate, Combination, Vote, VotedSentence, VotedWord};
pub(crate) use doubts::{Doubts, doubt_gold_arcs};
pub(crate) use member_parses::{GoldExample, MemberParses};
pub use penalties::Penalties;
pub use rates::{Rate, RateFeature, RateFormula};
pub use report::{
    AgreementRow, EnsembleReport, EnsembleTable, FormulaResult, Gain, RateRow, Reliability,
    ReliabilityBin, Standings, TestResults, WeightingResult,
};
pub use settings::{WeightSettings, Weighting};
pub(crate) use tagging::Tagged;
pub(crate) use vote::vote;
pub(crate) use vote_trace::VoteTrace;
pub(crate) use vote_weights::{CombinedParse, VoteWeights};
pub(crate) use writing::with_trees;
