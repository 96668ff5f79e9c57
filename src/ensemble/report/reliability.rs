//! Whether confidences mean what they say.

use serde::Serialize;

const BINS: usize = 10;

/// Confidence against accuracy, in ten bins of equal width. Both run from 0 to 1.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Reliability {
    /// The bins that have arcs.
    pub bins: Vec<ReliabilityBin>,
    /// The expected calibration error: the mean gap between the two, with bins weighted by size.
    pub error: f64,
}

/// The arcs whose confidences lie in one tenth of the range.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct ReliabilityBin {
    /// How many there are.
    pub arcs: u32,
    /// Their mean confidence.
    pub confidence: f64,
    /// The share of them with the right head.
    pub accuracy: f64,
}

impl Reliability {
    /// From each arc's confidence, and whether it was right.
    pub(super) fn of(arcs: &[(f32, bool)]) -> Self {
        let mut sums = [(0, 0.0, 0.0); BINS];
        for &(confidence, is_right) in arcs {
            let sum = &mut sums[((confidence * BINS as f32) as usize).min(BINS - 1)];
            *sum = (sum.0 + 1, sum.1 + f64::from(confidence), sum.2 + f64::from(is_right));
        }
        let bin = |(arcs, confidence, right): (u32, f64, f64)| ReliabilityBin {
            arcs,
            confidence: confidence / f64::from(arcs),
            accuracy: right / f64::from(arcs),
        };
        Self {
            bins: sums.into_iter().filter(|sum| sum.0 > 0).map(bin).collect(),
            error: sums.iter().map(|sum| (sum.1 - sum.2).abs()).sum::<f64>() / arcs.len() as f64,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gaps_in_opposite_directions_do_not_cancel() {
        // Three arcs are 0.25 too modest, and one is 0.5 too bold.
        let reliability =
            Reliability::of(&[(0.75, true), (0.75, true), (0.75, true), (0.5, false)]);
        assert_eq!(reliability.error, (3.0 * 0.25 + 0.5) / 4.0);
        assert_eq!(reliability.bins.iter().map(|bin| bin.arcs).collect::<Vec<_>>(), [1, 3]);
    }
}
