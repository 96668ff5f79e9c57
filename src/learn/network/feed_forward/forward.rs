//! The forward pass: from a sentence's embeddings to scores.

use rand::RngExt;

use super::model::Network;
use crate::learn::network::matrix::Matrix;
use crate::support::random::Random;

/// Far longer than any vector, so that its windows hardly repeat.
const PATTERN: usize = 1 << 12;

/// Dropout (Srivastava et al. 2014): one long mask, of which each vector gets a random window.
pub(crate) struct Dropout(Vec<f32>);

impl Dropout {
    pub(crate) fn new(rate: f32, random: &mut Random) -> Self {
        let factor = |_| if random.random::<f32>() < rate { 0.0 } else { 1.0 / (1.0 - rate) };
        Self((0..2 * PATTERN).map(factor).collect())
    }

    /// Zeroes some of `values`, and scales the others up to make up for it.
    pub(super) fn apply(&self, values: &mut [f32], mask: &mut [f32], random: &mut Random) {
        mask.copy_from_slice(&self.0[random.random::<u32>() as usize % PATTERN..][..mask.len()]);
        values.iter_mut().zip(mask).for_each(|(value, factor)| *value *= *factor);
    }
}

/// What the network is asked about.
#[derive(Default)]
pub(crate) struct Input {
    /// The position in each slot. One beyond the sentence stands for nothing.
    pub(crate) words: Vec<u32>,
    /// The rows of the features that hold.
    pub(crate) features: Vec<u32>,
}

/// The activations for one sentence. The buffers serve again for the next.
#[derive(Default)]
pub(crate) struct Forward {
    /// Each position's embeddings, back to back.
    pub(super) embeddings: Vec<u32>,
    /// A row for each position.
    pub(super) vectors: Matrix,
    /// What dropout multiplied the vectors by.
    pub(super) vector_masks: Matrix,
    /// By slot and then position, the row of `products`, once it is there.
    pub(super) product_rows: Vec<Option<u32>>,
    pub(super) products: Matrix,
    /// The products in the latest input.
    pub(super) active: Vec<usize>,
    pub(super) hidden: Vec<f32>,
    pub(super) hidden_mask: Vec<f32>,
    pub(super) positions: usize,
}

impl Forward {
    /// Starts a sentence, in which every position has equally many embeddings.
    pub(crate) fn start(
        &mut self,
        network: &Network,
        positions: usize,
        embeddings: impl Iterator<Item = u32>,
    ) {
        self.positions = positions;
        self.embeddings.clear();
        self.embeddings.extend(embeddings);
        self.vectors.reset(positions, network.word_size());
        let each = self.embeddings.len() / positions;
        for position in 0..positions {
            let rows = self.embeddings[position * each..][..each].iter();
            let terms = rows.map(|&row| (row as usize, 1.0));
            network.0.embeddings.add_rows(terms, self.vectors.row_mut(position));
        }
        self.product_rows.clear();
        self.product_rows.resize(network.slots() * positions, None);
        self.products.reset(0, network.hidden_size());
        self.hidden.resize(network.hidden_size(), 0.0);
    }

    /// Computes the hidden layer.
    pub(crate) fn compute_hidden(&mut self, network: &Network, input: &Input) {
        self.active.clear();
        for (slot, &word) in input.words.iter().enumerate() {
            if (word as usize) < self.positions {
                let product = self.product(network, slot, word as usize);
                self.active.push(product);
            }
        }
        self.hidden.fill(0.0);
        self.products.add_rows(self.active.iter().map(|&row| (row, 1.0)), &mut self.hidden);
        let features = input.features.iter().map(|&row| (row as usize, 1.0));
        network.0.features.add_rows(features, &mut self.hidden);
        self.hidden.iter_mut().for_each(|unit| *unit = if *unit > 0.0 { *unit } else { 0.0 });
    }

    /// One output's score for the latest input.
    #[inline]
    pub(crate) fn score(&self, network: &Network, output: usize) -> f32 {
        network.0.outputs.dot(output, &self.hidden)
    }

    /// In training, this must follow [`Self::start`].
    pub(crate) fn drop_from_words(&mut self, dropout: &Dropout, random: &mut Random) {
        self.vector_masks.reset(self.positions, self.vectors.width());
        for position in 0..self.positions {
            let mask = self.vector_masks.row_mut(position);
            dropout.apply(self.vectors.row_mut(position), mask, random);
        }
    }

    /// In training, this must follow [`Self::compute_hidden`].
    pub(crate) fn drop_from_hidden(&mut self, dropout: &Dropout, random: &mut Random) {
        self.hidden_mask.resize(self.hidden.len(), 0.0);
        dropout.apply(&mut self.hidden, &mut self.hidden_mask, random);
    }

    #[inline]
    fn product(&mut self, network: &Network, slot: usize, word: usize) -> usize {
        *self.product_rows[slot * self.positions + word].get_or_insert_with(|| {
            let terms = (slot * network.word_size()..).zip(self.vectors.row(word).iter().copied());
            network.0.projections.add_rows(terms, self.products.push_row());
            self.products.height() as u32 - 1
        }) as usize
    }
}
