//! From values to features.

use crate::learn::linear::Feature;
use crate::support::hash::mix;

/// The lists of features, each with the number of its first.
#[derive(Clone, Copy)]
pub(super) enum Group {
    Candidate = 100,
    WordType = 200,
    Context = 300,
    Transition = 400,
    TagPair = 500,
}

/// Combines values into one. [`numbered`] mixes its bits.
#[inline]
pub(super) fn join<const N: usize>(values: [u64; N]) -> u64 {
    let step =
        |state: u64, value| state.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29) ^ value;
    values.into_iter().fold(1, step)
}

/// Makes features of values, telling them apart by their group and position.
#[inline]
pub(super) fn numbered<const N: usize>(group: Group, values: [u64; N]) -> [Feature; N] {
    std::array::from_fn(|at| mix((group as u64 + at as u64) << 48, values[at]) as Feature)
}
