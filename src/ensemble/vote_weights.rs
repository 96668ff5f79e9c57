//! A fitted weighting: from the members' parses to one tree.

use serde::{Deserialize, Serialize};

use super::candidate_arcs::{CandidateArcs, ExampleArcs, Members};
use super::learned::{Calibration, Learned, Pooled};
use super::member_parses::{GoldExample, MemberParses};
use super::member_statistics::MemberStatistics;
use super::penalties::Penalties;
use super::rates::RateFormula;
use super::search::Search;
use super::settings::{WeightSettings, Weighting};
use super::weighted_arcs::{WeightedArc, WeightedArcs, WeightedLabel};
use crate::parser::Parse;
use crate::support::error::{Error, Result};
use crate::support::heads::Roots;
use crate::support::random::Seed;

/// In the plain vote each member weighs this much less than the one before, to break ties.
const TIE_BREAK: f32 = 1.0 / 1024.0;

/// A [`Weighting`] once it is fitted. Models store the variants by position: only append.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Method {
    Vote,
    Rates(RateFormula),
    Agreements,
    Learned(Learned, Calibration),
    Pooled(Pooled, Calibration),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct VoteWeights {
    pub(super) members: Members,
    roots: Roots,
    pub(super) method: Method,
    pub(super) statistics: MemberStatistics,
    pub(super) penalties: Option<Penalties>,
}

/// The ensemble's answer for one sentence.
pub(crate) struct CombinedParse {
    pub(crate) parse: Parse,
    /// By position, the probability that the head is right. Only the learned weighting has them.
    pub(crate) confidences: Option<Vec<f32>>,
}

impl VoteWeights {
    pub(crate) const MOST_MEMBERS: usize = Members::MOST;

    /// The plain vote of so many members.
    pub(crate) fn plain(members: usize, roots: Roots) -> Self {
        Self {
            members: Members::all(members),
            roots,
            method: Method::Vote,
            statistics: MemberStatistics::default(),
            penalties: None,
        }
    }

    /// Learns weights from `examples`. The others only calibrate the confidences, and may be none.
    pub(super) fn fit(
        examples: &[GoldExample],
        calibration_examples: &[GoldExample],
        mut members: Members,
        roots: Roots,
        settings: &WeightSettings,
    ) -> Self {
        let mut example_arcs = ExampleArcs::all(examples, members, roots);
        let method = match settings.weighting {
            Weighting::Vote => return Self { members, ..Self::plain(1, roots) },
            Weighting::Rates if settings.rates.is_empty() => {
                let search = Search::new(&example_arcs);
                let (formula, kept) = search.climb(&search.grid(members), members);
                (members, example_arcs) = (kept, ExampleArcs::all(examples, kept, roots));
                Method::Rates(formula)
            }
            Weighting::Rates => Method::Rates(RateFormula {
                rates: settings.rates.clone(),
                exponent: settings.exponent,
            }),
            Weighting::Agreements => Method::Agreements,
            Weighting::Learned if example_arcs.iter().any(|it| it.candidates.can_be_pooled()) => {
                Method::Pooled(
                    Pooled::fit(&example_arcs, Seed::new(settings.seed)),
                    Calibration::default(),
                )
            }
            Weighting::Learned => Method::Learned(
                Learned::fit(&example_arcs, members, Seed::new(settings.seed)),
                Calibration::default(),
            ),
        };
        let penalties = settings.penalties.then(|| Penalties::learn(&example_arcs));
        Self { members, roots, method, statistics: MemberStatistics::of(&example_arcs), penalties }
            .calibrated(calibration_examples)
    }

    fn calibrated(mut self, calibration_examples: &[GoldExample]) -> Self {
        let calibration_examples = calibration_examples.iter().filter(|_| self.has_confidences());
        let arcs: Vec<_> = calibration_examples
            .flat_map(|example| self.combine(&example.parses).marked(example))
            .collect();
        if let Method::Learned(_, calibration) | Method::Pooled(_, calibration) = &mut self.method {
            *calibration = Calibration::fit(&arcs);
        }
        self
    }

    pub(crate) fn require_confidences_if(&self, are_wanted: bool) -> Result<()> {
        if are_wanted && !self.has_confidences() {
            let cause = "there are no confidences: only an ensemble with learned weights has them, \
                         and it needs two different training trees or more";
            return Err(Error::Setting(cause.into()));
        }
        Ok(())
    }

    fn has_confidences(&self) -> bool {
        matches!(self.method, Method::Learned(..) | Method::Pooled(..))
    }

    pub(crate) fn combine(&self, parses: &MemberParses) -> CombinedParse {
        self.parse_of(&self.weigh(parses))
    }

    pub(super) fn parse_of(&self, weighted: &WeightedArcs) -> CombinedParse {
        let confidences = match &self.method {
            Method::Learned(_, calibration) | Method::Pooled(_, calibration) => Some(
                weighted
                    .tree
                    .iter()
                    .map(|&arc| calibration.apply(weighted.arcs[arc].weight))
                    .collect(),
            ),
            _ => None,
        };
        CombinedParse { parse: weighted.parse(), confidences }
    }

    #[inline(never)]
    pub(super) fn weigh<'a>(&self, parses: &'a MemberParses) -> WeightedArcs<'a> {
        let candidates = CandidateArcs::new(parses, self.members, self.roots);
        let arcs = match &self.method {
            Method::Learned(learned, _) => learned.weigh(&candidates, &self.statistics),
            Method::Pooled(pooled, _) => pooled.weigh(&candidates),
            Method::Vote | Method::Rates(_) | Method::Agreements => {
                (0..candidates.voters.len()).map(|arc| self.count(&candidates, arc)).collect()
            }
        };
        WeightedArcs::decode(
            candidates,
            arcs,
            self.penalties.map(|penalties| (penalties, &self.statistics)),
        )
    }

    /// The weight of one member's vote, in the weightings that add up votes.
    pub(super) fn vote(&self, parses: &MemberParses, member: usize, word: usize) -> Option<f32> {
        match &self.method {
            Method::Vote => Some(1.0 - member as f32 * TIE_BREAK),
            Method::Rates(formula) => Some(formula.vote(&self.statistics, parses, member, word)),
            Method::Agreements | Method::Learned(..) | Method::Pooled(..) => None,
        }
    }

    fn count(&self, candidates: &CandidateArcs, arc: usize) -> WeightedArc {
        let word = candidates.graph.dependent(arc);
        let votes = |group: Members| {
            group
                .iter()
                .map(|member| self.vote(candidates.parses, member, word))
                .sum::<Option<f32>>()
        };
        let label = |(label, group): (_, Members)| match self.method {
            Method::Vote => WeightedLabel::new(label, votes(group).unwrap_or(0.0)),
            _ => WeightedLabel::new(
                label,
                group.iter().map(|member| self.statistics.label_rate(member, label)).sum(),
            ),
        };
        WeightedArc {
            weight: votes(candidates.voters[arc])
                .unwrap_or_else(|| self.statistics.agreement(candidates, arc)),
            labels: candidates.labels(arc).map(label).collect(),
        }
    }

    /// The rule that its members' trees must follow.
    pub(crate) fn roots(&self) -> Roots {
        self.roots
    }

    /// Whether a stored one can weigh the votes of so many members.
    pub(crate) fn is_valid(&self, members: usize) -> bool {
        let has_method = match &self.method {
            Method::Learned(learned, calibration) => {
                learned.is_valid(self.members) && calibration.is_valid()
            }
            Method::Pooled(pooled, calibration) => pooled.is_valid() && calibration.is_valid(),
            Method::Rates(RateFormula { rates, exponent }) => {
                !rates.is_empty() && RateFormula::EXPONENTS.contains(exponent)
            }
            Method::Vote | Method::Agreements => true,
        };
        let are_factors = |Penalties { unseen, repeated }| {
            [unseen, repeated].iter().all(|factor| (0.0..=1.0).contains(factor))
        };
        has_method
            && self.penalties.is_none_or(are_factors)
            && self.statistics.is_valid()
            && self.members.len() > 0
            && self.members.iter().all(|member| member < members)
    }
}

impl From<Parse> for CombinedParse {
    fn from(parse: Parse) -> Self {
        Self { parse, confidences: None }
    }
}

impl CombinedParse {
    pub(crate) fn with_confidences_if(self, are_wanted: bool) -> Self {
        Self { confidences: self.confidences.filter(|_| are_wanted), ..self }
    }

    /// For each word with a gold head, its arc's confidence, if it has one, and whether it is right.
    pub(super) fn marked(&self, example: &GoldExample) -> Vec<(f32, bool)> {
        let Some(confidences) = &self.confidences else { return Vec::new() };
        example
            .attached()
            .map(|word| (confidences[word], self.parse.heads[word] == example.heads[word]))
            .collect()
    }
}
