//! The ensemble (Jelínek 2016): parsers vote on arcs, and the best spanning tree wins.

mod vote;

pub(crate) use vote::vote;

use crate::decode::Roots;
use crate::parser::{Algorithm, Member, Parse, Parser, ParserName, Variant};
use crate::token::Token;

/// Strongest first on development data, since the earlier member wins a tie.
const MEMBERS: &[Member] = &[
    Member(Algorithm::SecondOrder, Variant::Plain),
    Member(Algorithm::Beam, Variant::Plain),
    Member(Algorithm::Neural, Variant::Plain),
    Member(Algorithm::ThirdOrder, Variant::Plain),
    Member(Algorithm::Greedy, Variant::Plain),
    Member(Algorithm::Greedy, Variant::Reversed),
    Member(Algorithm::FirstOrder, Variant::Projective),
    Member(Algorithm::FirstOrder, Variant::Plain),
];

/// What must be trained for the named parser.
pub(crate) fn members(name: ParserName) -> Vec<Member> {
    name.algorithm()
        .map_or_else(|| MEMBERS.to_vec(), |algorithm| vec![Member(algorithm, Variant::Plain)])
}

/// What one parser says of some sentences, or the vote of several.
pub(crate) fn parse(parsers: &[Parser], sentences: &[Vec<Token>], roots: Roots) -> Vec<Parse> {
    if let [only] = parsers {
        return only.parse(sentences);
    }
    let ballots: Vec<_> = parsers.iter().map(|parser| parser.parse(sentences)).collect();
    vote(&ballots.iter().map(Vec::as_slice).collect::<Vec<_>>(), roots)
}
