//! What the learned weighting knows about an arc, and about a label. Models depend on the order
//! and the meaning of these inputs, each of which lies within a few units of 0.

use super::log_linear::Options;
use super::logit;
use crate::decode::ArcId;
use crate::ensemble::candidate_arcs::{CandidateArcs, Members};
use crate::ensemble::member_statistics::MemberStatistics;
use crate::ensemble::rates::RateFeature;
use crate::ensemble::structures::Pattern;
use crate::parser::Label;

/// Arcs further off than this many words are not searched for crossings or for twins.
const REACH: usize = 40;

pub(super) const fn head_inputs(members: usize) -> usize {
    3 * members + 18 + 2 * RATES.len()
}

pub(super) const fn label_inputs(members: usize) -> usize {
    2 * members + 7 + Pattern::ALL.len()
}

const RATES: [RateFeature; 5] = [
    RateFeature::Pos,
    RateFeature::HeadPos,
    RateFeature::Dist,
    RateFeature::Pos2Pos,
    RateFeature::PosSubposCase,
];

pub(super) struct ArcFeatures<'a> {
    pub(super) candidates: &'a CandidateArcs<'a>,
    pub(super) record: &'a MemberStatistics,
    /// Each member's typical margin.
    pub(super) scales: &'a [f32],
}

impl ArcFeatures<'_> {
    /// The proposed arcs into a word, and the inputs of each.
    #[inline(never)]
    pub(super) fn heads(&self, word: usize) -> (Vec<ArcId>, Options) {
        let arcs = self.candidates.graph.arcs_into(word);
        let arcs: Vec<_> = arcs.filter(|&arc| self.candidates.voters[arc].len() > 0).collect();
        let mut inputs = Vec::new();
        for &arc in &arcs {
            self.votes(arc, &mut inputs);
            self.history(arc, &mut inputs);
            self.surroundings(arc, &mut inputs);
        }
        (arcs, inputs)
    }

    /// Who voted for an arc and against it, and how sure each was.
    fn votes(&self, arc: ArcId, inputs: &mut Options) {
        let (candidates, voters, (word, _)) =
            (self.candidates, self.candidates.voters[arc], self.candidates.ends(arc));
        let largest = |groups: &mut dyn Iterator<Item = Members>| {
            groups.map(|group| candidates.share(group)).fold(0.0, f32::max)
        };
        let (rival, label) = (
            largest(&mut candidates.rivals(arc)),
            largest(&mut candidates.labels(arc).map(|(_, group)| group)),
        );
        inputs.extend([
            candidates.share(voters),
            1.0,
            rival,
            label / candidates.share(voters) - 1.0,
        ]);
        let (mut sure, mut least_sure, mut against) = (0.0, 1.0_f32, 0.0);
        for member in candidates.members.iter() {
            let margin =
                candidates.parses.ballots[member].margins.get(word).copied().unwrap_or(0.0);
            let sureness = margin / (margin.abs() + self.scales[member]);
            if voters.has(member) {
                inputs.extend([0.5, sureness, 0.0]);
                (sure, least_sure) = (sure + sureness, least_sure.min(sureness));
            } else {
                inputs.extend([0.0, 0.0, sureness]);
                against += sureness;
            }
        }
        let scale = 3.0 / candidates.members.len() as f32;
        inputs.extend([sure * scale, least_sure, against * scale]);
    }

    /// How such votes have turned out, and how common such an arc is.
    fn history(&self, arc: ArcId, inputs: &mut Options) {
        let (Self { candidates, record, .. }, voters, (word, head)) =
            (self, self.candidates.voters[arc], self.candidates.ends(arc));
        inputs.push(0.3 * logit(record.agreement(candidates, arc)));
        for feature in RATES {
            let value = feature.value(candidates.parses, word, head);
            let rate = |member| record.rates(member, feature, value)[0];
            let mean = |group: Members| group.iter().map(rate).sum::<f32>() / group.len() as f32;
            inputs.extend([
                logit(mean(voters)) - 1.0,
                10.0 * (mean(voters) - mean(candidates.members)),
            ]);
        }
        for pattern in [Pattern::Triple, Pattern::Span] {
            let share = |(label, group): (Label, Members)| {
                self.log_share(pattern, arc, label) * group.len() as f32
            };
            inputs.push(candidates.labels(arc).map(share).sum::<f32>() / voters.len() as f32);
        }
    }

    /// How the arc fits what the members say of the other words.
    fn surroundings(&self, arc: ArcId, inputs: &mut Options) {
        let (candidates, voters, (word, head)) =
            (self.candidates, self.candidates.voters[arc], self.candidates.ends(arc));
        let (head, support) =
            (head as usize, |arc: ArcId| candidates.share(candidates.voters[arc]));
        let (start, end) = (word.min(head), word.max(head));
        let crosses = |&other: &ArcId| {
            let ends = [candidates.graph.head(other), candidates.graph.dependent(other)];
            ends.iter().any(|&at| start < at && at < end)
                && ends.iter().any(|&at| at < start || end < at)
        };
        let crossed: f32 = self.nearby(word).filter(crosses).map(support).sum();
        let reverse = candidates.graph.find(word, head).map_or(0.0, support);
        // A member that stands alone on the other words is probably lost in this sentence.
        let followed = |other: ArcId| {
            (candidates.voters[other].0 & voters.0).count_ones() as f32 * support(other)
        };
        let (near, words) =
            (self.nearby(word).map(followed).sum::<f32>(), self.neighbours(word).len());
        let above = candidates.graph.arcs_into(head).map(followed).sum::<f32>();
        let disputed = |at: usize| f32::from(candidates.parses.words[at].is_disputed);
        inputs.extend([
            libm::log1pf(crossed),
            reverse,
            3.0 * (near / (words * voters.len()) as f32 - 0.8),
            above / voters.len() as f32 - 0.7,
            f32::from(head == 0),
            if head == 0 { 0.0 } else { 0.5 * libm::logf((end - start) as f32) },
            disputed(word),
            disputed(head),
        ]);
    }

    /// The inputs of each of an arc's labels.
    #[inline(never)]
    pub(super) fn labels(&self, arc: ArcId) -> Options {
        let (Self { candidates, record, .. }, (word, head)) = (self, self.candidates.ends(arc));
        let mut inputs = Vec::new();
        for (label, voters) in candidates.labels(arc) {
            let gives = |member: usize, word: usize| {
                candidates.parses.ballots[member].labels[word] == label
            };
            let anywhere = candidates.members.filter(|member| gives(member, word));
            let twins = self.nearby(word).filter(|&other| {
                candidates.ends(other).1 == head && candidates.ends(other).0 != word
            });
            let twin_share = |other: ArcId| {
                candidates.share(
                    candidates.voters[other]
                        .filter(|member| gives(member, candidates.ends(other).0)),
                )
            };
            let twins = twins.map(twin_share).sum::<f32>().min(1.0);
            let rate = voters.iter().map(|member| record.label_rate(member, label)).sum::<f32>();
            inputs.extend([
                voters.len() as f32 / candidates.voters[arc].len() as f32,
                1.0,
                candidates.share(voters),
                candidates.share(anywhere),
                0.5 * logit(rate / voters.len() as f32),
                if record.is_unique(label) { twins } else { 0.0 },
                f32::from(candidates.parses.words[word].is_disputed),
            ]);
            inputs.extend(Pattern::ALL.map(|pattern| self.log_share(pattern, arc, label)));
            for member in candidates.members.iter() {
                inputs.extend([voters, anywhere].map(|group| 0.5 * f32::from(group.has(member))));
            }
        }
        inputs
    }

    /// How much of its label and tag a pattern makes up in the gold trees.
    fn log_share(&self, pattern: Pattern, arc: ArcId, label: Label) -> f32 {
        let count = |pattern| {
            self.record.frequency(pattern, self.candidates.parses, self.candidates.ends(arc), label)
                as f32
        };
        let whole = if matches!(pattern, Pattern::Dependent) {
            100.0
        } else {
            count(Pattern::Dependent) + 2.0
        };
        0.4 * libm::logf((count(pattern) + 0.5) / whole)
    }

    fn neighbours(&self, word: usize) -> std::ops::Range<usize> {
        word.saturating_sub(REACH).max(1)..(word + REACH).min(self.candidates.graph.positions())
    }

    fn nearby(&self, word: usize) -> std::ops::Range<ArcId> {
        let (graph, words) = (&self.candidates.graph, self.neighbours(word));
        graph.arcs_into(words.start).start..graph.arcs_into(words.end - 1).end
    }
}
