//! The softmax loss, with any number of right answers.

/// Probabilities below the exponential of this are lost in rounding, and not worth computing.
const LEAST_EXPONENT: f32 = -12.0;

/// Turns the scores of competing outputs into their probabilities.
pub(crate) fn softmax<T>(scores: &mut [(T, f32)]) {
    exponentiate(scores);
    let all: f32 = scores.iter().map(|(_, odds)| odds).sum();
    scores.iter_mut().for_each(|(_, odds)| *odds /= all);
}

/// Turns scores into odds against the best.
fn exponentiate<T>(scores: &mut [(T, f32)]) {
    let top =
        scores.iter().fold(f32::MIN, |top, &(_, score)| if score > top { score } else { top });
    for (_, score) in scores {
        let lag = *score - top;
        *score = if lag > LEAST_EXPONENT { libm::expf(lag) } else { 0.0 };
    }
}

/// Turns the scores of competing outputs into the derivatives of the loss, which is the negative
/// logarithm of the probability of all right outputs together. One must be right.
pub(crate) fn softmax_gradient(scores: &mut [(usize, f32)], is_right: impl Fn(usize) -> bool) {
    exponentiate(scores);
    let (mut all, mut right) = (0.0, 0.0);
    for (output, score) in scores.iter_mut() {
        if is_right(*output) {
            // However far behind, a right answer has a probability to divide by.
            *score = score.max(1e-9);
            right += *score;
        }
        all += *score;
    }
    for (output, probability) in scores {
        *probability =
            *probability / all - if is_right(*output) { *probability / right } else { 0.0 };
    }
}
