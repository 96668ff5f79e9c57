//! Averaged passive-aggressive training against the best cost-augmented tree (one-best MIRA).
//!
//! For each sentence, decode `ŷ = argmax score(y) + cost(y)`, where the cost counts wrong heads.
//! Then move along `features(gold) − features(ŷ)` until the gold tree wins by that cost.
//!
//! Where only some heads are known, the best tree that has those stands in for the gold one.

use super::arc_features::{ArcTemplates, WORD_ROW};
use super::hyperparameters::Hyperparameters;
use super::model::{GraphParser, UnlabelledParser};
use super::pruner::{Candidates, Pruner, Width};
use super::search::{EncodedSentence, Encoder, Search};
use super::step_features::{Partials, StepTemplates};
use super::templates::ARCS;
use crate::decode::{ArcId, Automaton, Step};
use crate::learn::linear::Learner;
use crate::parser::given_arcs::GivenArcs;
use crate::parser::labeller::Labeller;
use crate::parser::training_set::{Example, TrainingSet};
use crate::support::heads::Roots;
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
        let unlabelled = UnlabelledParser::train(hyperparameters, data, random);
        let completed =
            data.examples.iter().any(Example::lacks_a_head).then(|| unlabelled.complete(data));
        Self { labeller: Labeller::train(completed.as_ref().unwrap_or(data), random), unlabelled }
    }

    /// A copy of `data` in which such a parser, trained on it, has predicted the blank heads.
    pub(crate) fn complete_heads(
        hyperparameters: &Hyperparameters,
        data: &TrainingSet,
        random: &mut Random,
    ) -> TrainingSet {
        UnlabelledParser::train(hyperparameters, data, random).complete(data)
    }
}

impl UnlabelledParser {
    fn train(hyperparameters: &Hyperparameters, data: &TrainingSet, random: &mut Random) -> Self {
        let width = Width { heads: MOST_HEADS, threshold: hyperparameters.pruning_threshold };
        let encoder = Encoder {
            pruner: Pruner::train(data, width, random),
            arcs: ArcTemplates::new(&ARCS, data),
            steps: hyperparameters.steps.map(|texts| StepTemplates::new(texts, data)),
        };
        let sentences: Vec<_> =
            data.examples.iter().map(|example| with_gold(&encoder, example, data.roots)).collect();
        let mut learner =
            Learner::new((data.word_count() * PLACES_PER_WORD).min(MOST_PLACES), WORD_ROW);
        let mut search = Search::new(hyperparameters.training_decoder, data.roots);
        for _ in 0..hyperparameters.epochs {
            for index in permutation(sentences.len(), random) {
                let (sentence, gold) = &sentences[index];
                learn(&mut learner, &mut search, sentence, gold, hyperparameters.largest_step);
            }
        }
        let weights = learner.into_average();
        Self { encoder, weights, decoder: hyperparameters.decoder, roots: data.roots }
    }

    fn complete(&self, data: &TrainingSet) -> TrainingSet {
        let (mut completed, mut search) = (data.clone(), self.search());
        for example in completed.examples.iter_mut().filter(|example| example.lacks_a_head()) {
            let known = example.known_arcs(self.roots);
            (example.heads, _) = self.attach(&example.words, &known, &mut search);
        }
        completed
    }
}

/// What is known of a sentence's tree.
struct Gold {
    /// The known arcs, which for a whole tree stand by position.
    arcs: Vec<ArcId>,
    /// The same, if the tree is partial.
    partial: Option<GivenArcs>,
}

#[inline(never)]
fn learn(
    learner: &mut Learner,
    search: &mut Search,
    sentence: &EncodedSentence,
    Gold { arcs, partial }: &Gold,
    largest_step: f32,
) {
    search.score(sentence, learner.weights());
    let completed = partial.as_ref().map(|known| search.best_around(sentence, known));
    let gold = completed.as_ref().unwrap_or(arcs);
    // The gold tree has to win by 1 for each known head that another tree gets wrong.
    arcs[1..].iter().for_each(|&arc| search.arc_scores[arc] -= 1.0);
    search.decode(sentence);
    let loss = search.total(sentence, &search.tree) - search.total(sentence, gold);
    if loss > 0.0 {
        stage_difference(learner, sentence, gold, &search.tree, 1.0);
        stage_difference(learner, sentence, &search.tree, gold, -1.0);
        learner.update(loss, largest_step);
    }
    learner.end_step();
}

fn with_gold(encoder: &Encoder, example: &Example, roots: Roots) -> (EncodedSentence, Gold) {
    let Example { words, heads, .. } = example;
    let sentence = encoder.encode(words, Some(heads), &GivenArcs::default());
    let arc = |word: usize| {
        sentence.candidates.graph.find(heads[word] as usize, word).expect("gold arcs are kept")
    };
    let known = (1..heads.len()).filter(|&word| example.has_head(word));
    let arcs = std::iter::once(0).chain(known.map(arc)).collect();
    let partial = example.lacks_a_head().then(|| example.known_arcs(roots));
    (sentence, Gold { arcs, partial })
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
