//! A table of weights addressed by feature hash: the hash kernel of Shi et al. (2009).

use wide::f32x4;

use crate::learn::numbers::LANES;

/// A feature's hash. Its low bits are its place in the table.
pub(crate) type Feature = u32;

/// The table's size stays between these powers of two.
pub(super) const BITS: std::ops::RangeInclusive<u32> = 12..=23;
/// A model with fewer weights than this takes little room.
const SMALL_MODEL: usize = 50_000;
/// As shares of the root mean square of a table's weights: the step between quantised weights, and
/// the least that is kept.
const STEP: f32 = 0.3;
const LEAST_KEPT: f32 = 0.4;

/// A feature owns one weight, or a row of them, one for each class, that starts at its place.
/// Rows overlap, which costs no more than any other collision and keeps the table small.
#[derive(Clone, Debug)]
pub(crate) struct Weights {
    pub(super) mask: usize,
    /// One for each place, and then room for the last row.
    pub(super) values: Vec<f32>,
    /// What every weight is a whole multiple of, once they are quantised.
    pub(super) step: Option<f32>,
}

impl Weights {
    /// A table of zeros with about this many places, for rows of up to `row` weights.
    pub(super) fn zeros(places: usize, row: usize) -> Self {
        let places = places.clamp(1 << BITS.start(), 1 << BITS.end()).next_power_of_two();
        Self { mask: places - 1, values: vec![0.0; places + row], step: None }
    }

    #[inline]
    pub(super) fn place(&self, feature: Feature) -> usize {
        feature as usize & self.mask
    }

    /// The length of the longest row that there is room for.
    pub(crate) fn row(&self) -> usize {
        self.values.len() - self.mask - 1
    }

    /// Looks weights up. Taken once before a loop, it needs no bounds check inside.
    #[inline]
    pub(crate) fn reader(&self) -> impl Fn(Feature) -> f32 + Copy {
        let (mask, values) = (self.mask, &self.values[..self.mask + 1]);
        assert!(mask < values.len());
        move |feature| values[feature as usize & mask]
    }

    /// For [`LANES`] classes, a feature can own one aligned vector in place of a row.
    #[inline]
    pub(super) fn vector_place(&self, feature: Feature) -> usize {
        feature as usize & (self.mask / LANES)
    }

    /// Each class's sum of its weights in the vectors of `features`.
    #[inline]
    pub(crate) fn sum_vectors(&self, features: &[Feature]) -> f32x4 {
        let (vectors, _) = self.values.as_chunks::<LANES>();
        assert!(self.mask / LANES < vectors.len());
        let vector = |feature| f32x4::from(vectors[self.vector_place(feature)]);
        // Four at a time, so that each addition need not wait for the one before.
        let (fours, rest) = features.as_chunks();
        let sum = rest.iter().fold(f32x4::ZERO, |sum, &feature| sum + vector(feature));
        fours.iter().fold(sum, |sum, &[a, b, c, d]| {
            sum + ((vector(a) + vector(b)) + (vector(c) + vector(d)))
        })
    }

    /// Zeroes the weights that are nearer to zero than `least`, and so take no room in a file.
    /// A small model keeps them: it has learnt from few updates, so they may be all that it has.
    pub(crate) fn pruned(mut self, least: f32) -> Self {
        if self.values.iter().filter(|&&weight| weight != 0.0).count() < SMALL_MODEL {
            return self;
        }
        for weight in &mut self.values {
            *weight = if weight.abs() < least { 0.0 } else { *weight };
        }
        self
    }

    /// Drops the least weights, and rounds the others so that each takes about a byte in a file.
    pub(crate) fn quantise(&mut self) {
        let squares = self.values.iter().filter(|&&it| it != 0.0).map(|&it| f64::from(it * it));
        let (total, count) = squares.fold((0.0, 0.0), |(sum, count), it| (sum + it, count + 1.0));
        if total > 0.0 {
            let typical = f64::sqrt(total / count) as f32;
            let (step, least) = (STEP * typical, LEAST_KEPT * typical);
            for weight in &mut self.values {
                *weight = if weight.abs() < least { 0.0 } else { (*weight / step).round() * step };
            }
            self.step = Some(step);
        }
    }

    /// Sets each class's score to the sum of its weights in the rows of `features`.
    #[inline]
    pub(crate) fn sum_rows(&self, features: &[Feature], scores: &mut [f32]) {
        // Four vectors at a time stay in registers while all the features pass by.
        let (blocks, rest) = scores.as_chunks_mut::<{ 4 * LANES }>();
        let (vectors, _) = rest.as_chunks_mut::<LANES>();
        let mut column = 0;
        for block in blocks {
            self.sum_columns::<4>(features, column, block);
            column += block.len();
        }
        for vector in vectors {
            self.sum_columns::<1>(features, column, vector);
            column += LANES;
        }
    }

    #[inline]
    fn sum_columns<const VECTORS: usize>(
        &self,
        features: &[Feature],
        first: usize,
        scores: &mut [f32],
    ) {
        let mut sums = [f32x4::ZERO; VECTORS];
        for &feature in features {
            let start = self.place(feature) + first;
            let (row, _) = self.values[start..start + VECTORS * LANES].as_chunks::<LANES>();
            for (sum, &weights) in sums.iter_mut().zip(row) {
                *sum += f32x4::from(weights);
            }
        }
        for (scores, sum) in scores.as_chunks_mut::<LANES>().0.iter_mut().zip(sums) {
            *scores = sum.to_array();
        }
    }
}

/// All zeros.
impl Default for Weights {
    fn default() -> Self {
        Self::zeros(0, 0)
    }
}
