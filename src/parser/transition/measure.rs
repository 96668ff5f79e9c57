//! Distances and counts, as coarse as a classifier needs them.

/// [`bucket`] stays below this.
pub(super) const BUCKETS: usize = 8;

/// Small numbers stay apart, and large ones fall together.
#[inline]
pub(super) fn bucket(number: u32) -> u32 {
    match number {
        0..=4 => number,
        5..=6 => 5,
        7..=10 => 6,
        _ => 7,
    }
}
