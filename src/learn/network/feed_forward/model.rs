//! A network's weights.

use serde::{Deserialize, Serialize};

use crate::learn::network::matrix::Matrix;
use crate::support::random::Random;

/// Weights start at most this far from zero.
const INITIAL_RANGE: f32 = 0.1;
/// The most slots, and the longest vectors, that a stored network may have.
const MOST_SLOTS: usize = 64;
const LONGEST_VECTOR: usize = 1_024;

/// How many of each thing a network has.
#[derive(Clone, Copy)]
pub(crate) struct Shape {
    pub(crate) embeddings: usize,
    pub(crate) slots: usize,
    pub(crate) features: usize,
    pub(crate) outputs: usize,
    pub(crate) word_size: usize,
    pub(crate) hidden_size: usize,
}

/// Something for each of a network's matrices.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Layers<T> {
    pub(super) embeddings: T,
    /// For each slot, one row for each dimension of a word's vector.
    pub(super) projections: T,
    pub(super) features: T,
    pub(super) outputs: T,
}

impl<T> Layers<T> {
    pub(super) fn map<U>(&self, change: impl FnMut(&T) -> U) -> Layers<U> {
        let [embeddings, projections, features, outputs] =
            [&self.embeddings, &self.projections, &self.features, &self.outputs].map(change);
        Layers { embeddings, projections, features, outputs }
    }

    pub(super) fn each_mut(&mut self) -> [&mut T; 4] {
        [&mut self.embeddings, &mut self.projections, &mut self.features, &mut self.outputs]
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Network(pub(super) Layers<Matrix>);

impl Network {
    pub(crate) fn random(shape: Shape, random: &mut Random) -> Self {
        let Shape { embeddings, slots, features, outputs, word_size, hidden_size } = shape;
        Self(Layers {
            embeddings: Matrix::random(embeddings, word_size, INITIAL_RANGE, random),
            projections: Matrix::random(slots * word_size, hidden_size, INITIAL_RANGE, random),
            features: Matrix::zeros(features, hidden_size),
            outputs: Matrix::random(outputs, hidden_size, INITIAL_RANGE, random),
        })
    }

    /// Ends training: rounds the weights to the precision at which they are stored.
    pub(crate) fn rounded(mut self) -> Self {
        self.0.each_mut().into_iter().for_each(Matrix::round);
        self
    }

    /// Whether a stored one has so many rows of each kind, and its matrices fit each other.
    pub(crate) fn is_valid(
        &self,
        Shape { embeddings, slots, features, outputs, .. }: Shape,
    ) -> bool {
        let (word_size, hidden_size) = (self.word_size(), self.hidden_size());
        slots <= MOST_SLOTS
            && word_size.max(hidden_size) <= LONGEST_VECTOR
            && self.0.map(|matrix| (matrix.height(), matrix.width()))
                == Layers {
                    embeddings: (embeddings, word_size),
                    projections: (slots * word_size, hidden_size),
                    features: (features, hidden_size),
                    outputs: (outputs, hidden_size),
                }
    }

    pub(super) fn word_size(&self) -> usize {
        self.0.embeddings.width()
    }

    pub(super) fn hidden_size(&self) -> usize {
        self.0.outputs.width()
    }

    pub(super) fn slots(&self) -> usize {
        self.0.projections.height() / self.word_size()
    }
}
