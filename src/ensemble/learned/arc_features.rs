//! The inputs of the learned weighting, for an arc and for a label.
//!
//! Each is centred and scaled to lie within a few units of 0. Stored models depend on their order and
//! their meaning.

use super::log_linear::{Options, logit};
use super::weighting::sureness;
use crate::decode::ArcId;
use crate::ensemble::candidate_arcs::{CandidateArcs, Members};
use crate::ensemble::member_statistics::MemberStatistics;
use crate::ensemble::rates::RateFeature;
use crate::ensemble::structures::Pattern;
use crate::parser::Label;

/// Arcs further off than this many words are not searched for crossings or for repeated labels.
const REACH: usize = 40;

/// How many inputs each group has. The method of that name gives them.
const SUPPORT: usize = 4;
const MEMBER_VOTE: usize = 3;
const SURENESS: usize = 3;
const PAST_ACCURACY: usize = 1 + 2 * RATES.len();
const PLAUSIBILITY: usize = 2;
const CONTEXT: usize = 8;
const LABEL_SUPPORT: usize = 7;
const MEMBER_LABEL: usize = 2;

pub(super) const fn head_inputs(members: usize) -> usize {
    SUPPORT + members * MEMBER_VOTE + SURENESS + PAST_ACCURACY + PLAUSIBILITY + CONTEXT
}

pub(super) const fn label_inputs(members: usize) -> usize {
    LABEL_SUPPORT + Pattern::ALL.len() + members * MEMBER_LABEL
}

/// The input that is always there, whose weight is the intercept.
const BIAS: f32 = 1.0;

const RATES: [RateFeature; 5] = [
    RateFeature::Pos,
    RateFeature::HeadPos,
    RateFeature::Dist,
    RateFeature::Pos2Pos,
    RateFeature::PosSubposCase,
];

pub(super) struct ArcFeatures<'a> {
    pub(super) candidates: &'a CandidateArcs<'a>,
    pub(super) statistics: &'a MemberStatistics,
    /// Each member's typical margin.
    pub(super) scales: &'a [f32],
}

impl ArcFeatures<'_> {
    /// The proposed arcs into a word, and the inputs of each.
    #[inline(never)]
    pub(super) fn heads(&self, word: usize) -> (Vec<ArcId>, Options) {
        let arcs = Vec::from_iter(self.candidates.proposed_into(word));
        let mut inputs = Vec::new();
        for &arc in &arcs {
            inputs.extend(self.support(arc));
            inputs.extend(
                self.candidates.members.iter().flat_map(|member| self.member_vote(arc, member)),
            );
            inputs.extend(self.sureness(arc));
            inputs.extend(self.past_accuracy(arc));
            inputs.extend(self.plausibility(arc));
            inputs.extend(self.context(arc));
        }
        (arcs, inputs)
    }

    /// The inputs of each of an arc's labels.
    #[inline(never)]
    pub(super) fn labels(&self, arc: ArcId) -> Options {
        let (candidates, word) = (self.candidates, self.candidates.graph.dependent(arc));
        let mut inputs = Vec::new();
        for (label, voters) in candidates.labels(arc) {
            let on_any_head = self.giving(label, word, candidates.members);
            inputs.extend(self.label_support(arc, label, voters, on_any_head));
            inputs.extend(Pattern::ALL.map(|pattern| self.log_share(pattern, arc, label)));
            for member in candidates.members.iter() {
                let member_label: [f32; MEMBER_LABEL] =
                    [voters, on_any_head].map(|group| 0.5 * f32::from(group.has(member)));
                inputs.extend(member_label);
            }
        }
        inputs
    }

    /// How many members are for an arc, and how united they and their rivals are.
    fn support(&self, arc: ArcId) -> [f32; SUPPORT] {
        let candidates = self.candidates;
        let share = |group| candidates.share(group);
        let voters = share(candidates.voters[arc]);
        let largest_rival = candidates.rivals(arc).map(share).fold(0.0, f32::max);
        let commonest_label =
            candidates.labels(arc).map(|(_, group)| share(group)).fold(0.0, f32::max);
        let label_unity = commonest_label / voters - 1.0;
        [voters, BIAS, largest_rival, label_unity]
    }

    /// Whether a member is for an arc, how sure it is if so, and how sure if not.
    fn member_vote(&self, arc: ArcId, member: usize) -> [f32; MEMBER_VOTE] {
        let sureness =
            sureness(self.candidates, self.scales, member, self.candidates.graph.dependent(arc));
        if self.candidates.voters[arc].has(member) {
            [0.5, sureness, 0.0]
        } else {
            [0.0, 0.0, sureness]
        }
    }

    /// How sure the two sides are as a whole.
    fn sureness(&self, arc: ArcId) -> [f32; SURENESS] {
        let candidates = self.candidates;
        let (mut in_favour, mut least_sure_voter, mut against) = (0.0, 1.0_f32, 0.0);
        for member in candidates.members.iter() {
            let sureness =
                sureness(self.candidates, self.scales, member, candidates.graph.dependent(arc));
            if candidates.voters[arc].has(member) {
                in_favour += sureness;
                least_sure_voter = least_sure_voter.min(sureness);
            } else {
                against += sureness;
            }
        }
        let scale = 3.0 / candidates.members.len() as f32;
        [in_favour * scale, least_sure_voter, against * scale]
    }

    /// How often such a division of the members was right, and for each of the [`RATES`], how good the
    /// voters are on such arcs, and how much better than all members.
    fn past_accuracy(&self, arc: ArcId) -> [f32; PAST_ACCURACY] {
        let Self { candidates, statistics, .. } = self;
        let (word, head) = candidates.ends(arc);
        let agreement = 0.3 * logit(statistics.agreement(candidates, arc));
        let mut inputs = [agreement; PAST_ACCURACY];
        for (feature, pair) in RATES.into_iter().zip(inputs[1..].chunks_mut(2)) {
            let value = feature.value(candidates.parses, word, head);
            let rate = |member| statistics.rates(member, feature, value)[0];
            let mean = |group: Members| group.iter().map(rate).sum::<f32>() / group.len() as f32;
            let (voters, all) = (mean(candidates.voters[arc]), mean(candidates.members));
            pair.copy_from_slice(&[logit(voters) - 1.0, 10.0 * (voters - all)]);
        }
        inputs
    }

    /// How common the arc's tags, and its direction and length, are with its labels in the gold trees.
    fn plausibility(&self, arc: ArcId) -> [f32; PLAUSIBILITY] {
        [Pattern::Triple, Pattern::Span].map(|pattern| {
            let weighted = |(label, group): (Label, Members)| {
                self.log_share(pattern, arc, label) * group.len() as f32
            };
            self.candidates.labels(arc).map(weighted).sum::<f32>()
                / self.candidates.voters[arc].len() as f32
        })
    }

    /// How the arc fits what the members say of the other words.
    fn context(&self, arc: ArcId) -> [f32; CONTEXT] {
        let (candidates, graph) = (self.candidates, &self.candidates.graph);
        let (voters, word, head) = (candidates.voters[arc], graph.dependent(arc), graph.head(arc));
        let support = |arc: ArcId| candidates.share(candidates.voters[arc]);
        let (start, end) = (word.min(head), word.max(head));
        let crosses = |&other: &ArcId| {
            let ends = [graph.head(other), graph.dependent(other)];
            ends.iter().any(|&at| start < at && at < end)
                && ends.iter().any(|&at| at < start || end < at)
        };
        let crossing_support = libm::log1pf(self.nearby(word).filter(crosses).map(support).sum());
        let reverse_support = graph.find(word, head).map_or(0.0, support);

        // A member that stands alone on the other words is probably lost in this sentence.
        let followed = |other: ArcId| {
            (candidates.voters[other].0 & voters.0).count_ones() as f32 * support(other)
        };
        let nearby_votes = (self.neighbours(word).len() * voters.len()) as f32;
        let followed_nearby =
            3.0 * (self.nearby(word).map(followed).sum::<f32>() / nearby_votes - 0.8);
        let followed_on_head =
            graph.arcs_into(head).map(followed).sum::<f32>() / voters.len() as f32 - 0.7;

        let is_root = f32::from(head == 0);
        let log_length = if head == 0 { 0.0 } else { 0.5 * libm::logf((end - start) as f32) };
        let [word_tag_disputed, head_tag_disputed] =
            [word, head].map(|at| self.is_tag_disputed(at));
        [
            crossing_support,
            reverse_support,
            followed_nearby,
            followed_on_head,
            is_root,
            log_length,
            word_tag_disputed,
            head_tag_disputed,
        ]
    }

    /// How many members give an arc this label, how good they are at it, and what speaks against it.
    fn label_support(
        &self,
        arc: ArcId,
        label: Label,
        voters: Members,
        on_any_head: Members,
    ) -> [f32; LABEL_SUPPORT] {
        let Self { candidates, statistics, .. } = self;
        let (word, head) = candidates.ends(arc);
        let share_of_arc = voters.len() as f32 / candidates.voters[arc].len() as f32;
        let rates = voters.iter().map(|member| statistics.label_rate(member, label));
        let past_accuracy = 0.5 * logit(rates.sum::<f32>() / voters.len() as f32);
        let sibling_support = |other: ArcId| {
            let (sibling, its_head) = candidates.ends(other);
            (its_head == head && sibling != word)
                .then(|| candidates.share(self.giving(label, sibling, candidates.voters[other])))
        };
        let repeat_support = match statistics.is_unique(label) {
            true => self.nearby(word).filter_map(sibling_support).sum::<f32>().min(1.0),
            false => 0.0,
        };
        let [share, share_on_any_head] = [voters, on_any_head].map(|group| candidates.share(group));
        [
            share_of_arc,
            BIAS,
            share,
            share_on_any_head,
            past_accuracy,
            repeat_support,
            self.is_tag_disputed(word),
        ]
    }

    /// Those of some members that give a word this label.
    fn giving(&self, label: Label, word: usize, members: Members) -> Members {
        members.filter(|member| self.candidates.parses.by_member[member].labels[word] == label)
    }

    fn is_tag_disputed(&self, word: usize) -> f32 {
        f32::from(self.candidates.parses.words[word].is_disputed)
    }

    /// How much of its label and tag a pattern makes up in the gold trees.
    fn log_share(&self, pattern: Pattern, arc: ArcId, label: Label) -> f32 {
        let count = |pattern| {
            self.statistics.frequency(
                pattern,
                self.candidates.parses,
                self.candidates.ends(arc),
                label,
            ) as f32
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
