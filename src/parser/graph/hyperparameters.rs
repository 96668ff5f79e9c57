//! What sets the three graph-based parsers apart. The settings were chosen on development data.

use super::search::Decoder;
use super::templates::{SECOND_ORDER, StepTemplateTexts, THIRD_ORDER};
use crate::decode::Ad3Settings;

pub(crate) struct Hyperparameters {
    /// How far a head's log probability may be below the best one's, and survive pruning.
    pub(super) pruning_threshold: f32,
    pub(super) steps: Option<&'static StepTemplateTexts>,
    pub(super) epochs: usize,
    /// The cap on a passive-aggressive step.
    pub(super) largest_step: f32,
    pub(super) training_decoder: Decoder,
    pub(super) decoder: Decoder,
}

impl Hyperparameters {
    /// After MSTParser (McDonald et al. 2005).
    pub(crate) const FIRST_ORDER: Self = Self {
        pruning_threshold: 5.0,
        steps: None,
        epochs: 7,
        largest_step: 0.01,
        training_decoder: Decoder::ChuLiuEdmonds,
        decoder: Decoder::ChuLiuEdmonds,
    };

    pub(crate) const FIRST_ORDER_PROJECTIVE: Self =
        Self { training_decoder: Decoder::Eisner, decoder: Decoder::Eisner, ..Self::FIRST_ORDER };

    /// After MATE (Bohnet 2010). The threshold must stay below the margin of 1 that training
    /// aims at, or crossing arcs would never pass it. Sweeps train it hundreds of times, so it
    /// gives up a fourth epoch, and with it a quarter of a point on development data.
    pub(crate) const SECOND_ORDER: Self = Self {
        pruning_threshold: 4.5,
        steps: Some(&SECOND_ORDER),
        epochs: 3,
        largest_step: 0.01,
        training_decoder: Decoder::ChartAndClimb { threshold: 0.5 },
        decoder: Decoder::ChartAndClimb { threshold: 0.5 },
    };

    /// After TurboParser (Martins et al. 2013).
    pub(crate) const THIRD_ORDER: Self = Self {
        pruning_threshold: 4.5,
        steps: Some(&THIRD_ORDER),
        epochs: 7,
        largest_step: 0.005,
        training_decoder: Decoder::Ad3(Ad3Settings { rounds: 6, penalty: 0.15 }),
        decoder: Decoder::Ad3(Ad3Settings { rounds: 20, penalty: 0.15 }),
    };
}
