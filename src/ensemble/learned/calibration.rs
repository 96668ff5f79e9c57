//! Platt scaling: mends a confidence that runs too high or too low on new text.

use serde::{Deserialize, Serialize};

use super::log_linear::logit;
use crate::learn::is_moderate;

const ROUNDS: usize = 10;
/// The pull towards changing nothing, which matters on a few hundred words or fewer.
const PRIOR: f32 = 10.0;

/// A line through the log odds. It keeps the order of confidences, so it changes no tree.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(in crate::ensemble) struct Calibration {
    /// Beyond a slope of 1.
    slope: f32,
    shift: f32,
}

impl Calibration {
    /// By Newton's method, from the confidences of some arcs and whether each was right.
    pub(in crate::ensemble) fn fit(arcs: &[(f32, bool)]) -> Self {
        let mut line = Self::default();
        for _ in 0..ROUNDS {
            let (mut gradient, mut curve) =
                ([PRIOR * line.slope, PRIOR * line.shift], [PRIOR, 0.0, PRIOR]);
            for &(raw, is_right) in arcs {
                let (odds, confidence) = (logit(raw), line.apply(raw));
                let (error, spread) =
                    (confidence - f32::from(is_right), confidence * (1.0 - confidence));
                gradient = [gradient[0] + error * odds, gradient[1] + error];
                curve =
                    [curve[0] + spread * odds * odds, curve[1] + spread * odds, curve[2] + spread];
            }
            // A full step can overshoot when the start is far off.
            let step =
                |lead: f32| (lead / (curve[0] * curve[2] - curve[1] * curve[1])).clamp(-0.3, 0.3);
            line.slope =
                (line.slope - step(curve[2] * gradient[0] - curve[1] * gradient[1])).max(-0.9);
            line.shift -= step(curve[0] * gradient[1] - curve[1] * gradient[0]);
        }
        line
    }

    pub(in crate::ensemble) fn apply(self, raw: f32) -> f32 {
        1.0 / (1.0 + libm::expf(-(1.0 + self.slope) * logit(raw) - self.shift))
    }

    pub(in crate::ensemble) fn is_valid(self) -> bool {
        is_moderate(self.slope) && is_moderate(self.shift)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn overconfidence_is_brought_down_to_the_accuracy() {
        let arcs = |raw, right_of_ten| (0..5000).map(move |arc| (raw, arc % 10 < right_of_ten));
        let line = Calibration::fit(&arcs(0.99, 9).chain(arcs(0.8, 5)).collect::<Vec<_>>());
        assert!((line.apply(0.99) - 0.9).abs() < 0.01 && (line.apply(0.8) - 0.5).abs() < 0.01);
    }

    #[test]
    fn no_evidence_changes_nothing() {
        assert!((Calibration::fit(&[]).apply(0.7) - 0.7).abs() < 1e-6);
    }
}
