//! A log-linear model that chooses among a few options, or none of them.

use serde::{Deserialize, Serialize};

use crate::learn::is_moderate;
use crate::support::random::{Random, permutation};

const EPOCHS: usize = 8;
/// The learning rate falls evenly from this to zero.
const RATE: f32 = 0.015;
/// How hard each step pulls the weights back to where they started.
const DECAY: f32 = 0.002;

/// The inputs of each option of one choice, back to back.
pub(super) type Options = Vec<f32>;

/// A choice, and its right option if it has one.
pub(super) type Example = (Options, Option<usize>);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct LogLinear {
    weights: Vec<f32>,
}

impl LogLinear {
    /// By stochastic gradient descent. With little to learn from, the weights stay near their start.
    pub(super) fn train(start: &[f32], examples: &[Example], random: &mut Random) -> Self {
        let mut model = Self { weights: start.to_vec() };
        let steps = (EPOCHS * examples.len()) as f32;
        let order = (0..EPOCHS).flat_map(|_| permutation(examples.len(), random));
        for (step, index) in order.enumerate() {
            model.learn(&examples[index], start, RATE * (1.0 - step as f32 / steps));
        }
        model
    }

    fn inputs(&self) -> usize {
        self.weights.len()
    }

    /// Each option's probability. What they leave of 1 is the chance that none is right.
    pub(super) fn probabilities(&self, options: &[f32]) -> Vec<f32> {
        let score = |inputs: &[f32]| {
            self.weights.iter().zip(inputs).map(|(weight, input)| weight * input).sum::<f32>()
        };
        let odds = options
            .chunks(self.inputs())
            .map(|inputs| libm::expf(score(inputs).clamp(-30.0, 30.0)));
        let mut odds: Vec<_> = odds.collect();
        let total = 1.0 + odds.iter().sum::<f32>();
        odds.iter_mut().for_each(|odds| *odds /= total);
        odds
    }

    #[inline(never)]
    fn learn(&mut self, (options, right): &Example, start: &[f32], rate: f32) {
        let probabilities = self.probabilities(options);
        for (option, inputs) in options.chunks(start.len()).enumerate() {
            let error = f32::from(*right == Some(option)) - probabilities[option];
            self.weights
                .iter_mut()
                .zip(inputs)
                .for_each(|(weight, input)| *weight += rate * error * input);
        }
        self.weights
            .iter_mut()
            .zip(start)
            .for_each(|(weight, start)| *weight += rate * DECAY * (start - *weight));
    }

    pub(super) fn is_valid(&self, inputs: usize) -> bool {
        self.inputs() == inputs && self.weights.iter().copied().all(is_moderate)
    }
}

/// The log odds, kept finite.
pub(super) fn logit(probability: f32) -> f32 {
    let probability = probability.clamp(1e-4, 1.0 - 1e-4);
    libm::logf(probability / (1.0 - probability))
}
