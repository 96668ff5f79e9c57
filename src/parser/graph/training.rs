//! Averaged passive-aggressive training against the best cost-augmented tree (one-best MIRA).

use super::arc_features::{ArcTemplates, WORD_ROW};
use super::pruner::{Candidates, Pruner, Width};
use super::search::Search;
use super::step_features::{Partials, StepTemplates};
use super::templates::ARCS;
use super::{Encoded, Encoder, GraphParser, Hyperparameters};
use crate::decode::{ArcId, Automaton, Step};
use crate::learn::Learner;
use crate::parser::TrainingSet;
use crate::parser::labeller::Labeller;
use crate::parser::training_set::Example;
use crate::support::random::{Random, permutation};

const MOST_HEADS: usize = 12;
const PLACES_PER_WORD: usize = 24;
/// More than this would only add cache misses.
const MOST_PLACES: usize = 1 << 21;

impl GraphParser {
    pub(in crate::parser) fn train(
        hyperparameters: &Hyperparameters,
        data: &TrainingSet,
        random: &mut Random,
    ) -> Self {
        let encoder = Encoder {
            pruner: Pruner::train(
                data,
                Width { heads: MOST_HEADS, reach: hyperparameters.reach },
                random,
            ),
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
        let weights = learner.into_average();
        Self {
            encoder,
            weights,
            decoder: hyperparameters.decoder,
            roots: data.roots,
            labeller: Labeller::train(data, random),
        }
    }
}

#[inline(never)]
fn learn(
    learner: &mut Learner,
    search: &mut Search,
    sentence: &Encoded,
    gold: &[ArcId],
    largest_step: f32,
) {
    search.score(sentence, learner.weights());
    // The gold tree has to win by 1 for each word that a rival gets wrong.
    gold[1..].iter().for_each(|&arc| search.arc_scores[arc] -= 1.0);
    search.decode(sentence);
    let shortfall = search.total(sentence, &search.tree) - search.total(sentence, gold);
    if shortfall > 0.0 {
        stage_difference(learner, sentence, gold, &search.tree, 1.0);
        stage_difference(learner, sentence, &search.tree, gold, -1.0);
        learner.update(shortfall, largest_step);
    }
    learner.tick();
}

fn with_gold(encoder: &Encoder, Example { tokens, heads, .. }: &Example) -> (Encoded, Vec<ArcId>) {
    let sentence = encoder.encode(tokens, Some(heads));
    let arc = |word: usize| {
        sentence.candidates.graph.find(heads[word] as usize, word).expect("gold arcs are kept")
    };
    let gold = std::iter::once(0).chain((1..heads.len()).map(arc)).collect();
    (sentence, gold)
}

/// Stages the features of the parts that `tree` has and `other` lacks.
fn stage_difference(
    learner: &mut Learner,
    sentence: &Encoded,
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
