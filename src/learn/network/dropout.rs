//! Dropout (Srivastava et al. 2014) on a whole matrix.

use rand::Rng;

use super::matrix::Matrix;
use crate::support::random::Random;

/// A factor for each value: 0 if it is dropped, and otherwise what makes up for those that are.
/// The default drops nothing.
#[derive(Default)]
pub(crate) struct Mask(Vec<f32>);

impl Mask {
    /// Drops some values of a matrix, if there is a generator, as there is in training.
    pub(crate) fn dropping(matrix: &mut Matrix, share: f32, random: Option<&mut Random>) -> Self {
        let Some(random) = random else { return Self::default() };
        let mut draws = vec![0; matrix.values.len()];
        random.fill_bytes(&mut draws);
        let least_kept = (share * 256.0) as u8;
        let scale = 256.0 / (256.0 - f32::from(least_kept));
        let mask =
            Self(draws.iter().map(|&draw| if draw < least_kept { 0.0 } else { scale }).collect());
        mask.apply(matrix);
        mask
    }

    /// It does the same to values and to their derivatives.
    pub(crate) fn apply(&self, matrix: &mut Matrix) {
        matrix.values.iter_mut().zip(&self.0).for_each(|(value, factor)| *value *= factor);
    }
}
