//! Who sits in the ensemble, and whose tags each one reads.

use crate::parser::{Algorithm, Member, ParserName, Variant};
use crate::tagger::TaggerKind::{self, Perceptron, PerceptronReversed, Tnt};

/// The earlier member wins a tie in the plain vote. Members that work alike read different taggers,
/// so that they err differently.
const SEATS: &[(Member, TaggerKind)] = &[
    (Member(Algorithm::SecondOrder, Variant::Plain), PerceptronReversed),
    (Member(Algorithm::Beam, Variant::Plain), Perceptron),
    (Member(Algorithm::Neural, Variant::Plain), PerceptronReversed),
    (Member(Algorithm::ThirdOrder, Variant::Plain), Perceptron),
    (Member(Algorithm::Greedy, Variant::Plain), Perceptron),
    (Member(Algorithm::Greedy, Variant::Reversed), PerceptronReversed),
    (Member(Algorithm::FirstOrder, Variant::Projective), Perceptron),
    (Member(Algorithm::FirstOrder, Variant::Plain), Tnt),
    (Member(Algorithm::Beam, Variant::Reversed), PerceptronReversed),
];

/// Sweeps and transfer use so many of the seats. Stored sweeps can only be resumed with the same.
const SEATS_IN_SWEEPS: usize = 8;

/// What must be trained for the named parser, and which tagger suits each.
pub(crate) fn seats(name: ParserName) -> Vec<(Member, TaggerKind)> {
    let alone = |algorithm| vec![(Member(algorithm, Variant::Plain), Perceptron)];
    name.algorithm().map_or_else(|| SEATS.to_vec(), alone)
}

/// What must be trained for the named parser, in a study that has one tagging.
pub(crate) fn members(name: ParserName) -> Vec<Member> {
    seats(name).into_iter().take(SEATS_IN_SWEEPS).map(|(member, _)| member).collect()
}
