//! Encodes a sentence, scores its parts, and hands them to a decoder.

use serde::{Deserialize, Serialize};
use wide::f32x4;

use super::arc_features::{ArcKeys, ArcTemplates, WORD_ROW};
use super::pruner::{Candidates, Pruner};
use super::step_features::{Partials, StepKeys, StepTemplates};
use crate::decode::{
    Ad3, Ad3Settings, ArcId, Automata, Chart, ChuLiuEdmonds, Eisner, HillClimb, Problem, margin,
};
use crate::learn::is_moderate;
use crate::learn::linear::Weights;
use crate::parser::given_arcs::GivenArcs;
use crate::support::heads::Roots;
use crate::word::TaggedWord;

/// Does all the work on a sentence that does not depend on the weights.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Encoder {
    pub(super) pruner: Pruner,
    pub(super) arcs: ArcTemplates,
    /// Absent in a first-order parser.
    pub(super) steps: Option<StepTemplates>,
}

/// A sentence's candidate parts, and the keys of their features.
pub(super) struct EncodedSentence {
    pub(super) candidates: Candidates,
    pub(super) arc_keys: ArcKeys,
    pub(super) steps: Option<(Automata, StepKeys)>,
}

impl Encoder {
    #[inline(never)]
    pub(super) fn encode(
        &self,
        words: &[TaggedWord],
        gold: Option<&[u32]>,
        given: &GivenArcs,
    ) -> EncodedSentence {
        let candidates = self.pruner.prune(words, gold, given);
        let steps =
            self.steps.as_ref().map(|steps| (Automata::new(&candidates.graph), steps.keys(words)));
        EncodedSentence { arc_keys: self.arcs.keys(words), candidates, steps }
    }
}

/// How a tree is found. Models store the variants by position: only append.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) enum Decoder {
    ChuLiuEdmonds,
    Eisner,
    /// A projective tree, and then each change of head that gains more than the threshold.
    ChartAndClimb {
        threshold: f32,
    },
    Ad3(Ad3Settings),
}

impl Decoder {
    pub(super) fn is_valid(self) -> bool {
        match self {
            Self::ChuLiuEdmonds | Self::Eisner => true,
            Self::ChartAndClimb { threshold } => is_moderate(threshold) && threshold >= 0.0,
            Self::Ad3(settings) => settings.is_valid(),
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
        let (arc_scores, step_scores, tree, space) = Default::default();
        Self { decoder, roots, arc_scores, step_scores, tree, space }
    }

    #[inline(never)]
    pub(super) fn score(&mut self, sentence: &EncodedSentence, weights: &Weights) {
        let Self { arc_scores, step_scores, space, .. } = self;
        let EncodedSentence { candidates, arc_keys, steps } = sentence;
        arc_keys.score_all(weights, candidates, &mut space.word_rows, arc_scores);
        if let Some((automata, keys)) = steps {
            keys.score(&candidates.graph, automata, weights, &mut space.partials, step_scores);
        }
    }

    /// Lowers the scores of the arcs that contradict the given ones, so that the decoder avoids them.
    pub(super) fn penalise(&mut self, sentence: &EncodedSentence, given: &GivenArcs) {
        let graph = &sentence.candidates.graph;
        if !given.is_empty() {
            for (arc, score) in self.arc_scores.iter_mut().enumerate() {
                *score -= given.penalty(graph.head(arc), graph.dependent(arc));
            }
        }
    }

    #[inline(never)]
    pub(super) fn decode(&mut self, sentence: &EncodedSentence) {
        let Self { arc_scores, step_scores, tree, space, .. } = self;
        let graph = &sentence.candidates.graph;
        match (self.decoder, problem(sentence, arc_scores, step_scores, self.roots)) {
            (Decoder::ChartAndClimb { threshold }, Some(problem)) => {
                space.chart.decode(problem, tree);
                space.hill_climb.climb(problem, threshold, tree);
            }
            (Decoder::Ad3(settings), Some(problem)) => {
                _ = space.ad3.decode(problem, settings, tree)
            }
            (Decoder::Eisner, _) => space.eisner.decode(graph, arc_scores, self.roots, tree),
            _ => space.spanning.decode(graph, arc_scores, self.roots, tree),
        }
    }

    /// The best tree that has the given arcs, as far as the decoder can. The scores stay as they are.
    pub(super) fn best_around(
        &mut self,
        sentence: &EncodedSentence,
        given: &GivenArcs,
    ) -> Vec<ArcId> {
        let scores = self.arc_scores.clone();
        self.penalise(sentence, given);
        self.decode(sentence);
        self.arc_scores = scores;
        self.tree.clone()
    }

    /// A tree's whole score.
    pub(super) fn total(&self, sentence: &EncodedSentence, tree: &[ArcId]) -> f32 {
        match problem(sentence, &self.arc_scores, &self.step_scores, self.roots) {
            Some(problem) => problem.score(tree),
            None => tree[1..].iter().map(|&arc| self.arc_scores[arc]).sum(),
        }
    }

    /// For each word of the decoded tree, what the score would lose by its next best head.
    pub(super) fn margins(&mut self, sentence: &EncodedSentence) -> Vec<f32> {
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
    sentence: &'a EncodedSentence,
    arc_scores: &'a [f32],
    step_scores: &'a [f32x4],
    roots: Roots,
) -> Option<Problem<'a>> {
    let (automata, _) = sentence.steps.as_ref()?;
    Some(Problem { graph: &sentence.candidates.graph, automata, arc_scores, step_scores, roots })
}
