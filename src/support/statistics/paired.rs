//! Whether two systems differ, when both were scored on the same sentences.

use rand::RngExt;
use serde::Serialize;

use super::bootstrap::{central_interval, resample, weighted_sum};
use super::{percent, total};
use crate::support::random::Seed;

/// Of the bootstrap, and of the randomization test. It makes 0.0001 the least p.
const ROUNDS: usize = 10_000;

/// Differences that are equal as fractions may differ by this much as floats.
const ROUNDING: f64 = 1e-9;

/// One system's score less another's, in percentage points.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct PairedDifference {
    /// The difference that was found.
    pub value: f64,
    /// The low end of its 95% interval, by a paired bootstrap over sentences.
    pub low: f64,
    /// The high end.
    pub high: f64,
    /// The chance of a difference as large in either direction if the systems were alike, by a
    /// randomization test that swaps their results sentence by sentence.
    pub p: f64,
}

/// A score that is the sum of each sentence's part over the sum of each sentence's whole.
pub(crate) struct Ratio {
    parts: Vec<u32>,
    wholes: Vec<u32>,
}

impl FromIterator<[u32; 2]> for Ratio {
    fn from_iter<I: IntoIterator<Item = [u32; 2]>>(sentences: I) -> Self {
        let (parts, wholes) = sentences.into_iter().map(|[part, whole]| (part, whole)).unzip();
        Self { parts, wholes }
    }
}

impl Ratio {
    fn sums(&self) -> [u64; 2] {
        [total(&self.parts), total(&self.wholes)]
    }

    fn weighted_sums(&self, weights: &[u16]) -> [u64; 2] {
        [weighted_sum(weights, &self.parts), weighted_sum(weights, &self.wholes)]
    }
}

fn gap([part, whole]: [u64; 2], [first_part, first_whole]: [u64; 2]) -> f64 {
    percent(part, whole) - percent(first_part, first_whole)
}

/// Each of the `others` less the `first`. All see the same draws, so none changes another's result.
pub(crate) fn paired_differences(
    first: &Ratio,
    others: &[Ratio],
    seed: Seed,
) -> Vec<PairedDifference> {
    if others.is_empty() {
        return Vec::new();
    }
    let tests = intervals(first, others, seed).into_iter().zip(p_values(first, others, seed));
    let difference = |(other, ([low, high], p)): (&Ratio, ([f64; 2], f64))| PairedDifference {
        value: gap(other.sums(), first.sums()),
        low,
        high,
        p,
    };
    others.iter().zip(tests).map(difference).collect()
}

fn intervals(first: &Ratio, others: &[Ratio], seed: Seed) -> Vec<[f64; 2]> {
    let mut random = seed.named("bootstrap").generator();
    let mut draws = vec![0; first.parts.len()];
    let mut gaps = vec![Vec::new(); others.len()];
    for _ in 0..ROUNDS {
        resample(&mut draws, &mut random);
        let of_first = first.weighted_sums(&draws);
        for (other, gaps) in others.iter().zip(&mut gaps) {
            gaps.push(gap(other.weighted_sums(&draws), of_first));
        }
    }
    gaps.into_iter().map(central_interval).collect()
}

fn p_values(first: &Ratio, others: &[Ratio], seed: Seed) -> Vec<f64> {
    let mut random = seed.named("randomization").generator();
    let mut swaps = vec![0; first.parts.len()];
    let (first_sums, sums) = (first.sums(), Vec::from_iter(others.iter().map(Ratio::sums)));
    // The arrangement that was found is one of those that are as extreme.
    let mut as_extreme = vec![1_u32; others.len()];
    for _ in 0..ROUNDS {
        swaps.fill_with(|| random.random::<bool>().into());
        let from_first = first.weighted_sums(&swaps);
        for ((other, &sums), count) in others.iter().zip(&sums).zip(&mut as_extreme) {
            let from_other = other.weighted_sums(&swaps);
            let swapped = gap(
                [0, 1].map(|at| sums[at] + from_first[at] - from_other[at]),
                [0, 1].map(|at| first_sums[at] + from_other[at] - from_first[at]),
            );
            *count += u32::from(swapped.abs() + ROUNDING >= gap(sums, first_sums).abs());
        }
    }
    as_extreme.into_iter().map(|count| f64::from(count) / (ROUNDS + 1) as f64).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Of one-word sentences, of which the second system wins, loses and ties so many.
    fn difference(wins: usize, losses: usize, ties: usize) -> PairedDifference {
        let ratio = |rights: [u32; 3]| {
            let runs = rights.into_iter().zip([wins, losses, ties]);
            runs.flat_map(|(right, count)| vec![[right, 1]; count]).collect()
        };
        paired_differences(&ratio([0, 1, 1]), &[ratio([1, 0, 1])], Seed::new(1))[0]
    }

    #[test]
    fn p_is_that_of_the_sign_test_where_each_sentence_is_one_word() {
        // Twice the chance of at most 2 heads in 10 tosses is 112 / 1,024.
        for found in [difference(8, 2, 30), difference(2, 8, 0)] {
            assert!((found.p - 0.109).abs() < 0.01, "{found:?}");
        }
        assert_eq!(difference(1, 0, 0).p, 1.0);
        assert_eq!(difference(50, 0, 0).p, 1.0 / 10_001.0);
    }

    #[test]
    fn the_interval_is_the_normal_one_for_many_sentences() {
        // 10 ± 1.96 × 100 × sqrt((0.3 − 0.1²) / 500)
        let PairedDifference { value, low, high, .. } = difference(100, 50, 350);
        assert!(value == 10.0 && (low - 5.28).abs() < 0.3 && (high - 14.72).abs() < 0.3);
    }

    #[test]
    fn equal_systems_do_not_differ() {
        let none = PairedDifference { value: 0.0, low: 0.0, high: 0.0, p: 1.0 };
        assert_eq!([difference(0, 0, 20), difference(0, 0, 0)], [none; 2]);
    }
}
