//! Dropout (Srivastava et al. 2014), at the price of one random number a vector.

use rand::RngExt;

use crate::support::random::Random;

/// Far longer than any vector, so that its windows hardly repeat.
const PATTERN: usize = 1 << 12;

/// One long mask, of which each vector gets a random window.
pub(crate) struct Dropout(Vec<f32>);

impl Dropout {
    pub(crate) fn new(rate: f32, random: &mut Random) -> Self {
        let factor = |_| if random.random::<f32>() < rate { 0.0 } else { 1.0 / (1.0 - rate) };
        Self((0..2 * PATTERN).map(factor).collect())
    }

    /// Zeroes some of `values`, and scales the others up to make up for it.
    pub(super) fn apply(&self, values: &mut [f32], gains: &mut [f32], random: &mut Random) {
        gains.copy_from_slice(&self.0[random.random::<u32>() as usize % PATTERN..][..gains.len()]);
        values.iter_mut().zip(gains).for_each(|(value, gain)| *value *= *gain);
    }
}
