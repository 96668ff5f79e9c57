//! The ensemble (Jelínek 2016): parsers vote on arcs, and the best spanning tree wins.
//!
//! A [`Poll`] holds the members' parses of a sentence. Those with known answers are [`Lesson`]s,
//! from which a [`Weigher`] learns how far to trust each vote.

mod agreements;
mod ballots;
mod combination;
mod counts;
mod election;
mod learned;
mod marks;
mod observed;
mod outputs;
mod pairing;
mod penalties;
mod poll;
mod rates;
mod record;
mod report;
mod search;
mod seats;
mod settings;
mod slate;
mod structures;
mod suspicion;
mod tagging;
#[cfg(test)]
mod tests;
mod vote;
mod weigher;
mod writing;

pub use ballots::{Ballots, MemberName};
pub use combination::{Candidate, Combination, Vote, VotedSentence, VotedWord};
pub(crate) use observed::VoteTrace;
pub use outputs::ParserOutput;
pub use pairing::pair_by_name;
pub use penalties::Penalties;
pub(crate) use poll::{Lesson, Poll, WordKeys};
pub use rates::{Rate, RateFeature, RateFormula};
pub use report::*;
pub(crate) use seats::{members, seats};
pub use settings::{WeightSettings, Weighting};
pub(crate) use suspicion::{Suspicion, suspect};
pub(crate) use tagging::Tagged;
pub(crate) use vote::vote;
pub(crate) use weigher::{Verdict, Weigher};
pub(crate) use writing::with_trees;

use crate::decode::Roots;
use crate::parser::{Parse, Parser};
use crate::token::Token;

/// What one parser says of some sentences, or the plain vote of several.
pub(crate) fn parse(parsers: &[Parser], sentences: &[Vec<Token>], roots: Roots) -> Vec<Parse> {
    if let [only] = parsers {
        return only.parse(sentences);
    }
    let ballots: Vec<_> = parsers.iter().map(|parser| parser.parse(sentences)).collect();
    vote(&ballots.iter().map(Vec::as_slice).collect::<Vec<_>>(), roots)
}
