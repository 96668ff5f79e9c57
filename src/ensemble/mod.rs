//! The ensemble (Jelínek 2016): parsers vote on arcs, and the best spanning tree wins.

mod vote;

pub(crate) use vote::vote;

use crate::parser::{Algorithm, Member, ParserName, Variant};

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
