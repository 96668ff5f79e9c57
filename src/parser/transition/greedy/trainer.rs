//! An averaged perceptron with a margin. By the dynamic oracle, it also learns from the
//! configurations that its own mistakes lead to (Goldberg and Nivre 2012).

use rand::RngExt;

use super::model::GreedyParser;
use crate::learn::linear::{Learner, Weights};
use crate::parser::training_set::TrainingSet;
use crate::parser::transition::arc_eager::{Configuration, Move, Stacks};
use crate::parser::transition::features::{Extractor, IndexedSentence, Templates, drop_tags};
use crate::parser::transition::moves::{MOVES, best};
use crate::parser::transition::pseudo_projective::Deprojectivizer;
use crate::parser::tree::Tree;
use crate::support::heads::Roots;
use crate::support::random::{Random, permutation};

const EPOCHS: usize = 8;
const PLACES_PER_WORD: usize = 24;
/// A right move must win by this many unit updates for each feature.
const MARGIN_PER_FEATURE: f32 = 0.7;
/// Two updates. Lesser weights make up half of the file, and decide next to nothing.
const LEAST_WEIGHT: f32 = 2.0;
/// How often training follows a wrong move, from the second epoch on.
const EXPLORATION: f64 = 0.9;

impl GreedyParser {
    pub(crate) fn train(data: &TrainingSet, random: &mut Random) -> Self {
        let (deprojectivizer, data) = Deprojectivizer::train(data, random);
        let templates = Templates::new(&data);
        let weights = train_weights(&templates, &data, random);
        Self { templates, weights, deprojectivizer, roots: data.roots }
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
            let words = drop_tags(&data.examples[index].words, random);
            trainer.learn_sentence(
                &IndexedSentence::new(&words),
                &trees[index],
                exploration,
                random,
            );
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
        sentence: &IndexedSentence,
        gold: &Tree,
        exploration: f64,
        random: &mut Random,
    ) {
        let mut config = Configuration::start(sentence.words, self.roots, &mut self.stacks);
        for _ in 0..config.derivation_length() {
            let chosen = config.forced_move(&self.stacks).unwrap_or_else(|| {
                let (right, predicted) = self.learn_choice(sentence, &config, gold);
                if right != predicted && random.random_bool(exploration) {
                    predicted
                } else {
                    right
                }
            });
            config = chosen.apply(&config, &mut self.stacks, sentence.words);
        }
        self.learner.end_step();
    }

    /// Returns the best of the cheapest moves, and the best of all.
    fn learn_choice(
        &mut self,
        sentence: &IndexedSentence,
        config: &Configuration,
        gold: &Tree,
    ) -> (Move, Move) {
        let features = self.extractor.extract(sentence, config, &self.stacks);
        let scores = self.learner.weights().sum_vectors(features).to_array();
        let valid = config.valid_moves(&self.stacks);
        let mut costs = [u32::MAX; MOVES];
        valid.clone().for_each(|each| costs[each as usize] = each.cost(config, &self.stacks, gold));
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
