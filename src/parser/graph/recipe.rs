//! What sets the three graph-based parsers apart. The settings were chosen on development data.

use super::pruner::Width;
use super::search::Decoder;
use super::templates::{SECOND_ORDER, StepTemplateTexts, THIRD_ORDER};
use crate::decode::Effort;

pub(in crate::parser) struct Recipe {
    pub(super) width: Width,
    pub(super) steps: Option<&'static StepTemplateTexts>,
    pub(super) epochs: usize,
    pub(super) training_decoder: Decoder,
    pub(super) decoder: Decoder,
}

impl Recipe {
    /// After MSTParser (McDonald et al. 2005).
    pub(in crate::parser) const FIRST_ORDER: Self = Self {
        width: Width { heads: 12, reach: 9.0 },
        steps: None,
        epochs: 8,
        training_decoder: Decoder::ChuLiuEdmonds,
        decoder: Decoder::ChuLiuEdmonds,
    };

    pub(in crate::parser) const FIRST_ORDER_PROJECTIVE: Self =
        Self { training_decoder: Decoder::Eisner, decoder: Decoder::Eisner, ..Self::FIRST_ORDER };

    /// After MATE (Bohnet 2010).
    pub(in crate::parser) const SECOND_ORDER: Self = Self {
        width: Width { heads: 12, reach: 7.0 },
        steps: Some(&SECOND_ORDER),
        epochs: 6,
        training_decoder: Decoder::ChartAndClimb { threshold: 0.3 },
        decoder: Decoder::ChartAndClimb { threshold: 0.3 },
    };

    /// After TurboParser (Martins et al. 2013).
    pub(in crate::parser) const THIRD_ORDER: Self = Self {
        width: Width { heads: 12, reach: 7.0 },
        steps: Some(&THIRD_ORDER),
        epochs: 6,
        training_decoder: Decoder::Ad3(Effort { rounds: 10, penalty: 0.3 }),
        decoder: Decoder::Ad3(Effort { rounds: 40, penalty: 0.3 }),
    };
}
