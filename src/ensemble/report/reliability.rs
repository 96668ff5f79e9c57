//! Whether confidences mean what they say.

use serde::Serialize;

use crate::support::statistics::clustered_interval;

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
    /// The 95% interval of that share, allowing for errors that cluster in sentences.
    pub interval: [f64; 2],
}

impl Reliability {
    /// From each arc's confidence and whether it was right, by sentence.
    pub(super) fn of(sentences: &[Vec<(f32, bool)>]) -> Self {
        let bins: Vec<_> = (0..BINS).filter_map(|bin| ReliabilityBin::of(bin, sentences)).collect();
        let gap =
            |bin: &ReliabilityBin| f64::from(bin.arcs) * (bin.confidence - bin.accuracy).abs();
        let arcs: u32 = bins.iter().map(|bin| bin.arcs).sum();
        Self { error: bins.iter().map(gap).sum::<f64>() / f64::from(arcs), bins }
    }
}

impl ReliabilityBin {
    fn of(bin: usize, sentences: &[Vec<(f32, bool)>]) -> Option<Self> {
        let is_inside = |&&(confidence, _): &&(f32, bool)| {
            ((confidence * BINS as f32) as usize).min(BINS - 1) == bin
        };
        let (mut counts, mut confidences) = (Vec::new(), 0.0);
        for sentence in sentences {
            let [mut right, mut arcs] = [0, 0];
            for &(confidence, is_right) in sentence.iter().filter(is_inside) {
                confidences += f64::from(confidence);
                [right, arcs] = [right + u32::from(is_right), arcs + 1];
            }
            counts.extend((arcs > 0).then_some([right, arcs]));
        }
        let [right, arcs] = [0, 1].map(|at| counts.iter().map(|counts| counts[at]).sum::<u32>());
        (arcs > 0).then(|| Self {
            arcs,
            confidence: confidences / f64::from(arcs),
            accuracy: f64::from(right) / f64::from(arcs),
            interval: clustered_interval(&counts).map(|percent| percent / 100.0),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gaps_in_opposite_directions_do_not_cancel() {
        // Three arcs are 0.25 too modest, and one is 0.5 too bold.
        let reliability =
            Reliability::of(&[vec![(0.75, true), (0.75, true)], vec![(0.75, true), (0.5, false)]]);
        assert_eq!(reliability.error, (3.0 * 0.25 + 0.5) / 4.0);
        assert_eq!(reliability.bins.iter().map(|bin| bin.arcs).collect::<Vec<_>>(), [1, 3]);
        // Three right arcs in two sentences count as two trials.
        assert_eq!(format!("{:.2?}", reliability.bins[1].interval), "[0.34, 1.00]");
    }
}
