//! Trains the network a sentence at a time, mostly on the static oracle's moves.

use rand::RngExt;

use super::features::Slot::{Buffer, Leftmost, Rightmost, Stack};
use super::features::{Inputs, Measure, Slot};
use super::model::{NeuralParser, Scorer, has_swaps_left, label_output, shape};
use super::search_oracle::search;
use crate::learn::network::feed_forward::{Backward, Dropout, Network, Optimizer};
use crate::learn::network::softmax_gradient;
use crate::parser::training_set::{Example, TrainingSet};
use crate::parser::transition::swap::{Configuration, LazyOracle};
use crate::parser::vocabulary::Vocabulary;
use crate::support::random::{Random, permutation};
use crate::word::Attribute;

const FEWEST_OCCURRENCES: usize = 3;
const EPOCHS: usize = 10;
/// The learning rate falls evenly from this to zero.
const RATE: f32 = 0.04;
const WORD_DROPOUT: f32 = 0.1;
const HIDDEN_DROPOUT: f32 = 0.1;
/// How often UPOS, and any other attribute, is taken for unknown.
const TAG_DROPOUT: f32 = 0.15;
const ATTRIBUTE_DROPOUT: f32 = 0.3;
const NEGLIGIBLE_ERROR: f32 = 0.01;
/// The search relies on the parser, so it waits for this many epochs.
const STATIC_EPOCHS: usize = 3;
/// The search takes quadratic time, so it sees only a share of the sentences, and no long ones.
const SEARCH_SHARE: f32 = 0.2;
const LONGEST_SEARCH: usize = 40;

const ATTRIBUTES: &[Attribute] = &[
    Attribute::Form,
    Attribute::Prefix,
    Attribute::Suffix1,
    Attribute::Suffix2,
    Attribute::Suffix3,
    Attribute::Suffix4,
    Attribute::Shape,
    Attribute::Upos,
    Attribute::Xpos,
    Attribute::Feats,
    Attribute::Case,
];

const SLOTS: &[Slot] = &[
    Stack(0),
    Stack(1),
    Stack(2),
    Buffer(0),
    Buffer(1),
    Buffer(2),
    Leftmost(0),
    Rightmost(0),
    Leftmost(1),
    Rightmost(1),
];

const MEASURES: &[Measure] = &[
    Measure::Distance(Stack(1), Stack(0)),
    Measure::Distance(Stack(0), Buffer(0)),
    Measure::Lefts(Stack(0)),
    Measure::Rights(Stack(0)),
    Measure::Lefts(Stack(1)),
    Measure::Rights(Stack(1)),
];

impl NeuralParser {
    pub(crate) fn train(data: &TrainingSet, random: &mut Random) -> Self {
        let vocabulary = Vocabulary::new(ATTRIBUTES, FEWEST_OCCURRENCES, data);
        let inputs = Inputs { slots: SLOTS.to_vec(), measures: MEASURES.to_vec() };
        let network = Network::random(shape(&vocabulary, &inputs, &data.labels), random);
        let mut parser =
            Self { vocabulary, inputs, network, labels: data.labels.clone(), roots: data.roots };
        train_weights(&mut parser, data, random);
        Self { network: parser.network.rounded(), ..parser }
    }
}

fn train_weights(parser: &mut NeuralParser, data: &TrainingSet, random: &mut Random) {
    let prepared: Vec<_> = data
        .examples
        .iter()
        .map(|example| {
            (parser.vocabulary.embeddings(&example.words), LazyOracle::new(&example.heads))
        })
        .collect();
    let mut optimizer = Optimizer::new(&parser.network);
    let mut trainer = Trainer {
        scorer: Scorer::default(),
        backward: Backward::new(&parser.network),
        word_dropout: Dropout::new(WORD_DROPOUT, random),
        hidden_dropout: Dropout::new(HIDDEN_DROPOUT, random),
        errors: Vec::new(),
    };
    let steps = EPOCHS * prepared.len();
    for epoch in 0..EPOCHS {
        for (step, index) in (epoch * prepared.len()..).zip(permutation(prepared.len(), random)) {
            let (example, (embeddings, oracle)) = (&data.examples[index], &prepared[index]);
            trainer.start(parser, example, embeddings, random);
            trainer.follow_static_oracle(parser, example, oracle, random);
            let may_search = epoch >= STATIC_EPOCHS && example.heads.len() <= LONGEST_SEARCH;
            if may_search && random.random::<f32>() < SEARCH_SHARE {
                trainer.explore(parser, example, random);
            }
            trainer.backward.finish(&parser.network, &trainer.scorer.forward);
            let rate = RATE * (steps - step) as f32 / steps as f32;
            optimizer.step(&mut parser.network, &mut trainer.backward, rate);
        }
    }
}

struct Trainer {
    scorer: Scorer,
    backward: Backward,
    word_dropout: Dropout,
    hidden_dropout: Dropout,
    /// Outputs, and the derivative of the loss by each.
    errors: Vec<(usize, f32)>,
}

impl Trainer {
    /// Starts a sentence with some of its attributes unknown, as they will be in new text.
    fn start(
        &mut self,
        parser: &NeuralParser,
        example: &Example,
        embeddings: &[u32],
        random: &mut Random,
    ) {
        let dropout = |(&known, (attribute, unknown))| {
            let rate = if attribute == Attribute::Upos { TAG_DROPOUT } else { ATTRIBUTE_DROPOUT };
            if random.random::<f32>() < rate { unknown } else { known }
        };
        let embeddings = embeddings.iter().zip(parser.vocabulary.unknowns().cycle()).map(dropout);
        self.scorer.forward.start(&parser.network, example.words.len(), embeddings);
        self.scorer.forward.drop_from_words(&self.word_dropout, random);
    }

    #[inline(never)]
    fn follow_static_oracle(
        &mut self,
        parser: &NeuralParser,
        example: &Example,
        oracle: &LazyOracle,
        random: &mut Random,
    ) {
        let mut config = Configuration::start(example.heads.len(), parser.roots);
        while !config.is_finished() && has_swaps_left(&config) {
            let right = oracle.next_move(&config);
            self.scorer.read(parser, &config);
            self.scorer.forward.drop_from_hidden(&self.hidden_dropout, random);
            let moves = config.valid_moves().map(|each| each as usize);
            self.add_errors(parser, moves, |output| output == right as usize);
            if let Some((head, word)) = right.arc(&config) {
                let output = |&label: &_| label_output(parser, right, label);
                let gold = output(&example.labels[word as usize]);
                let labels = parser.labels.allowed(head == 0).iter().map(output);
                self.add_errors(parser, labels, |output| output == gold);
            }
            self.learn(parser);
            right.apply(&mut config);
        }
    }

    /// Follows the parser's own moves, and learns wherever the search tells them apart.
    #[inline(never)]
    fn explore(&mut self, parser: &NeuralParser, example: &Example, random: &mut Random) {
        let mut config = Configuration::start(example.heads.len(), parser.roots);
        let mut rollout = config.clone();
        while !config.is_finished() {
            let (predicted, outcomes) =
                search(parser, &mut self.scorer, &config, &example.heads, &mut rollout);
            if let Some(&most) = outcomes.iter().flatten().max() {
                self.scorer.forward.drop_from_hidden(&self.hidden_dropout, random);
                let tried = (0..outcomes.len()).filter(|&output| outcomes[output].is_some());
                self.add_errors(parser, tried, |output| outcomes[output] == Some(most));
                self.learn(parser);
            }
            predicted.apply(&mut config);
        }
    }

    /// Notes the errors of a softmax over some outputs.
    fn add_errors(
        &mut self,
        parser: &NeuralParser,
        outputs: impl Iterator<Item = usize>,
        is_right: impl Fn(usize) -> bool,
    ) {
        let (first, forward) = (self.errors.len(), &self.scorer.forward);
        self.errors.extend(outputs.map(|output| (output, forward.score(&parser.network, output))));
        softmax_gradient(&mut self.errors[first..], is_right);
    }

    /// Sends the noted errors back. Most choices soon have none worth the time.
    fn learn(&mut self, parser: &NeuralParser) {
        self.errors.retain(|(_, error)| error.abs() > NEGLIGIBLE_ERROR);
        if !self.errors.is_empty() {
            let Scorer { forward, input, .. } = &self.scorer;
            self.backward.backpropagate(&parser.network, forward, input, &self.errors);
            self.errors.clear();
        }
    }
}
