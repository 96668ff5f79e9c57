//! An affine layer: `y = x W + b` for each row `x`.

use serde::{Deserialize, Serialize};

use super::matrix::{Matrix, add_scaled};
use super::product::{Packed, add_transposed_product};
use crate::support::random::Random;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Dense {
    weights: Matrix,
    /// One row.
    pub(super) bias: Matrix,
}

impl Dense {
    /// The weights start within `gain / √inputs` of zero.
    pub(crate) fn random(inputs: usize, outputs: usize, gain: f32, random: &mut Random) -> Self {
        let weights = Matrix::random(inputs, outputs, gain / (inputs as f32).sqrt(), random);
        Self { weights, bias: Matrix::zeros(1, outputs) }
    }

    pub(crate) fn matrices(&mut self) -> [&mut Matrix; 2] {
        [&mut self.weights, &mut self.bias]
    }

    pub(crate) fn has_shape(&self, inputs: usize, outputs: usize) -> bool {
        self.weights.shape() == [inputs, outputs] && self.bias.shape() == [1, outputs]
    }

    pub(crate) fn forward(&self, input: &Matrix) -> Matrix {
        let mut output = Packed::new(&self.weights).after(input);
        output.rows_mut().for_each(|row| add_scaled(row, 1.0, self.bias.row(0)));
        output
    }

    /// From the loss's derivatives by the output, adds to `gradient`, and returns those by the input.
    pub(crate) fn backward(
        &self,
        input: &Matrix,
        d_output: &Matrix,
        gradient: &mut Self,
    ) -> Matrix {
        add_transposed_product(&mut gradient.weights, input, d_output);
        d_output.rows().for_each(|row| add_scaled(gradient.bias.row_mut(0), 1.0, row));
        Packed::transposed(&self.weights).after(d_output)
    }
}
