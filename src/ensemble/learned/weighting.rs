//! Two log-linear models: one chooses a word's head, and one the label of that arc.

use serde::{Deserialize, Serialize};

use super::arc_features::{ArcFeatures, head_inputs, label_inputs};
use super::log_linear::{Example, LogLinear, Options};
use crate::decode::ArcId;
use crate::ensemble::candidate_arcs::{CandidateArcs, ExampleArcs, Members};
use crate::ensemble::member_statistics::MemberStatistics;
use crate::ensemble::weighted_arcs::{WeightedArc, WeightedLabel};
use crate::learn::is_moderate;
use crate::support::random::Seed;

/// Where the first input's weight starts, so that with little to learn from the most votes win.
const FIRST_WEIGHT: f32 = 4.0;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::ensemble) struct Learned {
    /// Each member's mean margin, which puts them all on one scale.
    scales: Vec<f32>,
    heads: LogLinear,
    labels: LogLinear,
}

impl Learned {
    pub(in crate::ensemble) fn fit(
        example_arcs: &[ExampleArcs],
        members: Members,
        seed: Seed,
    ) -> Self {
        let scales = mean_margins(example_arcs);
        let mut examples: [Vec<Example>; 2] = Default::default();
        MemberStatistics::visit_held_out(example_arcs, |arcs, statistics| {
            let inputs = ArcFeatures { candidates: &arcs.candidates, statistics, scales: &scales };
            examples_of(arcs, |word| inputs.heads(word), |arc| inputs.labels(arc), &mut examples);
        });
        let random = &mut seed.named("weights").generator();
        let mut train = |inputs: usize, examples: &[Example]| {
            let mut start = vec![0.0; inputs];
            start[0] = FIRST_WEIGHT;
            LogLinear::train(&start, examples, random)
        };
        Self {
            heads: train(head_inputs(members.len()), &examples[0]),
            labels: train(label_inputs(members.len()), &examples[1]),
            scales,
        }
    }

    /// Each arc's probability, and each label's given that its arc is right.
    pub(in crate::ensemble) fn weigh(
        &self,
        candidates: &CandidateArcs,
        statistics: &MemberStatistics,
    ) -> Vec<WeightedArc> {
        let inputs = ArcFeatures { candidates, statistics, scales: &self.scales };
        let models = [&self.heads, &self.labels];
        weighted_arcs(candidates, models, |word| inputs.heads(word), |arc| inputs.labels(arc))
    }

    /// Whether a stored one fits so many members.
    pub(in crate::ensemble) fn is_valid(&self, members: Members) -> bool {
        are_scales(&self.scales)
            && self.heads.is_valid(head_inputs(members.len()))
            && self.labels.is_valid(label_inputs(members.len()))
    }
}

/// Adds each word's choice of a head, and if the right arc was proposed, that of its label.
pub(super) fn examples_of(
    ExampleArcs { example, candidates }: &ExampleArcs,
    head_inputs: impl Fn(usize) -> (Vec<ArcId>, Options),
    label_inputs: impl Fn(ArcId) -> Options,
    [heads, labels]: &mut [Vec<Example>; 2],
) {
    for word in example.attached() {
        let (arcs, options) = head_inputs(word);
        let right = arcs.iter().position(|&arc| candidates.ends(arc).1 == example.heads[word]);
        heads.push((options, right));
        if let Some(arc) = right.map(|option| arcs[option]) {
            let right = candidates.labels(arc).position(|(label, _)| label == example.labels[word]);
            labels.push((label_inputs(arc), right));
        }
    }
}

/// What a model of heads and one of labels make of each candidate.
pub(super) fn weighted_arcs(
    candidates: &CandidateArcs,
    [heads, labels]: [&LogLinear; 2],
    head_inputs: impl Fn(usize) -> (Vec<ArcId>, Options),
    label_inputs: impl Fn(ArcId) -> Options,
) -> Vec<WeightedArc> {
    let mut weighted = vec![WeightedArc::default(); candidates.voters.len()];
    for word in candidates.parses.positions() {
        let (arcs, options) = head_inputs(word);
        for (arc, weight) in arcs.into_iter().zip(heads.probabilities(&options)) {
            let labels = candidates.labels(arc).zip(labels.probabilities(&label_inputs(arc)));
            let labels = labels.map(|((label, _), weight)| WeightedLabel::new(label, weight));
            weighted[arc] = WeightedArc { weight, labels: labels.collect() };
        }
    }
    weighted
}

/// A member's margin on a word, squashed to lie between -1 and 1. An outside parser has none.
pub(super) fn sureness(
    candidates: &CandidateArcs,
    scales: &[f32],
    member: usize,
    word: usize,
) -> f32 {
    let margin = candidates.parses.by_member[member].margins.get(word).copied().unwrap_or(0.0);
    margin / (margin.abs() + scales[member])
}

/// One for every member that there may be.
pub(super) fn mean_margins(example_arcs: &[ExampleArcs]) -> Vec<f32> {
    (0..Members::MOST).map(|member| mean_margin(example_arcs, member)).collect()
}

/// Whether stored ones are safe to use.
pub(super) fn are_scales(scales: &[f32]) -> bool {
    scales.len() == Members::MOST && scales.iter().all(|&scale| scale > 0.0 && is_moderate(scale))
}

/// Never 0, so that it can divide.
fn mean_margin(example_arcs: &[ExampleArcs], member: usize) -> f32 {
    let parses =
        example_arcs.iter().filter_map(|arcs| arcs.candidates.parses.by_member.get(member));
    let margins = parses.flat_map(|parse| &parse.margins);
    let (total, count) = margins.fold((1e-3, 1.0), |(total, count), &margin| {
        (total + f64::from(margin.abs()), count + 1.0)
    });
    (total / count) as f32
}
