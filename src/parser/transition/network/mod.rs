//! A network with one hidden layer (Chen and Manning 2014). It knows no trees.
//!
//! A word's vector is the sum of some embeddings. The input is a word or nothing in each of several
//! slots, and some discrete facts. The hidden layer is the rectified sum of a row for each fact and
//! of each word's vector times its slot's matrix. A word stays in a slot for many moves, so that
//! product is taken once a sentence, forwards and backwards.

mod backward;
mod dropout;
mod forward;
mod loss;
mod matrix;
mod optimizer;
#[cfg(test)]
mod tests;

pub(super) use backward::Backward;
pub(super) use dropout::Dropout;
pub(super) use forward::{Forward, Input};
pub(super) use loss::softmax_gradient;
use matrix::Matrix;
pub(super) use optimizer::Optimizer;
use serde::{Deserialize, Serialize};

use crate::support::random::Random;

/// Weights start at most this far from zero.
const START: f32 = 0.1;
/// The most slots, and the longest vectors, that a stored network may have.
const MOST_SLOTS: usize = 64;
const LONGEST_VECTOR: usize = 1_024;

/// How many of each thing a network has.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub(super) embeddings: usize,
    pub(super) slots: usize,
    pub(super) facts: usize,
    pub(super) outputs: usize,
    pub(super) word_size: usize,
    pub(super) hidden_size: usize,
}

/// Something for each of a network's matrices.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Layers<T> {
    embeddings: T,
    /// For each slot, one row for each dimension of a word's vector.
    projections: T,
    facts: T,
    outputs: T,
}

impl<T> Layers<T> {
    fn map<U>(&self, change: impl FnMut(&T) -> U) -> Layers<U> {
        let [embeddings, projections, facts, outputs] =
            [&self.embeddings, &self.projections, &self.facts, &self.outputs].map(change);
        Layers { embeddings, projections, facts, outputs }
    }

    fn each_mut(&mut self) -> [&mut T; 4] {
        [&mut self.embeddings, &mut self.projections, &mut self.facts, &mut self.outputs]
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Network(Layers<Matrix>);

impl Network {
    pub(super) fn random(shape: Shape, random: &mut Random) -> Self {
        let Shape { embeddings, slots, facts, outputs, word_size, hidden_size } = shape;
        Self(Layers {
            embeddings: Matrix::random(embeddings, word_size, START, random),
            projections: Matrix::random(slots * word_size, hidden_size, START, random),
            facts: Matrix::zeros(facts, hidden_size),
            outputs: Matrix::random(outputs, hidden_size, START, random),
        })
    }

    /// Ends training: rounds the weights to the precision at which they are stored.
    pub(super) fn rounded(mut self) -> Self {
        self.0.each_mut().into_iter().for_each(Matrix::round);
        self
    }

    /// Whether a stored one has so many rows of each kind, and its matrices fit each other.
    pub(super) fn is_valid(&self, Shape { embeddings, slots, facts, outputs, .. }: Shape) -> bool {
        let (word_size, hidden_size) = (self.word_size(), self.hidden_size());
        slots <= MOST_SLOTS
            && word_size.max(hidden_size) <= LONGEST_VECTOR
            && self.0.map(|matrix| (matrix.height(), matrix.width()))
                == Layers {
                    embeddings: (embeddings, word_size),
                    projections: (slots * word_size, hidden_size),
                    facts: (facts, hidden_size),
                    outputs: (outputs, hidden_size),
                }
    }

    fn word_size(&self) -> usize {
        self.0.embeddings.width()
    }

    fn hidden_size(&self) -> usize {
        self.0.outputs.width()
    }

    fn slots(&self) -> usize {
        self.0.projections.height() / self.word_size()
    }
}
