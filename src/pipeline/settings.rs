//! How a pipeline is trained.

use serde::{Deserialize, Serialize};

use super::effort::Effort;
use crate::ensemble::Weighting;
use crate::jackknife::TrainTags;
use crate::parser::ParserName;
use crate::support::names::spelled_by_serde;
use crate::support::random::DEFAULT_SEED;
use crate::word::Layer;

const USUAL_FOLDS: u32 = 10;

/// Which tagger to train. Spelled in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum TaggerName {
    /// A hidden Markov model, which trains at once.
    Tnt,
    /// An averaged perceptron, which is more accurate.
    Perceptron,
    /// Different taggers for different members of the ensemble. A single parser gets the perceptron.
    All,
}

spelled_by_serde!(TaggerName);

/// How a pipeline is trained.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct PipelineSettings {
    /// Chooses the ensemble's members and folds, where those are not given. A model is trained with
    /// `standard` unless members are named. The studies have no effort unless one is named.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub effort: Option<Effort>,
    /// The parser. The default is the ensemble.
    pub parser: ParserName,
    /// The parsers that sit in the ensemble, each with its variants. If there are none, the effort
    /// chooses, and without one all sit but `joint`.
    pub members: Vec<ParserName>,
    /// How the ensemble weighs votes. The default is `learned`. A comparison's votes are equal.
    pub weights: Weighting,
    /// The number of folds in which the ensemble cross-parses its training data. With 0, the default,
    /// an effort holds out a single fold. Without one, and in an audit, there are 10.
    pub folds: u32,
    /// The tagger. The default is `all`.
    pub tagger: TaggerName,
    /// Where the parser's training tags come from. The default is `folds:10`.
    #[cfg_attr(feature = "wasm", tsify(type = "TrainTags"))]
    pub tags: TrainTags,
    /// What the tagger predicts and the parser sees. The default is `morphology`.
    pub layer: Layer,
    /// Use TnT, FORM and UPOS only, as Agić and Schluter do, whatever the tagger and the layer.
    pub paper: bool,
    /// Learn heads only. Arcs are then called `root` and `dep`.
    pub unlabelled: bool,
    /// Hide the forms from the parser.
    pub delexicalized: bool,
    /// Learn to split text into sentences and words, unless `paper` is set. The default is true.
    pub tokenizer: bool,
    /// Learn lemmas, if the data has any, unless `paper` is set. The default is true.
    pub lemmatizer: bool,
    /// Decides every random choice.
    pub seed: u64,
}

impl PipelineSettings {
    /// The effort, if it is what chooses the parsers.
    pub(super) fn choosing_effort(&self) -> Option<Effort> {
        self.effort.filter(|_| self.parser == ParserName::Ensemble && self.members.is_empty())
    }

    /// What the first tagger predicts.
    pub(super) fn main_layer(&self) -> Layer {
        if self.paper { Layer::Upos } else { self.layer }
    }

    /// The number of folds, where all the training data is to be cross-parsed.
    pub(crate) fn fold_count(&self) -> u32 {
        if self.folds == 0 { USUAL_FOLDS } else { self.folds }
    }
}

impl Default for PipelineSettings {
    fn default() -> Self {
        Self {
            effort: None,
            parser: ParserName::Ensemble,
            members: Vec::new(),
            weights: Weighting::Learned,
            folds: 0,
            tagger: TaggerName::All,
            tags: TrainTags::Folds(10),
            layer: Layer::Morphology,
            paper: false,
            unlabelled: false,
            delexicalized: false,
            tokenizer: true,
            lemmatizer: true,
            seed: DEFAULT_SEED,
        }
    }
}
