//! From errors in the scores back to the gradient of every weight.

use super::matrix::{Matrix, add_scaled};
use super::{Forward, Input, Layers, Network};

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
    is_blamed: Vec<bool>,
    vectors: Matrix,
    /// The positions and products to blame in one slot.
    blamed: Vec<(usize, usize)>,
}

impl Backward {
    pub(crate) fn new(network: &Network) -> Self {
        Self {
            gradients: network.0.map(Gradient::of),
            hidden: vec![0.0; network.hidden_size()],
            products: Matrix::zeros(0, network.hidden_size()),
            is_blamed: Vec::new(),
            vectors: Matrix::default(),
            blamed: Vec::new(),
        }
    }

    /// Takes the derivative of the loss by some outputs for the latest input, as far as the products.
    pub(crate) fn blame(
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
        let units = forward.hidden.iter().zip(&forward.hidden_gains);
        for (error, (&unit, &gain)) in self.hidden.iter_mut().zip(units) {
            *error *= if unit > 0.0 { gain } else { 0.0 };
        }
        for &fact in &input.facts {
            add_scaled(self.gradients.facts.row_mut(fact as usize), 1.0, &self.hidden);
        }
        self.products.values.resize(forward.products.values.len(), 0.0);
        self.is_blamed.resize(forward.products.height(), false);
        for &product in &forward.active {
            add_scaled(self.products.row_mut(product), 1.0, &self.hidden);
            self.is_blamed[product] = true;
        }
    }

    /// Ends a sentence: takes all of its errors from the products back to the embeddings.
    pub(crate) fn finish(&mut self, network: &Network, forward: &Forward) {
        let Self { gradients, products, is_blamed, vectors, blamed, .. } = self;
        vectors.reset(forward.positions, network.word_size());
        for (slot, rows) in forward.product_rows.chunks(forward.positions).enumerate() {
            let present =
                rows.iter().enumerate().filter_map(|(word, &row)| Some((word, row? as usize)));
            blamed.clear();
            blamed.extend(present.filter(|&(_, product)| is_blamed.get(product) == Some(&true)));
            for (dimension, row) in (0..network.word_size()).zip(slot * network.word_size()..) {
                let term = |&(word, product): &_| (product, forward.vectors.row(word)[dimension]);
                products.add_rows(blamed.iter().map(term), gradients.projections.row_mut(row));
                for &(word, product) in blamed.iter() {
                    vectors.row_mut(word)[dimension] +=
                        network.0.projections.dot(row, products.row(product));
                }
            }
        }
        let gains = &forward.vector_gains.values;
        vectors.values.iter_mut().zip(gains).for_each(|(error, gain)| *error *= gain);
        let each = forward.embeddings.len() / forward.positions;
        for (index, &row) in forward.embeddings.iter().enumerate() {
            add_scaled(gradients.embeddings.row_mut(row as usize), 1.0, vectors.row(index / each));
        }
        products.values.clear();
        is_blamed.clear();
    }
}
