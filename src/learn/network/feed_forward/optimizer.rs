//! AdaGrad (Duchi et al. 2011), on the rows that have a gradient: `w ← w − rate · g / √(Σ g² + ε)`.

use super::backward::Backward;
use super::model::{Layers, Network};
use crate::learn::network::matrix::Matrix;

/// Keeps the first steps of a weight short while its gradients are slight.
const EPSILON: f32 = 0.01;

/// Each weight's sum of squared gradients.
pub(crate) struct Optimizer(Layers<Matrix>);

impl Optimizer {
    pub(crate) fn new(network: &Network) -> Self {
        Self(network.0.map(|weights| Matrix::zeros(weights.height(), weights.width())))
    }

    /// Takes a step against the gradient, and clears it.
    pub(crate) fn step(&mut self, network: &mut Network, backward: &mut Backward, rate: f32) {
        let layers = network.0.each_mut().into_iter().zip(self.0.each_mut());
        for ((weights, squares), gradient) in layers.zip(backward.gradients.each_mut()) {
            gradient.drain(|row, derivatives| {
                let cells = weights.row_mut(row).iter_mut().zip(squares.row_mut(row));
                for ((weight, square), &derivative) in cells.zip(derivatives) {
                    *square += derivative * derivative;
                    *weight -= rate * derivative / (*square + EPSILON).sqrt();
                }
            });
        }
    }
}
