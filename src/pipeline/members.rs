//! The members of the ensemble, and whose tags each one reads. A new parser is registered here.

use super::settings::{PipelineSettings, TaggerName};
use crate::parser::{Algorithm, ParserKind, ParserName, Variant};
use crate::support::error::{Error, Result};
use crate::tagger::TaggerKind::{self, Perceptron, PerceptronReversed, Tnt};

/// The counterparts of Jelínek's parsers, which sit where no effort chooses.
///
/// The earlier member wins a tie in the plain vote. Members that work alike read different taggers,
/// so that they err differently.
const ENSEMBLE: &[(ParserKind, TaggerKind)] = &[
    (ParserKind(Algorithm::SecondOrder, Variant::Plain), PerceptronReversed),
    (ParserKind(Algorithm::Beam, Variant::Plain), Perceptron),
    (ParserKind(Algorithm::Neural, Variant::Plain), PerceptronReversed),
    (ParserKind(Algorithm::ThirdOrder, Variant::Plain), Perceptron),
    (ParserKind(Algorithm::Greedy, Variant::Plain), Perceptron),
    (ParserKind(Algorithm::Greedy, Variant::Reversed), PerceptronReversed),
    (ParserKind(Algorithm::FirstOrder, Variant::Projective), Perceptron),
    (ParserKind(Algorithm::FirstOrder, Variant::Plain), Tnt),
    (ParserKind(Algorithm::Beam, Variant::Reversed), PerceptronReversed),
];

/// Members that are not in the paper, and sit only if they are named.
const ON_REQUEST: &[(ParserKind, TaggerKind)] =
    &[(ParserKind(Algorithm::Joint, Variant::Plain), Perceptron)];

/// What must be trained for the named parser, and which tagger suits each.
pub(super) fn members_of(name: ParserName) -> Vec<(ParserKind, TaggerKind)> {
    let alone = |algorithm| vec![(ParserKind(algorithm, Variant::Plain), Perceptron)];
    name.algorithm().map_or_else(|| ENSEMBLE.to_vec(), alone)
}

/// The members that the settings ask for, each with the tagger that they give it.
pub(super) fn chosen_members(settings: &PipelineSettings) -> Result<Vec<(ParserKind, TaggerKind)>> {
    let PipelineSettings { parser, members, .. } = settings;
    if !members.is_empty() && *parser != ParserName::Ensemble
        || members.contains(&ParserName::Ensemble)
    {
        return Err(Error::Setting(
            "only the ensemble has members, and they are single parsers".into(),
        ));
    }
    let is_wanted = |ParserKind(algorithm, _)| {
        members.is_empty() || members.iter().any(|name| name.algorithm() == Some(algorithm))
    };
    let tagger = |preferred| match settings.tagger {
        _ if settings.paper => Tnt,
        TaggerName::Tnt => Tnt,
        TaggerName::Perceptron => Perceptron,
        TaggerName::All => preferred,
    };
    let on_request = ON_REQUEST.iter().copied().filter(|_| !members.is_empty());
    let wanted = match settings.choosing_effort() {
        Some(effort) => effort.members().to_vec(),
        None => {
            on_request.chain(members_of(*parser)).filter(|&(kind, _)| is_wanted(kind)).collect()
        }
    };
    Ok(wanted.into_iter().map(|(kind, preferred)| (kind, tagger(preferred))).collect())
}
