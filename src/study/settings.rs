//! How a pipeline is trained.

use serde::Deserialize;

use crate::{DEFAULT_SEED, Layer, ParserName, TrainTags};

/// How a pipeline is trained. The default is the most accurate one.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct PipelineSettings {
    /// The parser. The default is the ensemble.
    pub parser: ParserName,
    /// Where the parser's training tags come from. The default is `folds:10`.
    #[cfg_attr(feature = "wasm", tsify(type = "TrainTags"))]
    pub tags: TrainTags,
    /// What the tagger predicts and the parser sees.
    pub layer: Layer,
    /// Use FORM and UPOS only, as Agić and Schluter do, whatever the layer.
    pub paper: bool,
    /// Learn heads only. Arcs are then called `root` and `dep`.
    pub unlabelled: bool,
    /// Hide the forms from the parser.
    pub delexicalized: bool,
    /// Decides every random choice.
    pub seed: u64,
}

impl Default for PipelineSettings {
    fn default() -> Self {
        Self {
            parser: ParserName::Ensemble,
            tags: TrainTags::Folds(10),
            layer: Layer::UposCase,
            paper: false,
            unlabelled: false,
            delexicalized: false,
            seed: DEFAULT_SEED,
        }
    }
}
