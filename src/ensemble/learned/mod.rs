//! One weighting that learns from rates, agreements and the members' own margins together.
//!
//! An arc's weight is the probability that it is right, so the best tree has the most right heads
//! to be expected.

mod arc_features;
mod calibration;
mod log_linear;

use arc_features::{ArcFeatures, head_inputs, label_inputs};
pub(super) use calibration::Calibration;
use log_linear::LogLinear;
use serde::{Deserialize, Serialize};

use super::candidate_arcs::{CandidateArcs, Members};
use super::member_statistics::{Case, MemberStatistics};
use super::weighted_arcs::{WeighedArc, WeighedLabel};
use crate::learn::is_moderate;
use crate::support::random::Seed;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Learned {
    /// Each member's mean margin, which puts them all on one scale.
    scales: Vec<f32>,
    heads: LogLinear,
    labels: LogLinear,
}

impl Learned {
    pub(super) fn fit(cases: &[Case], members: Members, seed: Seed) -> Self {
        let scales: Vec<_> = (0..Members::MOST).map(|member| mean_margin(cases, member)).collect();
        let (mut heads, mut labels) = (Vec::new(), Vec::new());
        MemberStatistics::visit_unseen(cases, &mut |Case { example, candidates }, record| {
            let evidence = ArcFeatures { candidates, record, scales: &scales };
            for word in candidates.parses.positions() {
                let (arcs, options) = evidence.heads(word);
                let right =
                    arcs.iter().position(|&arc| candidates.ends(arc).1 == example.heads[word]);
                heads.push((options, right));
                if let Some(arc) = right.map(|option| arcs[option]) {
                    let right =
                        candidates.labels(arc).position(|(label, _)| label == example.labels[word]);
                    labels.push((evidence.labels(arc), right));
                }
            }
        });
        let random = &mut seed.named("weights").generator();
        Self {
            heads: LogLinear::train(head_inputs(members.len()), &heads, random),
            labels: LogLinear::train(label_inputs(members.len()), &labels, random),
            scales,
        }
    }

    /// Each arc's probability, and each label's given that its arc is right.
    pub(super) fn weigh(
        &self,
        candidates: &CandidateArcs,
        record: &MemberStatistics,
    ) -> Vec<WeighedArc> {
        let evidence = ArcFeatures { candidates, record, scales: &self.scales };
        let mut weighed = vec![WeighedArc::default(); candidates.voters.len()];
        for word in candidates.parses.positions() {
            let (arcs, options) = evidence.heads(word);
            for (arc, weight) in arcs.into_iter().zip(self.heads.probabilities(&options)) {
                let labels =
                    candidates.labels(arc).zip(self.labels.probabilities(&evidence.labels(arc)));
                let labels = labels.map(|((label, _), weight)| WeighedLabel::new(label, weight));
                weighed[arc] = WeighedArc { weight, labels: labels.collect() };
            }
        }
        weighed
    }

    /// Whether a stored one fits so many members.
    pub(super) fn is_valid(&self, members: Members) -> bool {
        let expected = [Members::MOST, head_inputs(members.len()), label_inputs(members.len())];
        [self.scales.len(), self.heads.inputs(), self.labels.inputs()] == expected
            && self.scales.iter().all(|&scale| scale > 0.0 && is_moderate(scale))
            && self.heads.is_valid()
            && self.labels.is_valid()
    }
}

/// Never 0, so that it can divide.
fn mean_margin(cases: &[Case], member: usize) -> f32 {
    let ballots = cases.iter().filter_map(|case| case.candidates.parses.ballots.get(member));
    let margins = ballots.flat_map(|ballot| &ballot.margins);
    let (total, count) = margins.fold((1e-3, 1.0), |(total, count), &margin| {
        (total + f64::from(margin.abs()), count + 1.0)
    });
    (total / count) as f32
}

fn logit(probability: f32) -> f32 {
    let probability = probability.clamp(1e-4, 1.0 - 1e-4);
    libm::logf(probability / (1.0 - probability))
}
