//! How clearly a choice won.

/// How far one of a word's scores is ahead of the best of the others, or 0 if it has no others.
pub(crate) fn margin(scores: &[f32], chosen: usize) -> f32 {
    let rivals = scores.iter().enumerate().filter(|&(index, _)| index != chosen);
    rivals.map(|(_, rival)| scores[chosen] - rival).reduce(f32::min).unwrap_or(0.0)
}
