//! The scorer of an arc's labels: an affine layer on the dependent, the head and their product.

use serde::{Deserialize, Serialize};

use super::roles::{RolePass, Roles};
use crate::learn::network::{BLOCK, Dense, Matrix};
use crate::support::random::Random;

/// The length of a word's vector in either role.
const SIZE: usize = 64;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct LabelScorer {
    roles: Roles,
    output: Dense,
}

/// What a forward pass keeps for the backward one.
pub(super) struct LabelPass {
    roles: RolePass,
    features: Matrix,
}

impl LabelScorer {
    pub(super) fn random(inputs: usize, labels: usize, random: &mut Random) -> Self {
        let roles = Roles::random(inputs, SIZE, random);
        Self { roles, output: Dense::random(3 * SIZE, labels.next_multiple_of(BLOCK), 1.0, random) }
    }

    pub(super) fn matrices(&mut self) -> impl Iterator<Item = &mut Matrix> {
        self.roles.matrices().chain(self.output.matrices())
    }

    pub(super) fn has_shape(&self, inputs: usize, labels: usize) -> bool {
        self.roles.has_shape(inputs, SIZE)
            && self.output.has_shape(3 * SIZE, labels.next_multiple_of(BLOCK))
    }

    /// The score of each label for each row, given the row of its head.
    pub(super) fn forward(
        &self,
        vectors: &Matrix,
        head_rows: &[usize],
        random: Option<&mut Random>,
    ) -> (Matrix, LabelPass) {
        let roles = self.roles.forward(vectors, random);
        let mut features = Matrix::zeros(head_rows.len(), 3 * SIZE);
        for ((features, dependent), &head) in
            features.rows_mut().zip(roles.dependents.rows()).zip(head_rows)
        {
            for (at, (&dependent, &head)) in dependent.iter().zip(roles.heads.row(head)).enumerate()
            {
                [features[at], features[SIZE + at], features[2 * SIZE + at]] =
                    [dependent, head, dependent * head];
            }
        }
        (self.output.forward(&features), LabelPass { roles, features })
    }

    /// From the derivatives by the scores, adds to `gradient`, and returns those by the vectors.
    pub(super) fn backward(
        &self,
        vectors: &Matrix,
        head_rows: &[usize],
        pass: &LabelPass,
        d_scores: &Matrix,
        gradient: &mut Self,
    ) -> Matrix {
        let d_features = self.output.backward(&pass.features, d_scores, &mut gradient.output);
        let [mut d_dependents, mut d_heads] = [(); 2].map(|()| pass.roles.heads.zeros_like());
        for (row, &head) in head_rows.iter().enumerate() {
            let (features, derivatives) = (pass.features.row(row), d_features.row(row));
            let (d_dependent, d_head) = (d_dependents.row_mut(row), d_heads.row_mut(head));
            for at in 0..SIZE {
                let d_product = derivatives[2 * SIZE + at];
                d_dependent[at] = derivatives[at] + d_product * features[SIZE + at];
                d_head[at] += derivatives[SIZE + at] + d_product * features[at];
            }
        }
        self.roles.backward(vectors, &pass.roles, [d_dependents, d_heads], &mut gradient.roles)
    }
}
