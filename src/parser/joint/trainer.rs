//! Training the joint network by Adam, on shuffled batches of whole sentences.

use rand::seq::SliceRandom;

use super::inputs::Inputs;
use super::model::{JointParser, batches};
use super::network::{Gold, Network};
use crate::learn::network::{Adam, Matrix};
use crate::learn::{Epochs, OnEpoch};
use crate::parser::training_set::{Example, TrainingSet};
use crate::support::crossing::non_projective_arcs;
use crate::support::random::Random;

const BATCH_ROWS: usize = 200;
const RATE: f32 = 0.007;

impl JointParser {
    /// The epochs for 20,000 words, in full and in a short training.
    pub(in crate::parser) const EPOCHS: usize = 22;
    pub(in crate::parser) const FEW_EPOCHS: usize = 15;

    pub(in crate::parser) fn train(
        usual_epochs: usize,
        data: &TrainingSet,
        random: &mut Random,
        on_epoch: OnEpoch,
    ) -> Self {
        let (inputs, words) = (Inputs::new(data), data.word_count());
        let mut network = Network::random(inputs.len(), units(words), data.labels.count, random);
        let (mut gradient, mut adam) = (network.zeros_like(), Adam::new(network.matrices()));

        let (mut order, total) = (Vec::from_iter(&data.examples), epochs(usual_epochs, words));
        let (mut rows_done, rows_in_all) = (0, total * (words + order.len()));
        for done in 0..total {
            on_epoch(Epochs { done, total });
            order.shuffle(random);
            for examples in batches(&order, |example| example.words.len(), BATCH_ROWS) {
                let batch = inputs.batch(examples.iter().map(|it| &it.words[..]), Some(random));
                network.add_gradient(
                    &batch,
                    &gold(examples),
                    &data.labels,
                    Some(random),
                    &mut gradient,
                );
                let rate = RATE * schedule(rows_done as f32 / rows_in_all as f32);
                adam.step(network.matrices(), gradient.matrices(), rate);
                rows_done += batch.words.len();
            }
        }
        on_epoch(Epochs { done: total, total });
        network.encoder.embeddings.round();
        network.matrices().into_iter().for_each(Matrix::round);
        let (rules, crossing_cost) = (data.labels.clone(), crossing_cost(data));
        Self { inputs, network, rules, roots: data.roots, crossing_cost }
    }
}

/// In each direction of the LSTM. A handful of sentences has no use for many.
fn units(words: usize) -> usize {
    if words < 500 { 32 } else { 64 }
}

/// Less data needs more passes, though fewer steps.
fn epochs(usual: usize, words: usize) -> usize {
    (usual as f32 * (20_000.0 / words as f32).sqrt().clamp(0.4, 4.0)).round() as usize
}

/// The share of the full rate, by the share of the training that is done. It rises over the first
/// 3%, and falls to 0 over the last 40%.
fn schedule(done: f32) -> f32 {
    (0.1 + done / 0.03).min((1.0 - done) / 0.4).min(1.0)
}

fn gold(examples: &[&Example]) -> Gold {
    let mut gold = Gold::default();
    for example in examples {
        gold.heads.extend(&example.heads);
        gold.labels.extend(&example.labels);
        gold.classes.extend(&example.classes);
    }
    gold
}

/// The rarer crossing arcs are in the whole trees, the more: half the log-odds against one.
fn crossing_cost(data: &TrainingSet) -> f32 {
    let whole = data.examples.iter().filter(|example| !example.lacks_a_head());
    let arcs = Vec::from_iter(whole.flat_map(|example| non_projective_arcs(&example.heads)));
    let crossing = arcs.iter().filter(|&&crosses| crosses).count();
    // As if 1 of 50 further arcs crossed.
    0.5 * libm::logf((arcs.len() + 50) as f32 / (crossing + 1) as f32)
}
