//! Backpropagation. An error is the derivative of the loss by an activation.

use super::forward::{Forward, Input};
use super::model::{Layers, Network};
use crate::learn::network::matrix::{Matrix, add_scaled};

/// A matrix's gradient, which is zero outside the rows that were touched.
pub(super) struct Gradient {
    pub(super) matrix: Matrix,
    is_touched: Vec<bool>,
    touched: Vec<usize>,
}

impl Gradient {
    fn of(weights: &Matrix) -> Self {
        let matrix = Matrix::zeros(weights.height(), weights.width());
        Self { matrix, is_touched: vec![false; weights.height()], touched: Vec::new() }
    }

    #[inline]
    fn row_mut(&mut self, row: usize) -> &mut [f32] {
        if !std::mem::replace(&mut self.is_touched[row], true) {
            self.touched.push(row);
        }
        self.matrix.row_mut(row)
    }

    /// Hands over each touched row, and zeroes it.
    pub(super) fn drain(&mut self, mut take: impl FnMut(usize, &[f32])) {
        for row in self.touched.drain(..) {
            take(row, self.matrix.row(row));
            self.matrix.row_mut(row).fill(0.0);
            self.is_touched[row] = false;
        }
    }
}

/// Gathers the gradient of a loss. Each field mirrors the one of its name in [`Forward`].
pub(crate) struct Backward {
    pub(super) gradients: Layers<Gradient>,
    hidden: Vec<f32>,
    products: Matrix,
    /// Whether any error reached each product.
    has_error: Vec<bool>,
    vectors: Matrix,
    /// The positions and products of one slot that have an error.
    with_error: Vec<(usize, usize)>,
}

impl Backward {
    pub(crate) fn new(network: &Network) -> Self {
        Self {
            gradients: network.0.map(Gradient::of),
            hidden: vec![0.0; network.hidden_size()],
            products: Matrix::zeros(0, network.hidden_size()),
            has_error: Vec::new(),
            vectors: Matrix::default(),
            with_error: Vec::new(),
        }
    }

    /// Takes the derivative of the loss by some outputs for the latest input, as far as the products.
    pub(crate) fn backpropagate(
        &mut self,
        network: &Network,
        forward: &Forward,
        input: &Input,
        errors: &[(usize, f32)],
    ) {
        for &(output, error) in errors {
            add_scaled(self.gradients.outputs.row_mut(output), error, &forward.hidden);
        }
        self.hidden.fill(0.0);
        network.0.outputs.add_rows(errors.iter().copied(), &mut self.hidden);
        let units = forward.hidden.iter().zip(&forward.hidden_mask);
        for (error, (&unit, &factor)) in self.hidden.iter_mut().zip(units) {
            *error *= if unit > 0.0 { factor } else { 0.0 };
        }
        for &feature in &input.features {
            add_scaled(self.gradients.features.row_mut(feature as usize), 1.0, &self.hidden);
        }
        self.products.values.resize(forward.products.values.len(), 0.0);
        self.has_error.resize(forward.products.height(), false);
        for &product in &forward.active {
            add_scaled(self.products.row_mut(product), 1.0, &self.hidden);
            self.has_error[product] = true;
        }
    }

    /// Ends a sentence: takes all of its errors from the products back to the embeddings.
    pub(crate) fn finish(&mut self, network: &Network, forward: &Forward) {
        let Self { gradients, products, has_error, vectors, with_error, .. } = self;
        vectors.reset(forward.positions, network.word_size());
        for (slot, rows) in forward.product_rows.chunks(forward.positions).enumerate() {
            let present =
                rows.iter().enumerate().filter_map(|(word, &row)| Some((word, row? as usize)));
            with_error.clear();
            with_error
                .extend(present.filter(|&(_, product)| has_error.get(product) == Some(&true)));
            for (dimension, row) in (0..network.word_size()).zip(slot * network.word_size()..) {
                let term = |&(word, product): &_| (product, forward.vectors.row(word)[dimension]);
                products.add_rows(with_error.iter().map(term), gradients.projections.row_mut(row));
                for &(word, product) in with_error.iter() {
                    vectors.row_mut(word)[dimension] +=
                        network.0.projections.dot(row, products.row(product));
                }
            }
        }
        let mask = &forward.vector_masks.values;
        vectors.values.iter_mut().zip(mask).for_each(|(error, factor)| *error *= factor);
        let each = forward.embeddings.len() / forward.positions;
        for (index, &row) in forward.embeddings.iter().enumerate() {
            add_scaled(gradients.embeddings.row_mut(row as usize), 1.0, vectors.row(index / each));
        }
        products.values.clear();
        has_error.clear();
    }
}
