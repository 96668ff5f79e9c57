//! Trains the network a sentence at a time, mostly on the static oracle's moves.

use rand::RngExt;

use super::Neural;
use super::reader::{Reader, has_swaps_left, label_output};
use super::search_oracle::search;
use crate::parser::TrainingSet;
use crate::parser::training_set::Example;
use crate::parser::transition::network::{Backward, Dropout, Optimizer, softmax_gradient};
use crate::parser::transition::swap::{Configuration, LazyOracle};
use crate::support::random::{Random, permutation};
use crate::word::Attribute;

const EPOCHS: usize = 10;
/// The learning rate falls evenly from this to zero.
const RATE: f32 = 0.04;
const WORD_DROPOUT: f32 = 0.1;
const HIDDEN_DROPOUT: f32 = 0.1;
/// How often UPOS, and any other attribute, is taken for unknown.
const FORGET_TAG: f32 = 0.15;
const FORGET_OTHER: f32 = 0.3;
const NEGLIGIBLE_ERROR: f32 = 0.01;
/// The search relies on the parser, so it waits for this many epochs.
const STATIC_EPOCHS: usize = 3;
/// The search takes quadratic time, so it sees only a share of the sentences, and no long ones.
const SEARCH_SHARE: f32 = 0.2;
const LONGEST_SEARCH: usize = 40;

pub(super) fn train(parser: &mut Neural, data: &TrainingSet, random: &mut Random) {
    let prepared: Vec<_> = data
        .examples
        .iter()
        .map(|example| {
            (parser.vocabulary.embeddings(&example.tokens), LazyOracle::new(&example.heads))
        })
        .collect();
    let mut optimizer = Optimizer::new(&parser.network);
    let mut trainer = Trainer {
        reader: Reader::default(),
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
            trainer.backward.finish(&parser.network, &trainer.reader.forward);
            let rate = RATE * (steps - step) as f32 / steps as f32;
            optimizer.step(&mut parser.network, &mut trainer.backward, rate);
        }
    }
}

struct Trainer {
    reader: Reader,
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
        parser: &Neural,
        example: &Example,
        embeddings: &[u32],
        random: &mut Random,
    ) {
        let forget = |(&known, (attribute, unknown))| {
            let rate = if attribute == Attribute::Upos { FORGET_TAG } else { FORGET_OTHER };
            if random.random::<f32>() < rate { unknown } else { known }
        };
        let embeddings = embeddings.iter().zip(parser.vocabulary.unknowns().cycle()).map(forget);
        self.reader.forward.start(&parser.network, example.tokens.len(), embeddings);
        self.reader.forward.drop_from_words(&self.word_dropout, random);
    }

    #[inline(never)]
    fn follow_static_oracle(
        &mut self,
        parser: &Neural,
        example: &Example,
        oracle: &LazyOracle,
        random: &mut Random,
    ) {
        let mut now = Configuration::start(example.heads.len(), parser.roots);
        while !now.is_finished() && has_swaps_left(&now) {
            let right = oracle.next_move(&now);
            self.reader.read(parser, &now);
            self.reader.forward.drop_from_hidden(&self.hidden_dropout, random);
            let moves = now.valid_moves().map(|each| each as usize);
            self.compare(parser, moves, |output| output == right as usize);
            if let Some((head, word)) = right.arc(&now) {
                let output = |&label: &_| label_output(parser, right, label);
                let gold = output(&example.labels[word as usize]);
                let labels = parser.labels.allowed(head == 0).iter().map(output);
                self.compare(parser, labels, |output| output == gold);
            }
            self.learn(parser);
            right.apply(&mut now);
        }
    }

    /// Follows the parser's own moves, and learns wherever the search tells them apart.
    #[inline(never)]
    fn explore(&mut self, parser: &Neural, example: &Example, random: &mut Random) {
        let mut now = Configuration::start(example.heads.len(), parser.roots);
        let mut trial = now.clone();
        while !now.is_finished() {
            let (predicted, outcomes) =
                search(parser, &mut self.reader, &now, &example.heads, &mut trial);
            if let Some(&most) = outcomes.iter().flatten().max() {
                self.reader.forward.drop_from_hidden(&self.hidden_dropout, random);
                let tried = (0..outcomes.len()).filter(|&output| outcomes[output].is_some());
                self.compare(parser, tried, |output| outcomes[output] == Some(most));
                self.learn(parser);
            }
            predicted.apply(&mut now);
        }
    }

    /// Notes the errors of some rival outputs.
    fn compare(
        &mut self,
        parser: &Neural,
        rivals: impl Iterator<Item = usize>,
        is_right: impl Fn(usize) -> bool,
    ) {
        let (first, forward) = (self.errors.len(), &self.reader.forward);
        self.errors.extend(rivals.map(|output| (output, forward.score(&parser.network, output))));
        softmax_gradient(&mut self.errors[first..], is_right);
    }

    /// Sends the noted errors back. Most choices soon have none worth the time.
    fn learn(&mut self, parser: &Neural) {
        self.errors.retain(|(_, error)| error.abs() > NEGLIGIBLE_ERROR);
        if !self.errors.is_empty() {
            let Reader { forward, input, .. } = &self.reader;
            self.backward.blame(&parser.network, forward, input, &self.errors);
            self.errors.clear();
        }
    }
}
