//! Rows of floats, and sums of them.
//!
//! Sums run in a fixed order and without fused operations, so every platform gets the same bits.

use std::ops::Range;

use rand::RngExt;
use serde::{Deserialize, Serialize};
use wide::f32x4;

use crate::learn::numbers::LANES;
use crate::support::random::Random;

/// The vectors that stay in registers while rows pass by.
const VECTORS: usize = 8;
/// Rows are a multiple of this long.
pub(crate) const BLOCK: usize = VECTORS * LANES;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub(crate) struct Matrix {
    width: usize,
    pub(crate) values: Vec<f32>,
}

impl Matrix {
    pub(crate) fn zeros(height: usize, width: usize) -> Self {
        assert!(width.is_multiple_of(BLOCK));
        Self { width, values: vec![0.0; height * width] }
    }

    /// Draws each value evenly from `-range..range`.
    pub(crate) fn random(height: usize, width: usize, range: f32, random: &mut Random) -> Self {
        let mut matrix = Self::zeros(height, width);
        matrix.values.fill_with(|| (2.0 * random.random::<f32>() - 1.0) * range);
        matrix
    }

    /// Becomes a matrix of zeros, in the memory that it has.
    pub(crate) fn reset(&mut self, height: usize, width: usize) {
        self.width = width;
        self.values.clear();
        self.values.resize(height * width, 0.0);
    }

    /// Adds a row of zeros, and returns it.
    pub(crate) fn push_row(&mut self) -> &mut [f32] {
        let start = self.values.len();
        self.values.resize(start + self.width, 0.0);
        &mut self.values[start..]
    }

    pub(crate) fn width(&self) -> usize {
        self.width
    }

    pub(crate) fn height(&self) -> usize {
        self.values.len() / self.width
    }

    #[inline]
    pub(crate) fn row(&self, row: usize) -> &[f32] {
        &self.values[row * self.width..][..self.width]
    }

    #[inline]
    pub(crate) fn row_mut(&mut self, row: usize) -> &mut [f32] {
        &mut self.values[row * self.width..][..self.width]
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[f32]> {
        self.values.chunks_exact(self.width)
    }

    pub(crate) fn rows_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        self.values.chunks_exact_mut(self.width)
    }

    /// Some rows, back to back.
    pub(super) fn span(&self, rows: &Range<usize>) -> &[f32] {
        &self.values[rows.start * self.width..rows.end * self.width]
    }

    pub(super) fn span_mut(&mut self, rows: &Range<usize>) -> &mut [f32] {
        &mut self.values[rows.start * self.width..rows.end * self.width]
    }

    /// A matrix of the rows at these positions.
    pub(crate) fn select(&self, rows: &[usize]) -> Self {
        let mut values = Vec::with_capacity(rows.len() * self.width);
        rows.iter().for_each(|&row| values.extend_from_slice(self.row(row)));
        Self { width: self.width, values }
    }

    pub(crate) fn zeros_like(&self) -> Self {
        Self::zeros(self.height(), self.width)
    }

    pub(crate) fn shape(&self) -> [usize; 2] {
        [self.height(), self.width]
    }

    /// Adds a matrix of the same shape.
    pub(crate) fn add(&mut self, other: &Self) {
        add_scaled(&mut self.values, 1.0, &other.values);
    }

    /// Adds to `sum` each of some rows, times its factor.
    #[inline]
    pub(crate) fn add_rows(
        &self,
        terms: impl Iterator<Item = (usize, f32)> + Clone,
        sum: &mut [f32],
    ) {
        let (blocks, per_row) = (self.values.as_chunks::<BLOCK>().0, self.width / BLOCK);
        for (column, block) in sum.as_chunks_mut::<BLOCK>().0.iter_mut().enumerate() {
            let mut sums = load(block);
            for (row, factor) in terms.clone() {
                let (factor, row) = (f32x4::splat(factor), load(&blocks[row * per_row + column]));
                (0..VECTORS).for_each(|index| sums[index] += factor * row[index]);
            }
            for (floats, sum) in block.as_chunks_mut::<LANES>().0.iter_mut().zip(sums) {
                *floats = sum.to_array();
            }
        }
    }

    /// The dot product of one row with `other`.
    #[inline]
    pub(crate) fn dot(&self, row: usize, other: &[f32]) -> f32 {
        let mut sums = [f32x4::ZERO; 4];
        for (a, b) in self.row(row).as_chunks().0.iter().zip(other.as_chunks().0) {
            let (a, b) = (load(a), load(b));
            (0..VECTORS).for_each(|index| sums[index % 4] += a[index] * b[index]);
        }
        let [a, b, c, d] = ((sums[0] + sums[1]) + (sums[2] + sums[3])).to_array();
        (a + b) + (c + d)
    }

    /// Rounds to the precision of the file, so that storing changes nothing.
    pub(crate) fn round(&mut self) {
        for value in &mut self.values {
            *value = f32::from_bits(value.to_bits().wrapping_add(0x8000) & 0xffff_0000);
        }
    }
}

#[inline]
fn load(block: &[f32; BLOCK]) -> [f32x4; VECTORS] {
    std::array::from_fn(|index| f32x4::from(block.as_chunks::<LANES>().0[index]))
}

/// Adds `factor` times `row` to `sum`.
#[inline]
pub(crate) fn add_scaled(sum: &mut [f32], factor: f32, row: &[f32]) {
    for (sum, row) in sum.as_chunks_mut::<BLOCK>().0.iter_mut().zip(row.as_chunks::<BLOCK>().0) {
        (0..BLOCK).for_each(|index| sum[index] += factor * row[index]);
    }
}

/// The upper half of each float (bfloat16).
#[derive(Serialize, Deserialize)]
struct Stored {
    width: usize,
    #[serde(with = "serde_bytes")]
    halves: Vec<u8>,
}

impl From<Matrix> for Stored {
    fn from(Matrix { width, values }: Matrix) -> Self {
        let half = |value: &f32| ((value.to_bits() >> 16) as u16).to_le_bytes();
        Self { width, halves: values.iter().flat_map(half).collect() }
    }
}

impl TryFrom<Stored> for Matrix {
    type Error = &'static str;

    fn try_from(Stored { width, halves }: Stored) -> Result<Self, Self::Error> {
        let whole = |&[low, high]: &[u8; 2]| f32::from_le_bytes([0, 0, low, high]);
        let values: Vec<_> = halves.as_chunks().0.iter().map(whole).collect();
        let is_valid = width > 0
            && width.is_multiple_of(BLOCK)
            && values.len().is_multiple_of(width)
            && values.iter().all(|value| value.is_finite());
        is_valid.then_some(Self { width, values }).ok_or("a matrix is invalid")
    }
}
