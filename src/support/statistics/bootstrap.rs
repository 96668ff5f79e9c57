//! The bootstrap over sentences.

use rand::RngExt;

use super::percent;
use crate::support::random::{Random, Seed};

const RESAMPLES: usize = 1_000;

/// Resamples of some sentences. Systems scored on the same ones are paired.
pub(crate) struct Bootstrap {
    /// For each resample in turn, how often it drew each sentence.
    draws: Vec<u16>,
    /// The number of words in each resample.
    words: Vec<u64>,
}

impl Bootstrap {
    /// Resamples one sentence or more, which have these numbers of words.
    pub(crate) fn new(words: &[u32], seed: Seed) -> Self {
        let mut random = seed.named("bootstrap").generator();
        let sentences = words.len();
        let mut draws = vec![0; RESAMPLES * sentences];
        draws.chunks_mut(sentences).for_each(|draws| resample(draws, &mut random));
        let words = draws.chunks(sentences).map(|draws| weighted_sum(draws, words)).collect();
        Self { draws, words }
    }

    /// The accuracy on each resample, from each sentence's right answers summed over some runs.
    pub(crate) fn accuracies(&self, right: &[u32], runs: usize) -> Vec<f64> {
        let resamples = self.draws.chunks(right.len()).zip(&self.words);
        resamples
            .map(|(draws, words)| percent(weighted_sum(draws, right), words * runs as u64))
            .collect()
    }
}

/// Draws as many sentences as there are, and notes how often each came up.
pub(super) fn resample(draws: &mut [u16], random: &mut Random) {
    draws.fill(0);
    let sentences = draws.len() as u32;
    (0..sentences).for_each(|_| draws[random.random_range(0..sentences) as usize] += 1);
}

/// Sums in 32 bits, which SIMD does four at a time. That holds 4 million words over 1,000 runs.
pub(super) fn weighted_sum(draws: &[u16], counts: &[u32]) -> u64 {
    let products = draws.iter().zip(counts).map(|(&draws, count)| count.wrapping_mul(draws.into()));
    products.fold(0, u32::wrapping_add).into()
}

/// The range of the central 95% of one value or more.
pub(crate) fn central_interval(mut values: Vec<f64>) -> [f64; 2] {
    let tail = values.len() / 40;
    [tail, values.len() - 1 - tail]
        .map(|rank| *values.select_nth_unstable_by(rank, f64::total_cmp).1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_of_a_fair_coin_is_the_binomial_one() {
        let right: Vec<u32> = (0..400).map(|toss| toss % 2).collect();
        let bootstrap = Bootstrap::new(&[1; 400], Seed::new(1));
        // 50 ± 1.96 × sqrt(50 × 50 / 400)
        let [low, high] = central_interval(bootstrap.accuracies(&right, 1));
        assert!((low - 45.1).abs() < 0.6 && (high - 54.9).abs() < 0.6, "{low} to {high}");
    }

    #[test]
    fn pairing_finds_a_steady_gain_among_unsteady_sentences() {
        let worse: Vec<u32> = (0..50).map(|sentence| sentence % 10).collect();
        let better_twice: Vec<u32> = worse.iter().map(|right| 2 * (right + 1)).collect();
        let bootstrap = Bootstrap::new(&[10; 50], Seed::new(1));
        let (better, worse) =
            (bootstrap.accuracies(&better_twice, 2), bootstrap.accuracies(&worse, 1));
        assert!(
            better.iter().zip(worse).all(|(better, worse)| (better - worse - 10.0).abs() < 1e-9)
        );
    }

    #[test]
    fn each_tail_is_a_fortieth() {
        assert_eq!(central_interval((0..1000).rev().map(f64::from).collect()), [25.0, 974.0]);
    }
}
