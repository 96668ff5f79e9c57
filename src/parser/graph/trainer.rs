//! Averaged passive-aggressive training against the best cost-augmented tree (one-best MIRA).
//!
//! For each sentence, decode `ŷ = argmax score(y) + cost(y)`, where the cost counts wrong heads.
//! Then move along `features(gold) − features(ŷ)` until the gold tree wins by that cost.

use super::arc_features::{ArcTemplates, WORD_ROW};
use super::hyperparameters::Hyperparameters;
use super::model::GraphParser;
use super::pruner::{Pruner, Width};
use super::search::{EncodedSentence, Encoder, Search};
use super::span::Candidates;
use super::step_features::{Partials, StepTemplates};
use super::templates::ARCS;
use crate::decode::{ArcId, Automaton, Step};
use crate::learn::linear::Learner;
use crate::parser::given_arcs::GivenArcs;
use crate::parser::labeller::Labeller;
use crate::parser::training_set::{Example, TrainingSet};
use crate::support::random::{Random, permutation};

const MOST_HEADS: usize = 12;
const PLACES_PER_WORD: usize = 24;
/// More than this would only add cache misses.
const MOST_PLACES: usize = 1 << 21;

impl GraphParser {
    pub(crate) fn train(
        hyperparameters: &Hyperparameters,
        data: &TrainingSet,
        random: &mut Random,
    ) -> Self {
        let width = Width { heads: MOST_HEADS, threshold: hyperparameters.pruning_threshold };
        let encoder = Encoder {
            pruner: Pruner::train(data, width, random),
            arcs: ArcTemplates::new(&ARCS, data),
            steps: hyperparameters.steps.map(|texts| StepTemplates::new(texts, data)),
        };
        let sentences: Vec<_> =
            data.examples.iter().map(|example| with_gold(&encoder, example)).collect();
        let mut learner =
            Learner::new((data.word_count() * PLACES_PER_WORD).min(MOST_PLACES), WORD_ROW);
        let mut search = Search::new(hyperparameters.training_decoder, data.roots);
        for _ in 0..hyperparameters.epochs {
            for index in permutation(sentences.len(), random) {
                let (sentence, gold) = &sentences[index];
                learn(&mut learner, &mut search, sentence, gold, hyperparameters.largest_step);
            }
        }
        drop(sentences);
        let (weights, labeller) = (learner.into_average(), Labeller::train(data, random));
        Self { encoder, weights, decoder: hyperparameters.decoder, roots: data.roots, labeller }
    }
}

#[inline(never)]
fn learn(
    learner: &mut Learner,
    search: &mut Search,
    sentence: &EncodedSentence,
    gold: &[ArcId],
    largest_step: f32,
) {
    search.score(sentence, learner.weights());
    // The gold tree has to win by 1 for each word that another tree gets wrong.
    gold[1..].iter().for_each(|&arc| search.arc_scores[arc] -= 1.0);
    search.decode(sentence);
    let loss = search.total(sentence, &search.tree) - search.total(sentence, gold);
    if loss > 0.0 {
        stage_difference(learner, sentence, gold, &search.tree, 1.0);
        stage_difference(learner, sentence, &search.tree, gold, -1.0);
        learner.update(loss, largest_step);
    }
    learner.end_step();
}

fn with_gold(
    encoder: &Encoder,
    Example { words, heads, .. }: &Example,
) -> (EncodedSentence, Vec<ArcId>) {
    let sentence = encoder.encode(words, Some(heads), &GivenArcs::default());
    let arc = |word: usize| {
        sentence.candidates.graph.find(heads[word] as usize, word).expect("gold arcs are kept")
    };
    let gold = std::iter::once(0).chain((1..heads.len()).map(arc)).collect();
    (sentence, gold)
}

/// Stages the features of the parts that `tree` has and `other` lacks.
fn stage_difference(
    learner: &mut Learner,
    sentence: &EncodedSentence,
    tree: &[ArcId],
    other: &[ArcId],
    amount: f32,
) {
    let Candidates { graph, spans } = &sentence.candidates;
    for (word, &arc) in tree.iter().enumerate().filter(|&(word, &arc)| arc != other[word]) {
        sentence.arc_keys.stage(learner, graph.head(arc), word, spans[arc], amount);
    }
    let Some((automata, keys)) = &sentence.steps else { return };
    let mut partials = Partials::default();
    let differs = |automaton: &&Automaton| {
        let into_head = std::iter::once(automaton.head as usize);
        let to_children = automata.arcs(automaton).iter().map(|&arc| graph.dependent(arc as usize));
        into_head.chain(to_children).any(|word| tree[word] != other[word])
    };
    for automaton in automata.all().iter().filter(differs) {
        let is_shared = |step: &Step| {
            automata.walk(automaton, graph, other).any(|theirs| theirs.place() == step.place())
        };
        for step in automata.walk(automaton, graph, tree).filter(|step| !is_shared(step)) {
            keys.for_each(graph, automata, step, &mut partials, |feature| {
                learner.stage(feature, 0, amount)
            });
        }
    }
}
