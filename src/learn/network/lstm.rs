//! A bidirectional LSTM layer (Hochreiter and Schmidhuber 1997), over a batch of sequences.
//!
//! ```text
//! [i f o g] = [σ σ σ tanh](x W + h' U + b)      h' and c' are those of the step before
//!         c = f c' + i g
//!         h = o tanh(c)
//! ```
//!
//! The rows are put in order of time step, with the longest sequence first in each step. Then `x W`
//! is one product for the whole batch, and `h' U` one for each step.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::dense::Dense;
use super::matrix::{Matrix, add_scaled};
use super::product::{Packed, add_product, add_transposed_product};
use crate::support::random::Random;

/// Forwards and backwards. An output row is the two directions' `h`, side by side.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct BiLstm([Lstm; 2]);

/// What a forward pass keeps for the backward one.
pub(crate) struct BiLstmPass([Pass; 2]);

impl BiLstm {
    pub(crate) fn random(inputs: usize, units: usize, random: &mut Random) -> Self {
        Self([(); 2].map(|()| Lstm::random(inputs, units, random)))
    }

    pub(crate) fn matrices(&mut self) -> impl Iterator<Item = &mut Matrix> {
        self.0
            .iter_mut()
            .flat_map(|lstm| lstm.input.matrices().into_iter().chain([&mut lstm.recurrent]))
    }

    pub(crate) fn has_shape(&self, inputs: usize, units: usize) -> bool {
        let fits = |lstm: &Lstm| {
            lstm.input.has_shape(inputs, 4 * units) && lstm.recurrent.shape() == [units, 4 * units]
        };
        self.0.iter().all(fits)
    }

    /// Each sequence is a range of the input's rows.
    pub(crate) fn forward(
        &self,
        input: &Matrix,
        sequences: &[Range<usize>],
    ) -> (Matrix, BiLstmPass) {
        let passes = [0, 1].map(|direction| {
            self.0[direction].forward(input, Order::new(sequences, direction == 1))
        });
        let units = passes[0].hidden.width();
        let mut output = Matrix::zeros(input.height(), 2 * units);
        for (start, pass) in [0, units].into_iter().zip(&passes) {
            for (&row, hidden) in pass.order.rows.iter().zip(pass.hidden.rows()) {
                output.row_mut(row)[start..start + units].copy_from_slice(hidden);
            }
        }
        (output, BiLstmPass(passes))
    }

    /// From the loss's derivatives by the output, adds to `gradient`, and returns those by the input.
    pub(crate) fn backward(
        &self,
        BiLstmPass(passes): BiLstmPass,
        d_output: &Matrix,
        gradient: &mut Self,
    ) -> Matrix {
        let (mut d_input, units) = (passes[0].input.zeros_like(), passes[0].hidden.width());
        for (direction, mut pass) in passes.into_iter().enumerate() {
            let mut d_hidden = pass.hidden.zeros_like();
            for (&row, d_hidden) in pass.order.rows.iter().zip(d_hidden.rows_mut()) {
                d_hidden.copy_from_slice(&d_output.row(row)[direction * units..][..units]);
            }
            let d_ordered =
                self.0[direction].backward(&mut pass, d_hidden, &mut gradient.0[direction]);
            for (&row, derivatives) in pass.order.rows.iter().zip(d_ordered.rows()) {
                add_scaled(d_input.row_mut(row), 1.0, derivatives);
            }
        }
        d_input
    }
}

/// The rows of a batch in order of time step.
struct Order {
    rows: Vec<usize>,
    /// The positions in `rows` of each step. A sequence has the same offset in all its steps.
    steps: Vec<Range<usize>>,
}

impl Order {
    fn new(sequences: &[Range<usize>], is_reversed: bool) -> Self {
        let mut sequences = sequences.to_vec();
        sequences.sort_by_key(|sequence| std::cmp::Reverse(sequence.len()));
        let (mut rows, mut steps) = (Vec::new(), Vec::new());
        let next =
            |rest: &mut Range<usize>| if is_reversed { rest.next_back() } else { rest.next() };
        for _ in 0..sequences.first().map_or(0, Range::len) {
            let start = rows.len();
            rows.extend(sequences.iter_mut().map_while(next));
            steps.push(start..rows.len());
        }
        Self { rows, steps }
    }

    /// The positions of a step, and of the same sequences in the step before, if there is one.
    fn step(&self, step: usize) -> (Range<usize>, Option<Range<usize>>) {
        let now = self.steps[step].clone();
        let start = step.checked_sub(1).map(|before| self.steps[before].start);
        (now.clone(), start.map(|start| start..start + now.len()))
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Lstm {
    /// `W` and `b`.
    input: Dense,
    /// `U`.
    recurrent: Matrix,
}

/// One direction's values, in its order.
struct Pass {
    order: Order,
    input: Matrix,
    /// `i`, `f`, `o` and `g`. The backward pass replaces them by the derivatives by their sums.
    gates: Matrix,
    /// `c'`, `tanh(c)`, `h'` and `h`.
    cells_before: Matrix,
    squashed: Matrix,
    hidden_before: Matrix,
    hidden: Matrix,
}

impl Lstm {
    fn random(inputs: usize, units: usize, random: &mut Random) -> Self {
        let mut input = Dense::random(inputs, 4 * units, 1.0, random);
        // A cell starts by remembering (Gers et al. 2000).
        input.bias.values[units..2 * units].fill(1.0);
        Self {
            input,
            recurrent: Matrix::random(units, 4 * units, 1.0 / (units as f32).sqrt(), random),
        }
    }

    #[inline(never)]
    fn forward(&self, input: &Matrix, order: Order) -> Pass {
        let (input, units) = (input.select(&order.rows), self.recurrent.height());
        let (mut gates, recurrent) = (self.input.forward(&input), Packed::new(&self.recurrent));
        let [mut cells_before, mut squashed, mut hidden_before, mut hidden] =
            [(); 4].map(|()| Matrix::zeros(input.height(), units));
        // Each sequence's latest `c`.
        let mut cells = Matrix::zeros(order.steps.first().map_or(0, Range::len), units);
        for step in 0..order.steps.len() {
            let (now, before) = order.step(step);
            if let Some(before) = before {
                hidden_before.span_mut(&now).copy_from_slice(hidden.span(&before));
                add_product(gates.span_mut(&now), hidden.span(&before), &recurrent);
            }
            for (row, c) in now.zip(cells.rows_mut()) {
                cells_before.row_mut(row).copy_from_slice(c);
                let (sigmoids, g) = gates.row_mut(row).split_at_mut(3 * units);
                sigmoids.iter_mut().for_each(|sum| *sum = 0.5 + 0.5 * tanh(0.5 * *sum));
                g.iter_mut().for_each(|sum| *sum = tanh(*sum));
                let [i, f, o, g] = quarters(gates.row_mut(row), units);
                let (c, squashed, h) = (
                    &mut c[..units],
                    &mut squashed.row_mut(row)[..units],
                    &mut hidden.row_mut(row)[..units],
                );
                for unit in 0..units {
                    c[unit] = f[unit] * c[unit] + i[unit] * g[unit];
                    squashed[unit] = tanh(c[unit]);
                    h[unit] = o[unit] * squashed[unit];
                }
            }
        }
        Pass { order, input, gates, cells_before, squashed, hidden_before, hidden }
    }

    /// Backpropagation through time.
    #[inline(never)]
    fn backward(&self, pass: &mut Pass, mut d_hidden: Matrix, gradient: &mut Self) -> Matrix {
        let Pass { order, gates, .. } = pass;
        let (units, recurrent) = (self.recurrent.height(), Packed::transposed(&self.recurrent));
        // The derivatives by each sequence's `c`, from the steps after it.
        let mut d_cells = Matrix::zeros(order.steps.first().map_or(0, Range::len), units);
        for step in (0..order.steps.len()).rev() {
            let (now, before) = order.step(step);
            for (row, d_c) in now.clone().zip(d_cells.rows_mut()) {
                let [i, f, o, g] = quarters(gates.row_mut(row), units);
                let [c_before, squashed, d_h] =
                    [&pass.cells_before, &pass.squashed, &d_hidden].map(|it| &it.row(row)[..units]);
                let d_c = &mut d_c[..units];
                for unit in 0..units {
                    let (it, ft, ot, gt, st) = (i[unit], f[unit], o[unit], g[unit], squashed[unit]);
                    let total = d_c[unit] + d_h[unit] * ot * (1.0 - st * st);
                    i[unit] = total * gt * it * (1.0 - it);
                    f[unit] = total * c_before[unit] * ft * (1.0 - ft);
                    o[unit] = d_h[unit] * st * ot * (1.0 - ot);
                    g[unit] = total * it * (1.0 - gt * gt);
                    d_c[unit] = total * ft;
                }
            }
            if let Some(before) = before {
                add_product(d_hidden.span_mut(&before), gates.span(&now), &recurrent);
            }
        }
        add_transposed_product(&mut gradient.recurrent, &pass.hidden_before, gates);
        self.input.backward(&pass.input, gates, &mut gradient.input)
    }
}

#[inline]
fn quarters(row: &mut [f32], units: usize) -> [&mut [f32]; 4] {
    let (i, rest) = row.split_at_mut(units);
    let (f, rest) = rest.split_at_mut(units);
    let (o, g) = rest.split_at_mut(units);
    [i, f, o, &mut g[..units]]
}

/// Lambert's continued fraction, cut where it is within 0.0001. It needs only arithmetic, so it
/// has vector instructions and the same bits everywhere.
#[inline]
fn tanh(x: f32) -> f32 {
    const LARGEST: f32 = 4.97;
    let x = x.clamp(-LARGEST, LARGEST);
    let square = x * x;
    x * (135_135.0 + square * (17_325.0 + square * (378.0 + square)))
        / (135_135.0 + square * (62_370.0 + square * (3_150.0 + square * 28.0)))
}

#[test]
fn tanh_is_near_the_true_one_and_never_past_1() {
    for x in (-1000..=1000).map(|step| step as f32 / 100.0) {
        assert!((tanh(x) - libm::tanhf(x)).abs() < 1e-4 && tanh(x).abs() <= 1.0, "{x}");
    }
}
