//! The matrix product `C += A B`, which is most of a recurrent network's work.
//!
//! `B` is first copied into panels of 16 columns, each of which fits the fastest cache (Goto and
//! van de Geijn 2008). A tile of `C`, a few rows of one panel, then stays in registers while the
//! panel passes by. Each cell adds its terms in order of `k`, so neither the tile's height nor the
//! width of the vectors changes a bit of the result.

use multiversion::multiversion;
use multiversion::target::target_cfg_f;

use super::matrix::Matrix;

const PANEL: usize = 16;

/// The right factor of a product, laid out for any number of them.
pub(super) struct Packed {
    /// The rows of the first panel, then those of the second, and so on.
    panels: Vec<[f32; PANEL]>,
    height: usize,
}

impl Packed {
    pub(super) fn new(matrix: &Matrix) -> Self {
        let (chunks, count) = (matrix.values.as_chunks().0, matrix.width() / PANEL);
        let mut panels = Vec::with_capacity(chunks.len());
        (0..count).for_each(|panel| panels.extend(chunks.iter().skip(panel).step_by(count)));
        Self { panels, height: matrix.height() }
    }

    /// The transpose of a matrix whose height, like any width, is a multiple of a panel's.
    pub(super) fn transposed(matrix: &Matrix) -> Self {
        let (height, mut panels) =
            (matrix.width(), Vec::with_capacity(matrix.values.len() / PANEL));
        for rows in matrix.values.chunks_exact(PANEL * height) {
            panels.extend((0..height).map(|k| std::array::from_fn(|row| rows[row * height + k])));
        }
        Self { panels, height }
    }

    fn width(&self) -> usize {
        self.panels.len() / self.height * PANEL
    }

    /// `left` times this.
    pub(super) fn after(&self, left: &Matrix) -> Matrix {
        let mut product = Matrix::zeros(left.height(), self.width());
        add_product(&mut product.values, &left.values, self);
        product
    }
}

/// `sum += leftᵀ right`: a weight's gradient, from the rows of its inputs and of their derivatives.
pub(super) fn add_transposed_product(sum: &mut Matrix, left: &Matrix, right: &Matrix) {
    let (height, mut columns) = (left.height(), vec![0.0; left.values.len()]);
    // A cache line of each row at a time.
    for (start, columns) in (0..).step_by(PANEL).zip(columns.chunks_exact_mut(PANEL * height)) {
        for (k, row) in left.rows().enumerate() {
            for (column, &value) in row[start..start + PANEL].iter().enumerate() {
                columns[column * height + k] = value;
            }
        }
    }
    add_product(&mut sum.values, &columns, &Packed::new(right));
}

/// `sum += left right`, where the first two are rows back to back.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
#[inline(never)]
pub(super) fn add_product(sum: &mut [f32], left: &[f32], right: &Packed) {
    let (depth, width) = (right.height, right.width());
    for (column, panel) in (0..).step_by(PANEL).zip(right.panels.chunks_exact(depth)) {
        let mut row = 0;
        // Eight vectors of sums keep the adders busy, and leave registers for the factors.
        if target_cfg_f!(target_feature = "avx512f") {
            row = add_tiles::<8>(&mut sum[column..], width, left, panel, row);
        }
        if target_cfg_f!(target_feature = "avx2") {
            row = add_tiles::<4>(&mut sum[column..], width, left, panel, row);
        }
        row = add_tiles::<2>(&mut sum[column..], width, left, panel, row);
        add_tiles::<1>(&mut sum[column..], width, left, panel, row);
    }
}

/// Does as many tiles as fit from this row down, and returns the first row that is left.
#[inline(always)]
fn add_tiles<const ROWS: usize>(
    sum: &mut [f32],
    width: usize,
    left: &[f32],
    panel: &[[f32; PANEL]],
    mut first: usize,
) -> usize {
    let depth = panel.len();
    while (first + ROWS) * depth <= left.len() {
        let factors: [&[f32]; ROWS] =
            std::array::from_fn(|row| &left[(first + row) * depth..][..depth]);
        let mut tile = [[0.0; PANEL]; ROWS];
        for k in 0..depth {
            for row in 0..ROWS {
                for column in 0..PANEL {
                    tile[row][column] += factors[row][k] * panel[k][column];
                }
            }
        }
        for (row, sums) in (first..).zip(tile) {
            let cells = &mut sum[row * width..][..PANEL];
            (0..PANEL).for_each(|column| cells[column] += sums[column]);
        }
        first += ROWS;
    }
    first
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::random::Seed;

    fn bits(height: usize, width: usize, cell: impl Fn(usize, usize) -> f32) -> Vec<f32> {
        (0..height * width).map(|at| cell(at / width, at % width)).collect()
    }

    fn in_order(terms: impl Iterator<Item = f32>) -> f32 {
        terms.fold(0.0, |sum, term| sum + term)
    }

    #[test]
    fn every_product_has_the_bits_of_the_plain_sum() {
        let random = &mut Seed::new(1).generator();
        let [a, b, c] = [(7, 64), (64, 32), (7, 32)]
            .map(|(height, width)| Matrix::random(height, width, 1.0, random));
        let expected = bits(7, 32, |i, j| in_order((0..64).map(|k| a.row(i)[k] * b.row(k)[j])));
        assert_eq!(Packed::new(&b).after(&a).values, expected);

        let expected = bits(7, 64, |i, j| in_order((0..32).map(|k| c.row(i)[k] * b.row(j)[k])));
        assert_eq!(Packed::transposed(&b).after(&c).values, expected);

        let mut sum = b.zeros_like();
        add_transposed_product(&mut sum, &a, &c);
        assert_eq!(
            sum.values,
            bits(64, 32, |i, j| in_order((0..7).map(|k| a.row(k)[i] * c.row(k)[j])))
        );
    }
}
