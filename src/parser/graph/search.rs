//! Scores a sentence's parts, and hands them to a decoder.

use serde::{Deserialize, Serialize};
use wide::f32x4;

use super::Encoded;
use super::arc_features::WORD_ROW;
use super::step_features::Partials;
use crate::decode::{Ad3, ArcId, Chart, ChuLiuEdmonds, Effort, Eisner, HillClimb, Problem, margin};
use crate::learn::{Weights, is_moderate};
use crate::support::heads::Roots;

/// How a tree is found. Models store the variants by position: only append.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) enum Decoder {
    ChuLiuEdmonds,
    Eisner,
    /// A projective tree, and then each change of head that gains more than the threshold.
    ChartAndClimb {
        threshold: f32,
    },
    Ad3(Effort),
}

impl Decoder {
    pub(super) fn is_valid(self) -> bool {
        match self {
            Self::ChuLiuEdmonds | Self::Eisner => true,
            Self::ChartAndClimb { threshold } => is_moderate(threshold) && threshold >= 0.0,
            Self::Ad3(effort) => effort.is_valid(),
        }
    }
}

/// Reusable space for scoring and decoding.
pub(super) struct Search {
    decoder: Decoder,
    roots: Roots,
    pub(super) arc_scores: Vec<f32>,
    step_scores: Vec<f32x4>,
    pub(super) tree: Vec<ArcId>,
    space: Space,
}

#[derive(Default)]
struct Space {
    partials: Partials,
    word_rows: Vec<[f32; WORD_ROW]>,
    spanning: ChuLiuEdmonds,
    eisner: Eisner,
    chart: Chart,
    hill_climb: HillClimb,
    ad3: Ad3,
}

impl Search {
    pub(super) fn new(decoder: Decoder, roots: Roots) -> Self {
        Self {
            decoder,
            roots,
            arc_scores: Vec::new(),
            step_scores: Vec::new(),
            tree: Vec::new(),
            space: Space::default(),
        }
    }

    #[inline(never)]
    pub(super) fn score(&mut self, sentence: &Encoded, weights: &Weights) {
        sentence.arc_keys.score_all(
            weights,
            &sentence.candidates,
            &mut self.space.word_rows,
            &mut self.arc_scores,
        );
        if let Some((automata, keys)) = &sentence.steps {
            keys.score(
                &sentence.candidates.graph,
                automata,
                weights,
                &mut self.space.partials,
                &mut self.step_scores,
            );
        }
    }

    #[inline(never)]
    pub(super) fn decode(&mut self, sentence: &Encoded) {
        let Self { arc_scores, step_scores, tree, space, .. } = self;
        let graph = &sentence.candidates.graph;
        match (self.decoder, problem(sentence, arc_scores, step_scores, self.roots)) {
            (Decoder::ChartAndClimb { threshold }, Some(problem)) => {
                space.chart.decode(problem, tree);
                space.hill_climb.climb(problem, threshold, tree);
            }
            (Decoder::Ad3(effort), Some(problem)) => _ = space.ad3.decode(problem, effort, tree),
            (Decoder::Eisner, _) => space.eisner.decode(graph, arc_scores, self.roots, tree),
            _ => space.spanning.decode(graph, arc_scores, self.roots, tree),
        }
    }

    /// A tree's whole score.
    pub(super) fn total(&self, sentence: &Encoded, tree: &[ArcId]) -> f32 {
        match problem(sentence, &self.arc_scores, &self.step_scores, self.roots) {
            Some(problem) => problem.score(tree),
            None => tree[1..].iter().map(|&arc| self.arc_scores[arc]).sum(),
        }
    }

    /// For each word of the decoded tree, what the score would lose by its next best head.
    pub(super) fn margins(&mut self, sentence: &Encoded) -> Vec<f32> {
        let problem = problem(sentence, &self.arc_scores, &self.step_scores, self.roots);
        let margins = (1..self.tree.len()).map(|word| match problem {
            Some(problem) => self.space.hill_climb.margin(problem, &self.tree, word),
            None => {
                let arcs = sentence.candidates.graph.arcs_into(word);
                margin(&self.arc_scores[arcs.clone()], self.tree[word] - arcs.start)
            }
        });
        std::iter::once(0.0).chain(margins).collect()
    }
}

/// The higher-order problem, unless the parser is of the first order.
fn problem<'a>(
    sentence: &'a Encoded,
    arc_scores: &'a [f32],
    step_scores: &'a [f32x4],
    roots: Roots,
) -> Option<Problem<'a>> {
    let (automata, _) = sentence.steps.as_ref()?;
    Some(Problem { graph: &sentence.candidates.graph, automata, arc_scores, step_scores, roots })
}
