//! What all models assume of their floats.

/// The floats in one SIMD vector. Rows are a multiple of this long.
pub(crate) const LANES: usize = 4;

/// Training stays far below this, and no sum of a sentence's worth of such numbers overflows.
const LARGEST: f32 = 1e12;

/// Whether a stored number is safe to compute with. NaN is not.
pub(crate) fn is_moderate(number: f32) -> bool {
    number.abs() <= LARGEST
}
