//! Fills in the labels that some training trees lack, so that their heads need not go to waste.

use super::labeller::Labeller;
use super::training_set::{BLANK_LABEL, Example, TrainingSet};
use crate::support::random::Seed;

impl TrainingSet {
    /// A copy in which a labeller of the finished trees has filled every blank, if there is one.
    pub(super) fn with_blank_labels_predicted(&self, seed: Seed) -> Option<Self> {
        let is_finished = |example: &Example| !example.labels.contains(&BLANK_LABEL);
        if self.examples.iter().all(is_finished) {
            return None;
        }
        let mut finished = self.clone();
        finished.examples.retain(is_finished);
        let labeller = Labeller::train(&finished, &mut seed.named("blank labels").generator());
        let mut filled = self.clone();
        for example in filled.examples.iter_mut().filter(|example| !is_finished(example)) {
            let predicted = labeller.label(&example.words, &example.heads);
            for (label, predicted) in example.labels.iter_mut().zip(predicted) {
                if *label == BLANK_LABEL {
                    *label = predicted;
                }
            }
        }
        Some(filled)
    }
}
