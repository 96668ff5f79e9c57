//! Intervals, tests and correlations. Every interval is two-sided, at 95%.

mod bootstrap;
mod correlation;
mod paired;
mod proportion;
mod student;

pub(crate) use bootstrap::{Bootstrap, central_interval};
pub(crate) use correlation::spearman;
pub use paired::PairedDifference;
pub(crate) use paired::{Ratio, paired_differences};
pub(crate) use proportion::clustered_interval;
pub(crate) use student::{difference_interval, mean_interval};

/// The mean of one value or more.
pub(crate) fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// A share in percent. It takes one division, so equal shares give equal numbers, and ties show.
/// A share of nothing is 0.
pub(crate) fn percent(part: u64, whole: u64) -> f64 {
    (100 * part) as f64 / whole.max(1) as f64
}

/// The sum of some counts.
pub(crate) fn total(counts: &[u32]) -> u64 {
    counts.iter().copied().map(u64::from).sum()
}
