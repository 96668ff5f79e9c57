//! Max-violation training (Huang et al. 2012), with a margin for each move that has a cost.

use super::search::{HypothesisId, Search};
use crate::learn::{Learner, Weights};
use crate::parser::TrainingSet;
use crate::parser::transition::features::{Extractor, Memo, Sentence, Templates, blur};
use crate::parser::transition::moves::{MOVES, best};
use crate::parser::transition::tree::Tree;
use crate::support::heads::Roots;
use crate::support::random::{Random, permutation};

const EPOCHS: usize = 8;
const PLACES_PER_WORD: usize = 24;
/// The size of an update, beside a margin of 1 for each wrong move.
const STEP: f32 = 0.01;
/// Lesser weights make up half of the file, and decide next to nothing.
const LEAST_WEIGHT: f32 = 2.0 * STEP;

pub(super) fn train(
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
            let tokens = blur(&data.examples[index].tokens, random);
            let (sentence, gold) = (&Sentence::new(&tokens), &trees[index]);
            if let Some(violation) = trainer.worst_violation(sentence, gold) {
                trainer.correct(sentence, violation);
            }
            trainer.learner.tick();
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
    fn worst_violation(&mut self, sentence: &Sentence, gold: &Tree) -> Option<Violation> {
        let Self { learner, extractor, search, .. } = self;
        let mut memo = Memo::new();
        let mut score = |now: &_, stacks: &_| {
            extractor.score_with(&mut memo, learner.weights(), sentence, now, stacks)
        };
        let length = search.start(sentence.tokens, self.roots);
        let (mut right, mut worst) = (search.best(), None::<Violation>);
        for _ in 0..length {
            search.advance(sentence.tokens, self.width, |now, stacks| {
                let mut scores = score(now, stacks);
                for each in now.valid_moves(stacks) {
                    scores[each as usize] += f32::from(each.cost(now, stacks, gold) > 0);
                }
                scores
            });

            let (so_far, stacks) = (&search.hypotheses[right], &search.stacks);
            let now = &so_far.configuration;
            let scores = score(now, stacks);
            let free = now.valid_moves(stacks).filter(|each| each.cost(now, stacks, gold) == 0);
            let chosen = best(free, |each| scores[each as usize]);
            let total = so_far.score + scores[chosen as usize];
            right = search.extend(right, chosen, total, sentence.tokens);

            let wrong = search.best();
            let lead = search.hypotheses[wrong].score - total;
            if lead > worst.map_or(0.0, |worst| worst.lead) {
                worst = Some(Violation { right, wrong, lead });
            }
        }
        worst
    }

    #[inline(never)]
    fn correct(&mut self, sentence: &Sentence, Violation { right, wrong, .. }: Violation) {
        let [right, wrong] = [right, wrong].map(|end| self.search.derivation(end));
        let shared = right.iter().zip(&wrong).take_while(|(a, b)| a.1 == b.1).count();
        for (steps, change) in [(right, STEP), (wrong, -STEP)] {
            for &(step, chosen) in &steps[shared..] {
                let (now, stacks) = (&step.configuration, &self.search.stacks);
                let mut changes = [0.0; MOVES];
                changes[chosen as usize] = change;
                self.learner.add_to_vectors(self.extractor.extract(sentence, now, stacks), changes);
            }
        }
    }
}
