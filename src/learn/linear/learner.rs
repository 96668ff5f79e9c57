//! Online learning: perceptron and passive-aggressive updates, with averaging (Collins 2002).

use wide::f32x4;

use super::weights::{Feature, Weights};
use crate::learn::numbers::LANES;

/// The size of the table that measures an update. It fits the fastest cache, and is large enough
/// that few of an update's features collide in it.
const SKETCH: usize = 1 << 13;

/// The weights are sampled once there has been a change for this many places.
const PLACES_PER_CHANGE: usize = 8;

/// Weights in training. The result is their average over all steps, taken from samples: a pass
/// through the table now and then costs less than a second cache miss on every change.
pub(crate) struct Learner {
    weights: Weights,
    /// The sum of the samples, each times the number of steps that it stands for.
    sums: Vec<f32>,
    changes_since_sample: usize,
    steps_at_sample: u32,
    /// The places and amounts of the update that is being put together.
    staged: Vec<(u32, f32)>,
    sketch: Box<[f32; SKETCH]>,
    step: u32,
}

impl Learner {
    /// Starts from zero with about this many places, for rows of up to `row` weights.
    pub(crate) fn new(places: usize, row: usize) -> Self {
        let weights = Weights::zeros(places, row);
        Self {
            sums: vec![0.0; weights.values.len()],
            weights,
            changes_since_sample: 0,
            steps_at_sample: 0,
            staged: Vec::new(),
            sketch: Box::new([0.0; SKETCH]),
            step: 0,
        }
    }

    /// The current weights, not averaged.
    #[inline]
    pub(crate) fn weights(&self) -> &Weights {
        &self.weights
    }

    /// Ends a step, whether or not it changed anything.
    #[inline]
    pub(crate) fn end_step(&mut self) {
        self.step += 1;
        if self.changes_since_sample * PLACES_PER_CHANGE >= self.sums.len() {
            self.sample();
        }
    }

    /// Changes one weight at once. A feature without a row has only class 0.
    #[inline]
    pub(crate) fn add(&mut self, feature: Feature, class: usize, change: f32) {
        self.change(self.weights.place(feature) + class, change);
    }

    /// Changes the vector of each feature at once. [`Weights::sum_vectors`] reads them.
    #[inline]
    pub(crate) fn add_to_vectors(&mut self, features: &[Feature], change: [f32; LANES]) {
        let change = f32x4::from(change);
        for &feature in features {
            let place = self.weights.vector_place(feature);
            let vector = &mut self.weights.values.as_chunks_mut::<LANES>().0[place];
            *vector = (f32x4::from(*vector) + change).to_array();
        }
        self.changes_since_sample += features.len();
    }

    /// Adds to the direction of the next [`Self::update`].
    #[inline]
    pub(crate) fn stage(&mut self, feature: Feature, class: usize, amount: f32) {
        let place = self.weights.place(feature) + class;
        self.sketch[place % SKETCH] += amount;
        self.staged.push((place as u32, amount));
    }

    /// The passive-aggressive update (Crammer et al. 2006): with `Δ` the staged direction,
    /// `w ← w + min(largest_step, loss / ‖Δ‖²) Δ`.
    pub(crate) fn update(&mut self, loss: f32, largest_step: f32) {
        let mut staged = std::mem::take(&mut self.staged);
        let totals = staged
            .iter()
            .map(|&(place, _)| std::mem::take(&mut self.sketch[place as usize % SKETCH]));
        let squared_norm: f32 = totals.map(|total| total * total).sum();
        if loss > 0.0 && squared_norm > 0.0 {
            let step = (loss / squared_norm).min(largest_step);
            staged.iter().for_each(|&(place, amount)| self.change(place as usize, step * amount));
        }
        staged.clear();
        self.staged = staged;
    }

    /// The mean of the weights over the steps.
    pub(crate) fn into_average(mut self) -> Weights {
        self.sample();
        let steps = self.step.max(1) as f32;
        for (weight, sum) in self.weights.values.iter_mut().zip(self.sums) {
            *weight = sum / steps;
        }
        self.weights
    }

    #[inline(never)]
    fn sample(&mut self) {
        let steps = (self.step - self.steps_at_sample) as f32;
        self.sums
            .iter_mut()
            .zip(&self.weights.values)
            .for_each(|(sum, weight)| *sum += weight * steps);
        (self.steps_at_sample, self.changes_since_sample) = (self.step, 0);
    }

    #[inline]
    fn change(&mut self, place: usize, change: f32) {
        self.weights.values[place] += change;
        self.changes_since_sample += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_result_is_the_mean_over_all_steps() {
        let mut learner = Learner::new(0, 0);
        // So many changes call for a sample, which then also stands for the quiet step before it.
        for change in [4.0, 0.0, -2.0, 6.0] {
            (0..512).filter(|_| change != 0.0).for_each(|feature| learner.add(feature, 0, change));
            learner.end_step();
        }
        assert_eq!(learner.into_average().reader()(7), (4.0 + 2.0 + 2.0 + 8.0) / 4.0);
    }

    #[test]
    fn an_update_gains_exactly_the_loss_and_shared_features_cancel() {
        let mut learner = Learner::new(0, 0);
        for (feature, amount) in [(1, 1.0), (1, 1.0), (2, 1.0), (2, -1.0), (3, -1.0)] {
            learner.stage(feature, 0, amount);
        }
        learner.update(10.0, f32::INFINITY);
        assert_eq!([1, 2, 3].map(learner.weights().reader()), [4.0, 0.0, -2.0]);
    }

    #[test]
    fn vectors_are_summed_by_class() {
        let mut learner = Learner::new(0, 0);
        learner.add_to_vectors(&[u32::MAX, 5], [1.0, 0.0, -2.0, 0.25]);
        learner.end_step();
        learner.add_to_vectors(&[5], [0.0, 4.0, 0.0, 0.0]);
        learner.end_step();
        let sums = learner.into_average().sum_vectors(&[5, u32::MAX]);
        assert_eq!(sums.to_array(), [2.0, 4.0, -4.0, 0.5]);
    }

    #[test]
    fn small_weights_are_pruned_only_from_a_large_model() {
        let smallest_after_pruning = |features: u32| {
            let mut learner = Learner::new(1 << 16, 0);
            (0..features).for_each(|feature| learner.add(feature, 0, feature as f32 + 0.25));
            learner.end_step();
            let weights = learner.into_average().pruned(0.5);
            [0, 1].map(weights.reader())
        };
        assert_eq!(smallest_after_pruning(100), [0.25, 1.25]);
        assert_eq!(smallest_after_pruning(60_000), [0.0, 1.25]);
    }

    #[test]
    fn rows_are_summed_by_class() {
        let mut learner = Learner::new(0, 20);
        (0..20).for_each(|class| learner.add(u32::MAX, class, class as f32));
        learner.add(100, 17, 0.5);
        let mut scores = [9.0; 20];
        learner.weights().sum_rows(&[u32::MAX, 100], &mut scores);
        assert_eq!(
            scores,
            std::array::from_fn(|class| if class == 17 { 17.5 } else { class as f32 })
        );
    }
}
