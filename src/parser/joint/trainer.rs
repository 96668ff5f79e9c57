//! Training the joint network by Adam, on shuffled batches of whole sentences.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::encoder::Batch;
use super::model::{JointParser, batches};
use super::network::{Gold, Network};
use crate::learn::network::{Adam, Matrix};
use crate::learn::{Epochs, OnEpoch};
use crate::parser::training_set::{Example, TrainingSet};
use crate::parser::vocabulary::Vocabulary;
use crate::support::random::Random;
use crate::word::Attribute::{
    self, Case, Feats, Form, Prefix, Shape, Suffix1, Suffix2, Suffix3, Suffix4, Upos, Xpos,
};

const ATTRIBUTES: [Attribute; 11] =
    [Form, Prefix, Suffix1, Suffix2, Suffix3, Suffix4, Shape, Upos, Xpos, Feats, Case];
const FEWEST_OCCURRENCES: usize = 2;
const BATCH_ROWS: usize = 250;
const RATE: f32 = 0.004;

impl JointParser {
    pub(in crate::parser) fn train(
        data: &TrainingSet,
        random: &mut Random,
        on_epoch: OnEpoch,
    ) -> Self {
        let vocabulary = Vocabulary::new(&ATTRIBUTES, FEWEST_OCCURRENCES, data);
        let mut network =
            Network::random(vocabulary.len(), units(data.word_count()), data.labels.count, random);
        let (mut gradient, mut adam) = (network.zeros_like(), Adam::new(network.matrices()));

        let mut order = Vec::from_iter(&data.examples);
        let total = epochs(data.word_count());
        let (mut rows_done, rows_in_all) = (0, total * (data.word_count() + order.len()));
        for done in 0..total {
            on_epoch(Epochs { done, total });
            order.shuffle(random);
            for examples in batches(&order, |example| example.words.len(), BATCH_ROWS) {
                let (batch, gold) = noisy_batch(examples, &vocabulary, random);
                network.add_gradient(&batch, &gold, &data.labels, Some(random), &mut gradient);
                let rate = RATE * schedule(rows_done as f32 / rows_in_all as f32);
                adam.step(network.matrices(), gradient.matrices(), rate);
                rows_done += gold.heads.len();
            }
        }
        on_epoch(Epochs { done: total, total });
        network.matrices().into_iter().for_each(Matrix::round);
        Self { vocabulary, network, rules: data.labels.clone(), roots: data.roots }
    }
}

/// In each direction of the LSTM. A handful of sentences has no use for many.
fn units(words: usize) -> usize {
    if words < 500 { 32 } else { 96 }
}

/// Less data needs more passes, though fewer steps: 20,000 words get 30.
fn epochs(words: usize) -> usize {
    (30.0 * (20_000.0 / words as f32).sqrt()).clamp(8.0, 100.0) as usize
}

/// The share of the full rate, by the share of the training that is done: it falls to 0 over the
/// second half.
fn schedule(done: f32) -> f32 {
    (2.0 * (1.0 - done)).min(1.0)
}

/// How often training takes an attribute for unknown. New text has many unknown forms and stems.
fn dropout(attribute: Attribute) -> f32 {
    match attribute {
        Form | Prefix => 0.5,
        Upos | Xpos | Feats | Case => 0.15,
        _ => 0.3,
    }
}

fn noisy_batch(
    examples: &[&Example],
    vocabulary: &Vocabulary,
    random: &mut Random,
) -> (Batch, Gold) {
    let mut batch = Batch::new(examples.iter().map(|example| &example.words[..]), vocabulary);
    let per_row = batch.embeddings_per_row();
    for row in batch.embeddings.chunks_mut(per_row) {
        for (embedding, (attribute, unknown)) in row.iter_mut().zip(vocabulary.unknowns()) {
            if random.random::<f32>() < dropout(attribute) {
                *embedding = unknown;
            }
        }
    }
    let mut gold = Gold::default();
    for example in examples {
        gold.heads.extend(&example.heads);
        gold.labels.extend(&example.labels);
        gold.classes.extend(&example.classes);
    }
    (batch, gold)
}
