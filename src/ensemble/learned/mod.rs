//! One weighting that learns from rates, agreements and the members' own margins together, or
//! that pools their probabilities where some have them.
//!
//! An arc's weight is the probability that it is right, so the best tree has the most right heads
//! to be expected.

mod arc_features;
mod calibration;
mod log_linear;
mod pooled;
mod weighting;

pub(super) use calibration::Calibration;
pub(super) use pooled::Pooled;
pub(super) use weighting::Learned;
