//! From weighted arcs to the best spanning tree.

use super::candidate_arcs::CandidateArcs;
use super::member_statistics::MemberStatistics;
use super::penalties::{Penalties, RepeatedLabels};
use crate::decode::{ArcId, ChuLiuEdmonds};
use crate::parser::{Label, Parse};

/// The weight of an arc that nobody proposed: below any other, so it is taken only to mend a tree.
const SPARE: f32 = -1.0;
/// A penalty for repeats can cause new ones. This many rounds settle nearly all.
const MOST_ROUNDS: usize = 3;

/// What a weighting makes of one candidate arc.
#[derive(Clone, Debug, Default)]
pub(super) struct WeightedArc {
    /// Before any penalty.
    pub(super) weight: f32,
    pub(super) labels: Vec<WeightedLabel>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct WeightedLabel {
    pub(super) label: Label,
    /// Against the arc's other labels.
    pub(super) weight: f32,
    /// The factors that apply to it. Each is 1 where there is no such penalty.
    pub(super) penalties: Penalties,
}

impl WeightedLabel {
    pub(super) fn new(label: Label, weight: f32) -> Self {
        Self { label, weight, penalties: Penalties { unseen: 1.0, repeated: 1.0 } }
    }

    pub(super) fn score(&self) -> f32 {
        self.weight * self.penalties.unseen * self.penalties.repeated
    }
}

impl WeightedArc {
    /// The weight, less the share of it that penalties take from the arc's labels.
    pub(super) fn score(&self) -> f32 {
        let total: f32 = self.labels.iter().map(|label| label.weight).sum();
        if self.labels.is_empty() {
            SPARE
        } else if total > 0.0 {
            self.weight * (self.labels.iter().map(WeightedLabel::score).sum::<f32>() / total)
        } else {
            self.weight
        }
    }

    /// A label describes an arc, so only those who proposed the arc have a say. The first wins a tie.
    pub(super) fn best_label(&self) -> Option<&WeightedLabel> {
        self.labels
            .iter()
            .reduce(|best, next| if next.score() > best.score() { next } else { best })
    }
}

/// One sentence's candidate arcs, their weights, and those in the best tree.
pub(super) struct WeightedArcs<'a> {
    pub(super) candidates: CandidateArcs<'a>,
    pub(super) arcs: Vec<WeightedArc>,
    pub(super) tree: Vec<ArcId>,
}

impl<'a> WeightedArcs<'a> {
    /// Finds the best tree, and after penalising what is unlikely in it, finds it again.
    pub(super) fn decode(
        candidates: CandidateArcs<'a>,
        arcs: Vec<WeightedArc>,
        penalties: Option<(Penalties, &MemberStatistics)>,
    ) -> Self {
        let mut weighted = Self { candidates, arcs, tree: Vec::new() };
        let Some((penalties, statistics)) = penalties else { return weighted.with_best_tree() };
        for (arc, weighted_arc) in weighted.arcs.iter_mut().enumerate() {
            for option in &mut weighted_arc.labels {
                if statistics.is_unseen(
                    weighted.candidates.parses,
                    weighted.candidates.ends(arc),
                    option.label,
                ) {
                    option.penalties.unseen = penalties.unseen;
                }
            }
        }
        weighted = weighted.with_best_tree();
        for _ in 0..MOST_ROUNDS {
            if !weighted.penalise_repeats(penalties.repeated, statistics) {
                break;
            }
            weighted = weighted.with_best_tree();
        }
        weighted
    }

    fn with_best_tree(mut self) -> Self {
        let scores: Vec<_> = self.arcs.iter().map(WeightedArc::score).collect();
        ChuLiuEdmonds::default().decode(
            &self.candidates.graph,
            &scores,
            self.candidates.roots,
            &mut self.tree,
        );
        self
    }

    /// Penalises all but the strongest of a head's dependents with a unique label, and says whether
    /// that changed anything.
    fn penalise_repeats(&mut self, factor: f32, statistics: &MemberStatistics) -> bool {
        let parse = self.parse();
        let repeated = RepeatedLabels::of(&parse);
        let arc_of = |word: usize| (parse.heads[word], parse.labels[word]);
        let is_repeat = |&word: &usize| {
            repeated.has(arc_of(word).0, arc_of(word).1) && statistics.is_unique(arc_of(word).1)
        };
        let strength = |word: usize| {
            let arc = &self.arcs[self.tree[word]];
            let total: f32 = arc.labels.iter().map(|label| label.weight).sum();
            (word, arc.weight * arc.best_label().map_or(0.0, |label| label.weight / total))
        };
        let repeats: Vec<_> =
            self.candidates.parses.positions().filter(is_repeat).map(strength).collect();
        let mut changed = false;
        for &(word, own) in &repeats {
            let beats = |&(other, theirs): &(usize, f32)| {
                arc_of(other) == arc_of(word) && (theirs, word) > (own, other)
            };
            let mut labels = self.arcs[self.tree[word]].labels.iter_mut();
            let option = labels.find(|option| option.label == parse.labels[word]);
            if let Some(option) = option.filter(|_| repeats.iter().any(beats)) {
                changed |= std::mem::replace(&mut option.penalties.repeated, factor) != factor;
            }
        }
        changed
    }

    /// The label that an arc has if it wins. Only outside parsers need spare arcs, and their labels
    /// begin with `root` and `dep`.
    pub(super) fn label(&self, arc: ArcId) -> Label {
        let spare = Label::from(self.candidates.graph.head(arc) != 0);
        self.arcs[arc].best_label().map_or(spare, |best| best.label)
    }

    /// The winning tree.
    pub(super) fn parse(&self) -> Parse {
        let graph = &self.candidates.graph;
        let (mut labels, mut margins) = (vec![0], vec![0.0]);
        for word in self.candidates.parses.positions() {
            let winner = self.tree[word];
            labels.push(self.label(winner));
            let rivals = graph.arcs_into(word).filter(|&arc| arc != winner);
            let best_rival = rivals.map(|arc| self.arcs[arc].score()).fold(0.0, f32::max);
            margins.push(self.arcs[winner].score() - best_rival);
        }
        Parse::new(graph.heads_of(&self.tree), labels, margins)
    }
}
