//! From a sentence's embeddings to scores.

use super::matrix::Matrix;
use super::{Dropout, Network};
use crate::support::random::Random;

/// What the network is asked about.
#[derive(Default)]
pub(crate) struct Input {
    /// The position in each slot. One beyond the sentence stands for nothing.
    pub(crate) words: Vec<u32>,
    /// The rows of the facts that hold.
    pub(crate) facts: Vec<u32>,
}

/// The activations for one sentence. The buffers serve again for the next.
#[derive(Default)]
pub(crate) struct Forward {
    /// Each position's embeddings, back to back.
    pub(super) embeddings: Vec<u32>,
    pub(super) vectors: Matrix,
    /// What dropout multiplied the vectors by.
    pub(super) vector_gains: Matrix,
    /// By slot and then position, the row of `products`, once it is there.
    pub(super) product_rows: Vec<Option<u32>>,
    pub(super) products: Matrix,
    /// The products in the latest input.
    pub(super) active: Vec<usize>,
    pub(super) hidden: Vec<f32>,
    pub(super) hidden_gains: Vec<f32>,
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
    pub(crate) fn read(&mut self, network: &Network, input: &Input) {
        self.active.clear();
        for (slot, &word) in input.words.iter().enumerate() {
            if (word as usize) < self.positions {
                let product = self.product(network, slot, word as usize);
                self.active.push(product);
            }
        }
        self.hidden.fill(0.0);
        self.products.add_rows(self.active.iter().map(|&row| (row, 1.0)), &mut self.hidden);
        let facts = input.facts.iter().map(|&row| (row as usize, 1.0));
        network.0.facts.add_rows(facts, &mut self.hidden);
        self.hidden.iter_mut().for_each(|unit| *unit = if *unit > 0.0 { *unit } else { 0.0 });
    }

    /// One output's score for the latest input.
    #[inline]
    pub(crate) fn score(&self, network: &Network, output: usize) -> f32 {
        network.0.outputs.dot(output, &self.hidden)
    }

    /// In training, this must follow [`Self::start`].
    pub(crate) fn drop_from_words(&mut self, dropout: &Dropout, random: &mut Random) {
        self.vector_gains.reset(self.positions, self.vectors.width());
        for position in 0..self.positions {
            let gains = self.vector_gains.row_mut(position);
            dropout.apply(self.vectors.row_mut(position), gains, random);
        }
    }

    /// In training, this must follow [`Self::read`].
    pub(crate) fn drop_from_hidden(&mut self, dropout: &Dropout, random: &mut Random) {
        self.hidden_gains.resize(self.hidden.len(), 0.0);
        dropout.apply(&mut self.hidden, &mut self.hidden_gains, random);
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
