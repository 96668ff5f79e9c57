//! Online updates with lazy averaging.

use wide::f32x4;

use super::{Feature, LANES, Weights};

/// The size of the table that measures an update. It fits the fastest cache, and is large enough
/// that few of an update's features collide in it.
const SKETCH: usize = 1 << 13;

/// Weights in training. The result is their average over all steps.
pub(crate) struct Learner {
    weights: Weights,
    /// For each weight, the sum of each change times the step at which it was made.
    timed_changes: Vec<f32>,
    /// The places and amounts of the update that is being put together.
    staged: Vec<(u32, f32)>,
    sketch: Box<[f32; SKETCH]>,
    step: u32,
}

impl Learner {
    /// Starts from zero with about this many places, for rows of up to `row` weights.
    pub(crate) fn new(places: usize, row: usize) -> Self {
        let weights = Weights::zeros(places, row);
        let timed_changes = vec![0.0; weights.values.len()];
        Self {
            weights,
            timed_changes,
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
    pub(crate) fn tick(&mut self) {
        self.step += 1;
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
        let timed_change = change * f32x4::splat(self.step as f32);
        for &feature in features {
            let place = self.weights.vector_place(feature);
            let tables =
                [(&mut self.weights.values, change), (&mut self.timed_changes, timed_change)];
            for (table, change) in tables {
                let vector = &mut table.as_chunks_mut::<LANES>().0[place];
                *vector = (f32x4::from(*vector) + change).to_array();
            }
        }
    }

    /// Adds to the direction of the next [`Self::update`].
    #[inline]
    pub(crate) fn stage(&mut self, feature: Feature, class: usize, amount: f32) {
        let place = self.weights.place(feature) + class;
        self.sketch[place % SKETCH] += amount;
        self.staged.push((place as u32, amount));
    }

    /// The passive-aggressive update (Crammer et al. 2006): moves along the staged direction just
    /// far enough to gain `shortfall`, but by `largest_step` times the direction at most.
    pub(crate) fn update(&mut self, shortfall: f32, largest_step: f32) {
        let mut staged = std::mem::take(&mut self.staged);
        let totals = staged
            .iter()
            .map(|&(place, _)| std::mem::take(&mut self.sketch[place as usize % SKETCH]));
        let squared_norm: f32 = totals.map(|total| total * total).sum();
        if shortfall > 0.0 && squared_norm > 0.0 {
            let step = (shortfall / squared_norm).min(largest_step);
            staged.iter().for_each(|&(place, amount)| self.change(place as usize, step * amount));
        }
        staged.clear();
        self.staged = staged;
    }

    /// The mean of the weights after each step.
    pub(crate) fn into_average(mut self) -> Weights {
        let steps = self.step.max(1) as f32;
        for (weight, timed_changes) in self.weights.values.iter_mut().zip(self.timed_changes) {
            *weight -= timed_changes / steps;
        }
        self.weights
    }

    #[inline]
    fn change(&mut self, place: usize, change: f32) {
        self.weights.values[place] += change;
        self.timed_changes[place] += change * self.step as f32;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_result_is_the_mean_over_all_steps() {
        let mut learner = Learner::new(0, 0);
        for change in [4.0, 0.0, -2.0, 6.0] {
            learner.add(7, 0, change);
            learner.tick();
        }
        assert_eq!(learner.into_average().reader()(7), (4.0 + 4.0 + 2.0 + 8.0) / 4.0);
    }

    #[test]
    fn an_update_gains_exactly_the_shortfall_and_shared_features_cancel() {
        let mut learner = Learner::new(0, 0);
        for (feature, amount) in [(1, 1.0), (1, 1.0), (2, 1.0), (2, -1.0), (3, -1.0)] {
            learner.stage(feature, 0, amount);
        }
        learner.update(10.0, f32::INFINITY);
        assert_eq!([1, 2, 3].map(learner.weights().reader()), [4.0, 0.0, -2.0]);
    }

    #[test]
    fn vectors_are_averaged_pruned_and_summed_by_class() {
        let mut learner = Learner::new(0, 0);
        learner.add_to_vectors(&[u32::MAX, 5], [1.0, 0.0, -2.0, 0.25]);
        learner.tick();
        learner.add_to_vectors(&[5], [0.0, 4.0, 0.0, 0.0]);
        learner.tick();
        let sums = learner.into_average().pruned(0.5).sum_vectors(&[5, u32::MAX]);
        assert_eq!(sums.to_array(), [2.0, 2.0, -4.0, 0.0]);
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
