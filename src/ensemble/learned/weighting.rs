//! Two log-linear models: one chooses a word's head, and one the label of that arc.

use super::arc_features::{ArcFeatures, head_inputs, label_inputs};
use super::log_linear::LogLinear;
use serde::{Deserialize, Serialize};

use crate::ensemble::candidate_arcs::{CandidateArcs, ExampleArcs, Members};
use crate::ensemble::member_statistics::MemberStatistics;
use crate::ensemble::weighted_arcs::{WeightedArc, WeightedLabel};
use crate::learn::is_moderate;
use crate::support::random::Seed;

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
        let scales: Vec<_> =
            (0..Members::MOST).map(|member| mean_margin(example_arcs, member)).collect();
        let (mut heads, mut labels) = (Vec::new(), Vec::new());
        MemberStatistics::visit_held_out(
            example_arcs,
            |ExampleArcs { example, candidates }, statistics| {
                let features = ArcFeatures { candidates, statistics, scales: &scales };
                for word in example.attached() {
                    let (arcs, options) = features.heads(word);
                    let right =
                        arcs.iter().position(|&arc| candidates.ends(arc).1 == example.heads[word]);
                    heads.push((options, right));
                    if let Some(arc) = right.map(|option| arcs[option]) {
                        let right = candidates
                            .labels(arc)
                            .position(|(label, _)| label == example.labels[word]);
                        labels.push((features.labels(arc), right));
                    }
                }
            },
        );
        let random = &mut seed.named("weights").generator();
        Self {
            heads: LogLinear::train(head_inputs(members.len()), &heads, random),
            labels: LogLinear::train(label_inputs(members.len()), &labels, random),
            scales,
        }
    }

    /// Each arc's probability, and each label's given that its arc is right.
    pub(in crate::ensemble) fn weigh(
        &self,
        candidates: &CandidateArcs,
        statistics: &MemberStatistics,
    ) -> Vec<WeightedArc> {
        let features = ArcFeatures { candidates, statistics, scales: &self.scales };
        let mut weighted = vec![WeightedArc::default(); candidates.voters.len()];
        for word in candidates.parses.positions() {
            let (arcs, options) = features.heads(word);
            for (arc, weight) in arcs.into_iter().zip(self.heads.probabilities(&options)) {
                let labels =
                    candidates.labels(arc).zip(self.labels.probabilities(&features.labels(arc)));
                let labels = labels.map(|((label, _), weight)| WeightedLabel::new(label, weight));
                weighted[arc] = WeightedArc { weight, labels: labels.collect() };
            }
        }
        weighted
    }

    /// Whether a stored one fits so many members.
    pub(in crate::ensemble) fn is_valid(&self, members: Members) -> bool {
        let expected = [Members::MOST, head_inputs(members.len()), label_inputs(members.len())];
        [self.scales.len(), self.heads.inputs(), self.labels.inputs()] == expected
            && self.scales.iter().all(|&scale| scale > 0.0 && is_moderate(scale))
            && self.heads.is_valid()
            && self.labels.is_valid()
    }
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
