//! The hidden Markov model of word order (Vogel et al. 1996): neighbours link to neighbours.
//!
//! Word `j` links to place `i` with the weight `w(j, i)`, after a jump of probability `p(i | k)`
//! from the latest link's place `k`. The forward-backward algorithm, rescaled at each word, is
//!
//! ```text
//! link[j][i] = w(j, i) · Σ over k of  α[j−1][k] · p(i | k)
//! α[j][i]    = link[j][i] + UNLINKED · α[j−1][i]
//! β[j−1][k]  = Σ over i of  p(i | k) · w(j, i) · β[j][i]  +  UNLINKED · β[j][k]
//! ```
//!
//! and the probability of a link is proportional to `link[j][i] · β[j][i]`.

/// Jumps of up to so many words, either way, each have a probability of their own.
const REACH: usize = 3;
const JUMPS: usize = 2 * REACH + 1;
/// The probability of each such jump at first. It is small, so that the words' own evidence comes
/// first and two languages may turn out to run in opposite directions.
const FIRST_JUMP: f32 = 0.02;
/// The weight of leaving a word without a link, where a link to a word at random has 1.
const UNLINKED: f32 = 0.15;

/// How far a link tends to land from the one before, and space for the forward-backward algorithm.
///
/// The state is the place of the latest link. A word without a link leaves it as it is.
#[derive(Default)]
pub(super) struct Hmm {
    /// The probability of each jump, from `-REACH` up.
    jumps: [f32; JUMPS],
    /// That of landing anywhere. Treating all long jumps alike keeps the time quadratic.
    uniform: f32,
    /// How often each jump, and last a uniform one, was expected since the last estimate.
    counts: [f64; JUMPS + 1],
    /// `α[j−1]`, in a row for each word `j`.
    before: Vec<f32>,
    /// `link[j]`, likewise.
    forward: Vec<f32>,
    /// What each word's forward probabilities were multiplied by.
    scales: Vec<f32>,
    /// One row with `REACH` places of padding at both ends.
    padded: Vec<f32>,
    /// That row after a jump.
    moved: Vec<f32>,
    /// `β` of the word at hand.
    backward: Vec<f32>,
}

impl Hmm {
    pub(super) fn new() -> Self {
        let uniform = 1.0 - FIRST_JUMP * JUMPS as f32;
        Self { jumps: [FIRST_JUMP; JUMPS], uniform, ..Self::default() }
    }

    /// Turns the weights of links, in a row for each word, into their probabilities.
    pub(super) fn infer(&mut self, links: &mut [f32], columns: usize) {
        self.moved.resize(columns, 0.0);
        self.run_forward(links, columns);
        self.run_backward(links, columns);
    }

    /// Learns the jumps from what has been inferred since the last call, with add-one smoothing.
    pub(super) fn estimate(&mut self) {
        let counts = std::mem::take(&mut self.counts).map(|count| count + 1.0);
        let total: f64 = counts.iter().sum();
        let [jumps @ .., uniform] = counts.map(|count| (count / total) as f32);
        (self.jumps, self.uniform) = (jumps, uniform);
    }

    fn run_forward(&mut self, links: &[f32], columns: usize) {
        let Self { jumps, uniform, before, forward, scales, padded: state, moved, .. } = self;
        let mut arrivals = *jumps;
        arrivals.reverse();
        [&mut *before, forward, scales, state].into_iter().for_each(Vec::clear);
        state.resize(columns + 2 * REACH, 0.0);
        state[REACH - 1] = 1.0;
        for weights in links.chunks_exact(columns) {
            before.extend_from_slice(&state[REACH..][..columns]);
            convolve(state, &arrivals, *uniform / columns as f32, moved);
            moved.iter_mut().zip(weights).for_each(|(share, weight)| *share *= weight);
            let scale = 1.0 / (UNLINKED + moved.iter().sum::<f32>());
            moved.iter_mut().for_each(|share| *share *= scale);
            state.iter_mut().for_each(|share| *share = flush(*share * UNLINKED * scale));
            state[REACH..].iter_mut().zip(&*moved).for_each(|(share, link)| *share += link);
            forward.extend_from_slice(moved);
            scales.push(scale);
        }
    }

    fn run_backward(&mut self, links: &mut [f32], columns: usize) {
        let Self { jumps, uniform, counts, before, forward, scales, padded, moved, backward } =
            self;
        [&mut *backward, padded].into_iter().for_each(Vec::clear);
        backward.resize(columns, 1.0);
        padded.resize(columns + 2 * REACH, 0.0);
        let mut expected = [0.0; JUMPS];
        for (word, row) in links.chunks_exact_mut(columns).enumerate().rev() {
            let (scale, start) = (scales[word], word * columns);
            let cells = row.iter_mut().zip(&forward[start..]).zip(&*backward);
            for (((link, forward), backward), onward) in cells.zip(&mut padded[REACH..]) {
                *onward = *link * backward * scale;
                *link = forward * backward;
            }
            for (window, before) in padded.windows(JUMPS).zip(&before[start..]) {
                expected
                    .iter_mut()
                    .zip(window)
                    .for_each(|(expected, onward)| *expected += before * onward);
            }
            let long_jumps = *uniform / columns as f32 * padded.iter().sum::<f32>();
            counts[JUMPS] += f64::from(long_jumps);
            convolve(padded, jumps, long_jumps, moved);
            for (backward, moved) in backward.iter_mut().zip(&*moved) {
                *backward = moved + *backward * UNLINKED * scale;
            }
        }
        for (count, (expected, jump)) in counts.iter_mut().zip(expected.iter().zip(jumps)) {
            *count += f64::from(expected * *jump);
        }
    }
}

/// Sets each output to `base` plus the weighted sum of the padded inputs around its place.
fn convolve(padded: &[f32], weights: &[f32; JUMPS], base: f32, outputs: &mut [f32]) {
    for (output, window) in outputs.iter_mut().zip(padded.windows(weights.len())) {
        *output =
            window.iter().zip(weights).fold(base, |sum, (input, weight)| sum + input * weight);
    }
}

/// Drops what is too small to matter before it turns subnormal, which processors are slow at.
fn flush(share: f32) -> f32 {
    if share < 1e-20 { 0.0 } else { share }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The probability of each link, by summing over every alignment.
    fn enumerate(hmm: &Hmm, weights: &[f32], columns: usize) -> Vec<f32> {
        let rows = weights.len() / columns;
        let (mut sums, mut total) = (vec![0.0; weights.len()], 0.0);
        for code in 0..(columns + 1).pow(rows as u32) {
            let (mut weight, mut place, mut links) = (1.0, -1, Vec::new());
            for row in 0..rows {
                let column = code / (columns + 1).pow(row as u32) % (columns + 1);
                if column == columns {
                    weight *= UNLINKED;
                    continue;
                }
                let jump = usize::try_from((column + REACH) as isize - place).ok();
                let near = jump.and_then(|jump| hmm.jumps.get(jump)).unwrap_or(&0.0);
                weight *= (near + hmm.uniform / columns as f32) * weights[row * columns + column];
                place = column as isize;
                links.push(row * columns + column);
            }
            total += weight;
            links.into_iter().for_each(|link| sums[link] += weight);
        }
        sums.into_iter().map(|sum| sum / total).collect()
    }

    #[test]
    fn probabilities_are_those_of_summing_over_every_alignment() {
        let mut hmm = Hmm::new();
        for (rows, columns) in [(4, 6), (1, 1), (3, 2), (2, 9)] {
            let mut links: Vec<_> = (0..rows * columns).map(|at| (at * 7 % 11) as f32).collect();
            let expected = enumerate(&hmm, &links, columns);
            hmm.infer(&mut links, columns);
            hmm.estimate();
            for (found, expected) in links.iter().zip(expected) {
                assert!((found - expected).abs() < 1e-4, "{found} is not {expected}");
            }
        }
    }
}
