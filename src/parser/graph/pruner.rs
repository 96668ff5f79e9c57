//! Coarse-to-fine pruning: a small model keeps each word's likeliest heads for the large one.

use serde::{Deserialize, Serialize};

use super::arc_features::{ArcKeys, ArcTemplates};
use super::templates::PRUNER;
use crate::decode::Graph;
use crate::learn::is_moderate;
use crate::learn::linear::{Learner, Weights};
use crate::parser::given_arcs::GivenArcs;
use crate::parser::span::{Span, for_each_head};
use crate::parser::training_set::{Example, TrainingSet};
use crate::support::random::{Random, permutation};
use crate::word::TaggedWord;

const PLACES: usize = 1 << 17;
const LEARNING_RATE: f32 = 0.15;
/// Heads less probable than this are not worth an update.
const NEGLIGIBLE: f32 = 0.01;
/// The most heads that a stored model may keep for a word.
const WIDEST: usize = 16;

/// How many heads a word keeps.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Width {
    /// At most this many.
    pub(super) heads: usize,
    /// And none whose log probability is this far below the best one's.
    pub(super) threshold: f32,
}

/// The arcs that survive pruning. Each word keeps its left neighbour, so a projective tree with
/// one root is always among them.
pub(super) struct Candidates {
    pub(super) graph: Graph,
    /// By arc.
    pub(super) spans: Vec<Span>,
}

#[derive(Clone, Copy)]
struct Head {
    position: usize,
    span: Span,
    score: f32,
}

/// Chooses each word's head on its own, by logistic regression.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Pruner {
    templates: ArcTemplates,
    weights: Weights,
    width: Width,
}

impl Pruner {
    pub(super) fn train(data: &TrainingSet, width: Width, random: &mut Random) -> Self {
        let templates = ArcTemplates::new(&PRUNER, data);
        let mut learner = Learner::new(PLACES, 0);
        let mut heads = Vec::new();
        // One pass is enough, and more would fit the training sentences better than new ones.
        for index in permutation(data.examples.len(), random) {
            learn(&mut learner, &templates, &data.examples[index], &mut heads);
        }
        Self { templates, weights: learner.into_average(), width }
    }

    /// Each word's best heads among those that `given` allows. In training, its gold head is one of them.
    pub(super) fn prune(
        &self,
        words: &[TaggedWord],
        gold: Option<&[u32]>,
        given: &GivenArcs,
    ) -> Candidates {
        let keys = self.templates.keys(words);
        let mut candidates = Candidates { graph: Graph::default(), spans: Vec::new() };
        let (mut heads, mut ranking) = (Vec::with_capacity(words.len()), Vec::new());
        for word in 1..words.len() {
            score_heads(&keys, &self.weights, words, word, &mut heads);
            // Those on the left came nearest first, and the graph needs them in order.
            heads[..word].reverse();
            if !given.is_empty() {
                heads.iter_mut().for_each(|head| head.score -= given.penalty(head.position, word));
            }
            let best = best_score(&heads);
            let required = |head: &Head| {
                head.position + 1 == word
                    || gold.is_some_and(|gold| gold[word] as usize == head.position)
            };
            heads.retain(|head| head.score >= best - self.width.threshold || required(head));
            if heads.len() > self.width.heads {
                let rank = |head: &Head| {
                    let score = if required(head) { f32::INFINITY } else { head.score };
                    u64::from(descending(score)) << 32 | head.position as u64
                };
                ranking.clear();
                ranking.extend(heads.iter().map(rank));
                ranking.sort_unstable();
                heads.retain(|head| rank(head) < ranking[self.width.heads]);
            }
            candidates.graph.push_word(heads.iter().map(|head| head.position as u32));
            candidates.spans.extend(heads.iter().map(|head| head.span));
        }
        candidates
    }

    pub(super) fn quantise(&mut self) {
        self.weights.quantise();
    }

    pub(super) fn is_valid(&self) -> bool {
        let Width { heads, threshold } = self.width;
        self.templates.is_valid() && (1..=WIDEST).contains(&heads) && is_moderate(threshold)
    }
}

#[inline(never)]
fn learn(
    learner: &mut Learner,
    templates: &ArcTemplates,
    example: &Example,
    heads: &mut Vec<Head>,
) {
    let keys = templates.keys(&example.words);
    for word in (1..example.words.len()).filter(|&word| example.has_head(word)) {
        score_heads(&keys, learner.weights(), &example.words, word, heads);
        to_probabilities(heads);
        for &Head { position, span, score } in &*heads {
            let error = f32::from(position == example.heads[word] as usize) - score;
            if error.abs() > NEGLIGIBLE {
                keys.for_each_of_pair(position, word, span, |_, feature| {
                    learner.add(feature, 0, LEARNING_RATE * error)
                });
            }
        }
    }
    learner.end_step();
}

fn score_heads(
    keys: &ArcKeys,
    weights: &Weights,
    words: &[TaggedWord],
    word: usize,
    heads: &mut Vec<Head>,
) {
    heads.clear();
    for_each_head(words, word, |position, span| {
        heads.push(Head { position, span, score: keys.score_pair(weights, position, word, span) });
    });
}

/// A key that sorts the greatest score first. Integers sort faster than floats.
fn descending(score: f32) -> u32 {
    let bits = score.to_bits();
    if score.is_sign_negative() { bits } else { !bits & !(1 << 31) }
}

fn best_score(heads: &[Head]) -> f32 {
    heads.iter().map(|head| head.score).fold(f32::MIN, f32::max)
}

fn to_probabilities(heads: &mut [Head]) {
    let best = best_score(heads);
    heads.iter_mut().for_each(|head| head.score = libm::expf(head.score - best));
    let total: f32 = heads.iter().map(|head| head.score).sum();
    heads.iter_mut().for_each(|head| head.score /= total);
}
