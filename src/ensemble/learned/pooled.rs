//! The learned weighting where some members are networks, whose probabilities say most of what
//! statistics of the votes could.
//!
//! Its two log-linear models have a few weights each, and start from values that were fitted on
//! development data. So a tenth of a small treebank is enough to learn from.

use serde::{Deserialize, Serialize};

use super::log_linear::{Example, LogLinear, Options, logit};
use super::weighting::{are_scales, examples_of, mean_margins, sureness, weighted_arcs};
use crate::decode::ArcId;
use crate::ensemble::candidate_arcs::{CandidateArcs, ExampleArcs, Members};
use crate::ensemble::weighted_arcs::WeightedArc;
use crate::parser::Likeliest;
use crate::support::random::Seed;

/// Where the weights start, in the order of the inputs. Stored models depend on that order.
const HEAD_WEIGHTS: [f32; 5] = [0.2, 0.2, 0.9, 1.0, -0.6];
const LABEL_WEIGHTS: [f32; 4] = [0.33, 1.4, 1.0, -0.4];

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::ensemble) struct Pooled {
    /// Each member's mean margin, which puts them all on one scale.
    scales: Vec<f32>,
    heads: LogLinear,
    labels: LogLinear,
}

impl Pooled {
    pub(in crate::ensemble) fn fit(example_arcs: &[ExampleArcs], seed: Seed) -> Self {
        let scales = mean_margins(example_arcs);
        let mut examples: [Vec<Example>; 2] = Default::default();
        for arcs in example_arcs {
            let inputs = Inputs::new(&arcs.candidates, &scales);
            examples_of(arcs, |word| inputs.heads(word), |arc| inputs.labels(arc), &mut examples);
        }
        let random = &mut seed.named("weights").generator();
        Self {
            heads: LogLinear::train(&HEAD_WEIGHTS, &examples[0], random),
            labels: LogLinear::train(&LABEL_WEIGHTS, &examples[1], random),
            scales,
        }
    }

    /// Each arc's probability, and each label's given that its arc is right.
    pub(in crate::ensemble) fn weigh(&self, candidates: &CandidateArcs) -> Vec<WeightedArc> {
        let inputs = Inputs::new(candidates, &self.scales);
        let models = [&self.heads, &self.labels];
        weighted_arcs(candidates, models, |word| inputs.heads(word), |arc| inputs.labels(arc))
    }

    pub(in crate::ensemble) fn is_valid(&self) -> bool {
        are_scales(&self.scales)
            && self.heads.is_valid(HEAD_WEIGHTS.len())
            && self.labels.is_valid(LABEL_WEIGHTS.len())
    }
}

struct Inputs<'a> {
    candidates: &'a CandidateArcs<'a>,
    scales: &'a [f32],
    networks: Members,
    others: Members,
}

impl<'a> Inputs<'a> {
    fn new(candidates: &'a CandidateArcs, scales: &'a [f32]) -> Self {
        let networks = candidates.networks();
        Self { candidates, scales, networks, others: candidates.members.without(networks) }
    }

    /// The proposed arcs into a word, and the inputs of each.
    #[inline(never)]
    fn heads(&self, word: usize) -> (Vec<ArcId>, Options) {
        let Self { candidates, scales, networks, others } = *self;
        let arcs = Vec::from_iter(candidates.proposed_into(word));
        let inputs = |&arc: &ArcId| {
            let (head, voters) = (candidates.ends(arc).1, candidates.voters[arc]);
            let is_voter = |member| f32::from(voters.has(member));
            let sure_vote = |member| is_voter(member) * sureness(candidates, scales, member, word);
            [
                self.log_odds(networks, word, |likeliest| likeliest.of_head(head)),
                mean(networks, is_voter),
                mean(others, is_voter),
                mean(others, sure_vote),
                1.0,
            ]
        };
        let options = arcs.iter().flat_map(inputs).collect();
        (arcs, options)
    }

    /// The inputs of each label that an arc's voters give it.
    #[inline(never)]
    fn labels(&self, arc: ArcId) -> Options {
        let Self { candidates, networks, others, .. } = *self;
        let (word, voters) = (candidates.ends(arc).0, candidates.voters[arc]);
        // A network that chose another head was labelling another arc.
        let proposers = networks.filter(|member| voters.has(member));
        let inputs = |(label, givers): (_, Members)| {
            let labels = |member: usize| &candidates.parses.by_member[member].labels;
            [
                self.log_odds(proposers, word, |likeliest| likeliest.of_label(label)),
                mean(others, |member| f32::from(givers.has(member))),
                mean(others.without(voters), |member| f32::from(labels(member)[word] == label)),
                1.0,
            ]
        };
        candidates.labels(arc).flat_map(inputs).collect()
    }

    /// The mean of some networks' log odds for a head or a label.
    fn log_odds(&self, group: Members, word: usize, of: impl Fn(&Likeliest) -> f32) -> f32 {
        let parses = &self.candidates.parses.by_member;
        mean(group, |member| logit(parses[member].likeliest.get(word).map_or(0.5, &of)))
    }
}

/// It is 0 for nobody.
fn mean(group: Members, value: impl Fn(usize) -> f32) -> f32 {
    group.iter().map(value).sum::<f32>() / group.len().max(1) as f32
}
