//! Each word as a dependent and as a head: two affine layers on the encoder's vectors, each with a
//! leaky rectifier.

use serde::{Deserialize, Serialize};

use crate::learn::network::{Dense, Mask, Matrix};
use crate::support::random::Random;

/// The rectifier's slope below zero.
const LEAK: f32 = 0.1;
const DROPOUT: f32 = 0.2;

/// The dependent's layer, and the head's.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Roles([Dense; 2]);

pub(super) struct RolePass {
    pub(super) dependents: Matrix,
    pub(super) heads: Matrix,
    masks: [Mask; 2],
}

impl Roles {
    pub(super) fn random(inputs: usize, size: usize, random: &mut Random) -> Self {
        Self([(); 2].map(|()| Dense::random(inputs, size, 1.0, random)))
    }

    pub(super) fn matrices(&mut self) -> impl Iterator<Item = &mut Matrix> {
        self.0.iter_mut().flat_map(Dense::matrices)
    }

    pub(super) fn has_shape(&self, inputs: usize, size: usize) -> bool {
        self.0.iter().all(|layer| layer.has_shape(inputs, size))
    }

    pub(super) fn forward(&self, vectors: &Matrix, mut random: Option<&mut Random>) -> RolePass {
        let mut rows = self.0.each_ref().map(|layer| layer.forward(vectors));
        let masks = rows.each_mut().map(|rows| {
            rows.values.iter_mut().for_each(|value| *value *= slope(*value));
            Mask::dropping(rows, DROPOUT, random.as_deref_mut())
        });
        let [dependents, heads] = rows;
        RolePass { dependents, heads, masks }
    }

    /// From the derivatives by the dependents and the heads, adds to `gradient`, and returns those by
    /// the vectors.
    pub(super) fn backward(
        &self,
        vectors: &Matrix,
        pass: &RolePass,
        mut d_rows: [Matrix; 2],
        gradient: &mut Self,
    ) -> Matrix {
        let [mut d_vectors, from_heads] =
            [(0, &pass.dependents), (1, &pass.heads)].map(|(role, rows)| {
                let d_rows = &mut d_rows[role];
                pass.masks[role].apply(d_rows);
                d_rows
                    .values
                    .iter_mut()
                    .zip(&rows.values)
                    .for_each(|(derivative, &value)| *derivative *= slope(value));
                self.0[role].backward(vectors, d_rows, &mut gradient.0[role])
            });
        d_vectors.add(&from_heads);
        d_vectors
    }
}

#[inline]
fn slope(value: f32) -> f32 {
    if value < 0.0 { LEAK } else { 1.0 }
}
