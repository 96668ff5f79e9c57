//! Probabilities from counts, and their coarse grades.

use super::counts::Counts;

pub(super) fn total(counts: &Counts) -> f32 {
    counts.iter().map(|&(_, count)| count).sum::<i64>() as f32
}

/// Mixes distributions that grow ever more specific, each trusted as far as it has many words
/// and few tags (Witten and Bell 1991). `doubt` is the number of words that a tag cancels.
pub(super) fn interpolate(levels: &[&Counts], doubt: f32, shares: &mut [f32]) {
    let mut left = 1.0;
    for counts in levels.iter().rev() {
        let unseen = doubt * counts.len() as f32;
        let unit = left / (total(counts) + unseen);
        for &(value, count) in *counts {
            shares[value as usize] += unit * count as f32;
        }
        left = unit * unseen;
    }
}

/// The binary logarithm, to within 0.09, and the same on every platform.
pub(super) fn rough_log(value: f32) -> f32 {
    value.to_bits() as f32 / (1 << 23) as f32 - 127.0
}

/// Grades a probability by its odds: 0 for none, then from 1 for the least to 11 for certainty.
pub(super) fn grade(share: f32) -> u64 {
    if share <= 0.0 {
        return 0;
    }
    let log_odds = rough_log(share / (1.0 - share).max(1e-6));
    (0.75 * log_odds + 8.0).clamp(1.0, 11.0) as u64
}

/// Grades a count: 0, 1, 2 to 3, 4 to 7, or more.
pub(super) fn magnitude(count: f32) -> u64 {
    (count as u64).checked_ilog2().map_or(0, |log| u64::from(log.min(3)) + 1)
}
