//! The deterministic arc-eager parser of MaltParser (Nivre et al. 2006).
//!
//! Its classifier is an averaged perceptron with a margin, which also learns from the
//! configurations that its own mistakes lead to (Goldberg and Nivre 2012).

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::arc_eager::{Configuration, Move, Stacks, Transition, derive_observed};
use super::features::{Extractor, Sentence, Templates, blur};
use super::moves::{MOVES, best};
use super::pseudo_projective::Restorer;
use super::tree::Tree;
use crate::learn::{Learner, Weights};
use crate::parser::{Parse, TrainingSet};
use crate::support::heads::Roots;
use crate::support::observer::Observer;
use crate::support::random::{Random, permutation};
use crate::word::TaggedWord;

const EPOCHS: usize = 8;
const PLACES_PER_WORD: usize = 24;
/// A right move must win by this many unit updates for each feature.
const MARGIN_PER_FEATURE: f32 = 0.7;
/// Two updates. Lesser weights make up half of the file, and decide next to nothing.
const LEAST_WEIGHT: f32 = 2.0;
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
        let templates = Templates::new(&data);
        let weights = train_weights(&templates, &data, random);
        Self { templates, weights, restorer, roots: data.roots }
    }

    pub(crate) fn parse(&self, sentences: &[Vec<TaggedWord>]) -> Vec<Parse> {
        self.parse_observed(sentences, &mut ())
    }

    pub(crate) fn parse_observed(
        &self,
        sentences: &[Vec<TaggedWord>],
        observer: &mut impl Observer<Transition>,
    ) -> Vec<Parse> {
        let (mut extractor, mut stacks) = (self.templates.extractor(), Stacks::default());
        let parse = |tokens: &Vec<TaggedWord>| {
            let sentence = Sentence::new(tokens);
            let (heads, margins) =
                derive_observed(tokens, self.roots, &mut stacks, observer, |now, stacks| {
                    let scores = self
                        .weights
                        .sum_vectors(extractor.extract(&sentence, now, stacks))
                        .to_array();
                    (best(now.valid_moves(stacks), |each| scores[each as usize]), scores)
                });
            self.restorer.restore(tokens, heads, margins)
        };
        sentences.iter().map(parse).collect()
    }

    pub(crate) fn is_valid(&self, labels: usize, roots: Roots) -> bool {
        self.templates.is_valid() && self.restorer.is_valid(labels) && self.roots == roots
    }
}

fn train_weights(templates: &Templates, data: &TrainingSet, random: &mut Random) -> Weights {
    let trees: Vec<_> = data.examples.iter().map(|example| Tree::new(&example.heads)).collect();
    let mut trainer = Trainer {
        learner: Learner::new(data.word_count() * PLACES_PER_WORD, 0),
        extractor: templates.extractor(),
        stacks: Stacks::default(),
        roots: data.roots,
    };
    for epoch in 0..EPOCHS {
        let exploration = if epoch == 0 { 0.0 } else { EXPLORATION };
        for index in permutation(trees.len(), random) {
            let tokens = blur(&data.examples[index].tokens, random);
            trainer.learn_sentence(&Sentence::new(&tokens), &trees[index], exploration, random);
        }
    }
    trainer.learner.into_average().pruned(LEAST_WEIGHT)
}

struct Trainer<'a> {
    learner: Learner,
    extractor: Extractor<'a>,
    stacks: Stacks,
    roots: Roots,
}

impl Trainer<'_> {
    // A wasm engine optimizes a function only between calls, so hot code must return now and then.
    #[inline(never)]
    fn learn_sentence(
        &mut self,
        sentence: &Sentence,
        gold: &Tree,
        exploration: f64,
        random: &mut Random,
    ) {
        let mut now = Configuration::start(sentence.tokens, self.roots, &mut self.stacks);
        for _ in 0..now.moves_in_all() {
            let chosen = now.forced_move(&self.stacks).unwrap_or_else(|| {
                let (right, predicted) = self.learn_choice(sentence, &now, gold);
                if right != predicted && random.random_bool(exploration) {
                    predicted
                } else {
                    right
                }
            });
            now = chosen.apply(&now, &mut self.stacks, sentence.tokens);
        }
        self.learner.tick();
    }

    /// Returns the best of the cheapest moves, and the best of all.
    fn learn_choice(
        &mut self,
        sentence: &Sentence,
        now: &Configuration,
        gold: &Tree,
    ) -> (Move, Move) {
        let features = self.extractor.extract(sentence, now, &self.stacks);
        let scores = self.learner.weights().sum_vectors(features).to_array();
        let valid = now.valid_moves(&self.stacks);
        let mut costs = [u32::MAX; MOVES];
        valid.clone().for_each(|each| costs[each as usize] = each.cost(now, &self.stacks, gold));
        let cheapest = costs.into_iter().fold(u32::MAX, u32::min);
        let is_right = |each: Move| costs[each as usize] == cheapest;

        let margin = MARGIN_PER_FEATURE * features.len() as f32;
        let plain = |each: Move| scores[each as usize];
        let right = best(valid.clone().filter(|&each| is_right(each)), plain);
        let rival =
            best(valid.clone(), |each| plain(each) + if is_right(each) { 0.0 } else { margin });
        if !is_right(rival) {
            let mut change = [0.0; MOVES];
            (change[right as usize], change[rival as usize]) = (1.0, -1.0);
            self.learner.add_to_vectors(features, change);
        }
        (right, best(valid, plain))
    }
}
