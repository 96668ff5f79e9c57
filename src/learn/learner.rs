//! Online updates with lazy averaging.

use super::{Feature, Weights};

/// What training keeps beside each weight, together so that an update touches one cache line.
#[derive(Clone, Copy, Default)]
struct Ledger {
    /// The sum of each change times the step at which it was made.
    timed_changes: f32,
    /// This weight's part of the update that is being put together.
    staged: f32,
}

/// Weights in training. The result is their average over all steps.
pub(crate) struct Learner {
    weights: Weights,
    ledgers: Vec<Ledger>,
    staged_places: Vec<u32>,
    step: u32,
}

impl Learner {
    /// Starts from zero with about this many places, for rows of up to `row` weights.
    pub(crate) fn new(places: usize, row: usize) -> Self {
        let weights = Weights::zeros(places, row);
        let ledgers = vec![Ledger::default(); weights.values.len()];
        Self { weights, ledgers, staged_places: Vec::new(), step: 0 }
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

    /// Adds to the direction of the next [`Self::update`].
    #[inline]
    pub(crate) fn stage(&mut self, feature: Feature, class: usize, amount: f32) {
        let place = self.weights.place(feature) + class;
        self.ledgers[place].staged += amount;
        self.staged_places.push(place as u32);
    }

    /// The passive-aggressive update (Crammer et al. 2006): moves along the staged direction just
    /// far enough to gain `shortfall`, but by `largest_step` times the direction at most.
    pub(crate) fn update(&mut self, shortfall: f32, largest_step: f32) {
        let mut direction = Vec::with_capacity(self.staged_places.len());
        let mut squared_norm = 0.0;
        for place in self.staged_places.drain(..) {
            let amount = std::mem::take(&mut self.ledgers[place as usize].staged);
            if amount != 0.0 {
                squared_norm += amount * amount;
                direction.push((place, amount));
            }
        }
        let step = (shortfall / squared_norm).min(largest_step);
        if step > 0.0 {
            direction
                .into_iter()
                .for_each(|(place, amount)| self.change(place as usize, step * amount));
        }
    }

    /// The mean of the weights after each step.
    pub(crate) fn into_average(mut self) -> Weights {
        let steps = self.step.max(1) as f32;
        for (weight, ledger) in self.weights.values.iter_mut().zip(self.ledgers) {
            *weight -= ledger.timed_changes / steps;
        }
        self.weights
    }

    #[inline]
    fn change(&mut self, place: usize, change: f32) {
        self.weights.values[place] += change;
        self.ledgers[place].timed_changes += change * self.step as f32;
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
        [(1, 1.0), (1, 1.0), (2, 1.0), (2, -1.0), (3, -1.0)]
            .map(|(feature, amount)| learner.stage(feature, 0, amount));
        learner.update(10.0, f32::INFINITY);
        assert_eq!([1, 2, 3].map(learner.weights().reader()), [4.0, 0.0, -2.0]);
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
