//! Max-violation training (Huang et al. 2012), with a margin for each move that has a cost.
//!
//! The update is made at the length where the best hypothesis leads a right derivation by most.

use std::num::NonZeroU8;

use super::model::BeamParser;
use super::search::{HypothesisId, Search};
use crate::learn::linear::{Learner, Weights};
use crate::parser::training_set::TrainingSet;
use crate::parser::transition::features::{
    Extractor, IndexedSentence, PairCache, Templates, drop_tags,
};
use crate::parser::transition::moves::{MOVES, best};
use crate::parser::transition::pseudo_projective::Deprojectivizer;
use crate::parser::tree::Tree;
use crate::support::heads::Roots;
use crate::support::random::{Random, permutation};

const WIDTH: NonZeroU8 = NonZeroU8::new(8).unwrap();
const EPOCHS: usize = 8;
const PLACES_PER_WORD: usize = 24;
/// The size of an update, beside a margin of 1 for each wrong move.
const STEP: f32 = 0.01;
/// Lesser weights make up half of the file, and decide next to nothing.
const LEAST_WEIGHT: f32 = 2.0 * STEP;

impl BeamParser {
    pub(crate) fn train(data: &TrainingSet, random: &mut Random) -> Self {
        let (deprojectivizer, data) = Deprojectivizer::train(data, random);
        let templates = Templates::new(&data);
        let weights = train_weights(&templates, WIDTH.get().into(), &data, random);
        Self { templates, weights, width: WIDTH, deprojectivizer, roots: data.roots }
    }
}

fn train_weights(
    templates: &Templates,
    width: usize,
    data: &TrainingSet,
    random: &mut Random,
) -> Weights {
    let trees: Vec<_> = data.examples.iter().map(|example| Tree::new(&example.heads)).collect();
    let mut trainer = Trainer {
        learner: Learner::new(data.word_count() * PLACES_PER_WORD, 0),
        extractor: templates.extractor(),
        search: Search::default(),
        width,
        roots: data.roots,
    };
    for _ in 0..EPOCHS {
        for index in permutation(trees.len(), random) {
            let words = drop_tags(&data.examples[index].words, random);
            let (sentence, gold) = (&IndexedSentence::new(&words), &trees[index]);
            if let Some(violation) = trainer.max_violation(sentence, gold) {
                trainer.update(sentence, violation);
            }
            trainer.learner.end_step();
        }
    }
    trainer.learner.into_average().pruned(LEAST_WEIGHT)
}

/// Two derivations of one length, of which the wrong one leads.
#[derive(Clone, Copy)]
struct Violation {
    right: HypothesisId,
    wrong: HypothesisId,
    lead: f32,
}

struct Trainer<'a> {
    learner: Learner,
    extractor: Extractor<'a>,
    search: Search,
    width: usize,
    roots: Roots,
}

impl Trainer<'_> {
    /// Runs the beam beside one right derivation, which takes the best move that costs nothing.
    #[inline(never)]
    fn max_violation(&mut self, sentence: &IndexedSentence, gold: &Tree) -> Option<Violation> {
        let Self { learner, extractor, search, .. } = self;
        let mut cache = PairCache::new();
        let mut score = |config: &_, stacks: &_| {
            extractor.score_with(&mut cache, learner.weights(), sentence, config, stacks)
        };
        let length = search.start(sentence.words, self.roots);
        let (mut right, mut worst) = (search.best(), None::<Violation>);
        for _ in 0..length {
            search.advance(sentence.words, self.width, |config, stacks| {
                let mut scores = score(config, stacks);
                for each in config.valid_moves(stacks) {
                    scores[each as usize] += f32::from(each.cost(config, stacks, gold) > 0);
                }
                scores
            });

            let (so_far, stacks) = (&search.hypotheses[right], &search.stacks);
            let config = &so_far.configuration;
            let scores = score(config, stacks);
            let free =
                config.valid_moves(stacks).filter(|each| each.cost(config, stacks, gold) == 0);
            let chosen = best(free, |each| scores[each as usize]);
            let total = so_far.score + scores[chosen as usize];
            right = search.extend(right, chosen, total, sentence.words);

            let wrong = search.best();
            let lead = search.hypotheses[wrong].score - total;
            if lead > worst.map_or(0.0, |worst| worst.lead) {
                worst = Some(Violation { right, wrong, lead });
            }
        }
        worst
    }

    #[inline(never)]
    fn update(&mut self, sentence: &IndexedSentence, Violation { right, wrong, .. }: Violation) {
        let [right, wrong] = [right, wrong].map(|end| self.search.derivation(end));
        let shared = right.iter().zip(&wrong).take_while(|(a, b)| a.1 == b.1).count();
        for (steps, change) in [(right, STEP), (wrong, -STEP)] {
            for &(step, chosen) in &steps[shared..] {
                let (config, stacks) = (&step.configuration, &self.search.stacks);
                let mut changes = [0.0; MOVES];
                changes[chosen as usize] = change;
                self.learner
                    .add_to_vectors(self.extractor.extract(sentence, config, stacks), changes);
            }
        }
    }
}
