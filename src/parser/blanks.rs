//! Completes partial trees, for the parsers that can learn only from whole ones.
//!
//! A graph-based parser learns from the known arcs, and then predicts the others around them. With
//! much of a tree known, few of those predictions are wrong.

use super::graph::{GraphParser, Hyperparameters};
use super::labeller::Labeller;
use super::training_set::{BLANK_LABEL, Example, TrainingSet};
use crate::support::random::Seed;

impl TrainingSet {
    /// A copy with predictions in place of its blank heads and labels, if it has any.
    pub(super) fn with_blanks_predicted(&self, seed: Seed) -> Option<Self> {
        let is_finished = |example: &Example| !example.labels.contains(&BLANK_LABEL);
        if self.examples.iter().all(is_finished) {
            return None;
        }
        let random = &mut seed.named("blanks").generator();
        let mut filled = if self.examples.iter().any(Example::lacks_a_head) {
            GraphParser::complete_heads(&Hyperparameters::SECOND_ORDER, self, random)
        } else {
            self.clone()
        };
        let labeller = Labeller::train(&filled, random);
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
