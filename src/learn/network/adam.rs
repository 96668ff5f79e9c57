//! Adam with weight decay (Loshchilov and Hutter 2019): `w ← w − rate · (m / (√v + ε) + λ w)`, where
//! `m` and `v` are running means of the gradient and of its square.
//!
//! A row without a gradient, as most embeddings are in any batch, is left as it is.

use super::matrix::Matrix;

/// How much of `m` and of `v` a step keeps.
const DECAYS: [f32; 2] = [0.9, 0.95];
const EPSILON: f32 = 1e-5;
/// `λ`.
const WEIGHT_DECAY: f32 = 0.2;

pub(crate) struct Adam {
    /// `m` and `v` for each matrix of weights.
    means: Vec<[Matrix; 2]>,
    /// The decays to the power of the steps so far. The means lack that share, as they start at 0.
    missing: [f32; 2],
}

impl Adam {
    pub(crate) fn new(weights: Vec<&mut Matrix>) -> Self {
        let means = weights.iter().map(|matrix| [matrix.zeros_like(), matrix.zeros_like()]);
        Self { means: means.collect(), missing: [1.0; 2] }
    }

    /// Takes a step against the gradients, and clears them.
    #[inline(never)]
    pub(crate) fn step(
        &mut self,
        weights: Vec<&mut Matrix>,
        gradients: Vec<&mut Matrix>,
        rate: f32,
    ) {
        self.missing = [0, 1].map(|moment| self.missing[moment] * DECAYS[moment]);
        let kept = 1.0 - rate * WEIGHT_DECAY;
        let rate = rate * (1.0 - self.missing[1]).sqrt() / (1.0 - self.missing[0]);
        for ((weights, gradient), [m, v]) in weights.into_iter().zip(gradients).zip(&mut self.means)
        {
            for (row, derivatives) in gradient.rows_mut().enumerate() {
                if derivatives.iter().fold(0, |bits, derivative| bits | derivative.to_bits()) == 0 {
                    continue;
                }
                let cells = weights.row_mut(row).iter_mut().zip(m.row_mut(row)).zip(v.row_mut(row));
                for (((weight, m), v), derivative) in cells.zip(derivatives) {
                    let g = std::mem::take(derivative);
                    *m = DECAYS[0] * *m + (1.0 - DECAYS[0]) * g;
                    *v = DECAYS[1] * *v + (1.0 - DECAYS[1]) * g * g;
                    *weight = kept * *weight - rate * *m / (v.sqrt() + EPSILON);
                }
            }
        }
    }
}
