//! A maximum entropy model (Berger et al. 1996) that chooses one of several candidates.
//!
//! With `s(c)` a candidate's prior plus the weights of its features, `p(c) ∝ exp s(c)`. The priors
//! are fixed, so a model that has seen little follows them. Training raises the log-probability of
//! the right candidates by AdaGrad (Duchi et al. 2011).

use super::weights::{Feature, Weights};
use crate::support::hash::mix;
use crate::support::random::{Seed, permutation};

/// A smaller gradient changes no weight, which saves time and keeps the model sparse.
const LEAST_GRADIENT: f32 = 0.005;

/// Without it, the least gradient would make a full first step.
const INITIAL_SQUARED_GRADIENT: f32 = 0.3;

/// A large model does not store smaller weights.
const LEAST_WEIGHT: f32 = 0.02;

/// Further examples are left out: they would take much memory, and teach little.
const MOST_FEATURES: usize = 16_000_000;

/// The table has a place for every so many features of the examples, as few get a weight.
const FEATURES_PER_PLACE: usize = 4;
const MOST_PLACES: usize = 1 << 20;

/// The candidates of one choice.
#[derive(Clone, Debug, Default)]
pub(crate) struct Candidates {
    features: Vec<Feature>,
    /// Each one's prior, and where its features end.
    each: Vec<(f32, u32)>,
}

/// Choices, each with the position of its right candidate.
#[derive(Debug, Default)]
pub(crate) struct Examples {
    choices: Vec<(Candidates, usize)>,
    features: usize,
}

impl Examples {
    pub(crate) fn add(&mut self, candidates: &Candidates, right: usize) {
        if self.features < MOST_FEATURES {
            self.features += candidates.features.len();
            self.choices.push((candidates.clone(), right));
        }
    }
}

impl Candidates {
    pub(crate) fn clear(&mut self) {
        self.features.clear();
        self.each.clear();
    }

    /// Adds a candidate. Each template is a list of values, which together make one feature. Its
    /// position is part of that feature, so stored models depend on the templates' order.
    #[inline]
    pub(crate) fn push<'a>(&mut self, prior: f32, templates: impl IntoIterator<Item = &'a [u64]>) {
        self.features.extend((1..).zip(templates).map(|(number, values)| feature(number, values)));
        self.each.push((prior, self.features.len() as u32));
    }

    /// Gives the last candidate one more feature, of a template that it may have any number of.
    pub(crate) fn add_feature(&mut self, values: &[u64]) {
        self.features.push(feature(0, values));
        self.each.last_mut().expect("there is a candidate").1 += 1;
    }

    /// Makes this a choice between no, at position 0, and yes, which has the prior and the features.
    /// Questions of different kinds share no weights.
    #[inline]
    pub(crate) fn set_no_or_yes(&mut self, kind: u8, prior: f32, templates: &[&[u64]]) {
        self.clear();
        self.push(0.0, []);
        let numbers = u64::from(kind) << 8..;
        self.features
            .extend(numbers.zip(templates).map(|(number, values)| feature(number, values)));
        self.each.push((prior, self.features.len() as u32));
    }

    /// The position of the best candidate, and the earliest of equals.
    pub(crate) fn best(&self, weights: &Weights) -> usize {
        let better =
            |best: (usize, f32), next: (usize, f32)| if next.1 > best.1 { next } else { best };
        self.scores(weights).enumerate().reduce(better).map_or(0, |(position, _)| position)
    }

    fn scores(&self, weights: &Weights) -> impl Iterator<Item = f32> {
        let weight = weights.reader();
        self.iter().map(move |(prior, features)| {
            features.iter().fold(prior, |sum, &feature| sum + weight(feature))
        })
    }

    fn iter(&self) -> impl Iterator<Item = (f32, &[Feature])> {
        let mut start = 0;
        self.each.iter().map(move |&(prior, end)| {
            (prior, &self.features[std::mem::replace(&mut start, end as usize)..end as usize])
        })
    }
}

#[inline]
fn feature(template: u64, values: &[u64]) -> Feature {
    let fold = |state: u64, &value: &u64| {
        (state ^ value).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32)
    };
    mix(values.iter().fold(template << 48, fold), 0) as Feature
}

/// How long and how fast a model learns.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Schedule {
    pub(crate) epochs: usize,
    pub(crate) rate: f32,
}

impl Schedule {
    pub(crate) fn train(self, examples: &Examples, seed: Seed) -> Weights {
        let Examples { choices, features } = examples;
        let weights = Weights::zeros((features / FEATURES_PER_PLACE).min(MOST_PLACES), 0);
        let squared_gradients = vec![INITIAL_SQUARED_GRADIENT; weights.values.len()];
        let mut learner = AdaGrad { weights, squared_gradients, rate: self.rate, odds: Vec::new() };
        let mut random = seed.generator();
        for _ in 0..self.epochs {
            permutation(choices.len(), &mut random)
                .iter()
                .for_each(|&at| learner.learn(&choices[at]));
        }
        learner.weights.pruned(LEAST_WEIGHT)
    }
}

struct AdaGrad {
    weights: Weights,
    /// By place.
    squared_gradients: Vec<f32>,
    rate: f32,
    /// Space for the unnormalised probabilities of one choice.
    odds: Vec<f32>,
}

impl AdaGrad {
    #[inline(never)]
    fn learn(&mut self, (candidates, right): &(Candidates, usize)) {
        self.odds.clear();
        self.odds.extend(candidates.scores(&self.weights));
        let highest = self.odds.iter().copied().fold(f32::MIN, f32::max);
        self.odds.iter_mut().for_each(|score| *score = libm::expf(*score - highest));
        let total: f32 = self.odds.iter().sum();

        for (position, ((_, features), odds)) in candidates.iter().zip(&self.odds).enumerate() {
            let gradient = f32::from(position == *right) - odds / total;
            if gradient.abs() < LEAST_GRADIENT {
                continue;
            }
            for &feature in features {
                let place = self.weights.place(feature);
                self.squared_gradients[place] += gradient * gradient;
                self.weights.values[place] +=
                    self.rate * gradient / self.squared_gradients[place].sqrt();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn question(prior: f32, value: u64) -> Candidates {
        let mut candidates = Candidates::default();
        candidates.set_no_or_yes(0, prior, &[&[value]]);
        candidates
    }

    #[test]
    fn examples_overrule_the_prior_and_it_decides_where_there_are_none() {
        let mut examples = Examples::default();
        examples.add(&question(2.0, 7), 0);
        examples.add(&question(-2.0, 8), 1);
        let weights = Schedule { epochs: 20, rate: 0.5 }.train(&examples, Seed::new(1));
        let answers = [(2.0, 7), (-2.0, 8), (2.0, 9), (-2.0, 9)]
            .map(|(prior, value)| question(prior, value).best(&weights));
        assert_eq!(answers, [0, 1, 1, 0]);
    }

    #[test]
    fn the_scores_approach_the_log_odds_of_the_examples() {
        let mut examples = Examples::default();
        [1, 1, 1, 0].into_iter().for_each(|right| examples.add(&question(0.0, 7), right));
        let weights = Schedule { epochs: 500, rate: 0.3 }.train(&examples, Seed::new(1));
        let log_odds = question(0.0, 7).scores(&weights).last().unwrap();
        assert!((log_odds - 3.0_f32.ln()).abs() < 0.05, "{log_odds}");
    }
}
