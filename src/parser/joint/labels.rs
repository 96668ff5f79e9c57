//! The scorer of an arc's labels: an affine layer on the dependent, the head and their product.
//! The head's vector includes one for the arc's direction and length.

use serde::{Deserialize, Serialize};

use super::inputs::Arc;
use super::roles::{RolePass, Roles};
use crate::learn::network::{BLOCK, Dense, Matrix, add_scaled};
use crate::support::random::Random;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct LabelScorer {
    roles: Roles,
    lengths: Matrix,
    output: Dense,
}

/// What a forward pass keeps for the backward one.
pub(super) struct LabelPass {
    roles: RolePass,
    features: Matrix,
}

impl LabelScorer {
    /// A word's vector in either role has this `size`.
    pub(super) fn random(inputs: usize, size: usize, labels: usize, random: &mut Random) -> Self {
        Self {
            roles: Roles::random(inputs, size, random),
            lengths: Matrix::zeros(Arc::LENGTHS, size),
            output: Dense::random(3 * size, labels.next_multiple_of(BLOCK), 1.0, random),
        }
    }

    pub(super) fn matrices(&mut self) -> impl Iterator<Item = &mut Matrix> {
        self.roles.matrices().chain([&mut self.lengths]).chain(self.output.matrices())
    }

    pub(super) fn has_shape(&self, inputs: usize, size: usize, labels: usize) -> bool {
        self.roles.has_shape(inputs, size)
            && self.lengths.shape() == [Arc::LENGTHS, size]
            && self.output.has_shape(3 * size, labels.next_multiple_of(BLOCK))
    }

    /// The score of each label for the arc into each row.
    pub(super) fn forward(
        &self,
        vectors: &Matrix,
        arcs: &[Arc],
        random: Option<&mut Random>,
    ) -> (Matrix, LabelPass) {
        let (roles, size) = (self.roles.forward(vectors, random), self.lengths.width());
        let mut features = Matrix::zeros(arcs.len(), 3 * size);
        for (row, (features, arc)) in features.rows_mut().zip(arcs).enumerate() {
            let (dependent, rest) = features.split_at_mut(size);
            let (head, product) = rest.split_at_mut(size);
            dependent.copy_from_slice(roles.dependents.row(row));
            head.copy_from_slice(roles.heads.row(arc.head));
            add_scaled(head, 1.0, self.lengths.row(arc.length));
            add_products(product, dependent, head);
        }
        (self.output.forward(&features), LabelPass { roles, features })
    }

    /// From the derivatives by the scores, adds to `gradient`, and returns those by the vectors.
    pub(super) fn backward(
        &self,
        vectors: &Matrix,
        arcs: &[Arc],
        pass: &LabelPass,
        d_scores: &Matrix,
        gradient: &mut Self,
    ) -> Matrix {
        let mut d_features = self.output.backward(&pass.features, d_scores, &mut gradient.output);
        let [mut d_dependents, mut d_heads] = [(); 2].map(|()| pass.roles.heads.zeros_like());
        let size = self.lengths.width();
        for (row, (derivatives, arc)) in d_features.rows_mut().zip(arcs).enumerate() {
            let (dependent, head) = pass.features.row(row).split_at(size);
            let (d_dependent, rest) = derivatives.split_at_mut(size);
            let (d_head, d_product) = rest.split_at_mut(size);
            add_products(d_dependent, d_product, head);
            add_products(d_head, d_product, dependent);
            d_dependents.row_mut(row).copy_from_slice(d_dependent);
            add_scaled(d_heads.row_mut(arc.head), 1.0, d_head);
            add_scaled(gradient.lengths.row_mut(arc.length), 1.0, d_head);
        }
        self.roles.backward(vectors, &pass.roles, [d_dependents, d_heads], &mut gradient.roles)
    }
}

/// Adds the product of two vectors, place by place.
fn add_products(sums: &mut [f32], one: &[f32], other: &[f32]) {
    sums.iter_mut().zip(one).zip(other).for_each(|((sum, one), other)| *sum += one * other);
}
