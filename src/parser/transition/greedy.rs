//! The deterministic arc-eager parser of MaltParser (Nivre et al. 2006).
//!
//! Its classifier is an averaged perceptron with a margin, which also learns from the
//! configurations that its own mistakes lead to (Goldberg and Nivre 2012).

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::arc_eager::{Configuration, Move, Stacks, derive};
use super::features::{Sentence, TEMPLATES, Templates, score};
use super::moves::{MOVES, best};
use super::pseudo_projective::Restorer;
use super::tree::Tree;
use crate::decode::Roots;
use crate::learn::{Feature, Learner, Weights};
use crate::parser::{Parse, TrainingSet};
use crate::random::{Random, permutation};
use crate::token::Token;

const EPOCHS: usize = 8;
const PLACES_PER_WORD: usize = 24;
/// A right move must win by this many unit updates for each feature.
const MARGIN_PER_FEATURE: f32 = 1.0;
/// How often training follows a wrong move, from the second epoch on.
const EXPLORATION: f64 = 0.9;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Greedy {
    templates: Templates,
    weights: Weights,
    restorer: Restorer,
    roots: Roots,
}

impl Greedy {
    pub(crate) fn train(data: &TrainingSet, random: &mut Random) -> Self {
        let (restorer, data) = Restorer::train(data, random);
        let templates = Templates::new(TEMPLATES, &data);
        let weights = train_weights(&templates, &data, random);
        Self { templates, weights, restorer, roots: data.roots }
    }

    pub(crate) fn parse(&self, sentences: &[Vec<Token>]) -> Vec<Parse> {
        let (mut extractor, mut stacks) = (self.templates.extractor(), Stacks::default());
        let parse = |tokens: &Vec<Token>| {
            let sentence = Sentence::new(tokens);
            let (heads, margins) = derive(tokens, self.roots, &mut stacks, |now, stacks| {
                let scores = score(&self.weights, extractor.extract(&sentence, now, stacks));
                (best(now.valid_moves(stacks), |each| scores[each as usize]), scores)
            });
            self.restorer.restore(tokens, heads, margins)
        };
        sentences.iter().map(parse).collect()
    }
}

fn train_weights(templates: &Templates, data: &TrainingSet, random: &mut Random) -> Weights {
    let examples = data.examples.iter();
    let prepared: Vec<_> = examples
        .map(|example| (Sentence::new(&example.tokens), Tree::new(&example.heads)))
        .collect();
    let mut learner = Learner::new(data.word_count() * PLACES_PER_WORD, MOVES);
    let (mut extractor, mut stacks) = (templates.extractor(), Stacks::default());
    for epoch in 0..EPOCHS {
        for index in permutation(prepared.len(), random) {
            let (sentence, gold) = &prepared[index];
            let mut now = Configuration::start(sentence.tokens, data.roots, &mut stacks);
            for _ in 0..now.moves_in_all() {
                let chosen = now.forced_move(&stacks).unwrap_or_else(|| {
                    let features = extractor.extract(sentence, &now, &stacks);
                    let (right, predicted) = learn(&mut learner, features, &now, &stacks, gold);
                    if epoch > 0 && random.random_bool(EXPLORATION) { predicted } else { right }
                });
                now = chosen.apply(&now, &mut stacks, sentence.tokens);
            }
            learner.tick();
        }
    }
    learner.into_average()
}

/// Learns from one configuration. Returns the best of the cheapest moves, and the best of all.
fn learn(
    learner: &mut Learner,
    features: &[Feature],
    now: &Configuration,
    stacks: &Stacks,
    gold: &Tree,
) -> (Move, Move) {
    let scores = score(learner.weights(), features);
    let plain = |each: Move| scores[each as usize];
    let mut costs = [u32::MAX; MOVES];
    now.valid_moves(stacks).for_each(|each| costs[each as usize] = each.cost(now, stacks, gold));
    let is_right = |each: Move| costs.iter().all(|&cost| costs[each as usize] <= cost);

    let margin = MARGIN_PER_FEATURE * features.len() as f32;
    let right = best(now.valid_moves(stacks).filter(|&each| is_right(each)), plain);
    let rival = best(now.valid_moves(stacks), |each| {
        plain(each) + if is_right(each) { 0.0 } else { margin }
    });
    if !is_right(rival) {
        for &feature in features {
            learner.add(feature, right as usize, 1.0);
            learner.add(feature, rival as usize, -1.0);
        }
    }
    (right, best(now.valid_moves(stacks), plain))
}
