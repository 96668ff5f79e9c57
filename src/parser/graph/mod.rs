//! Graph-based parsers: score the parts that a tree may have, then search for the best tree.

mod arc_features;
mod hyperparameters;
mod keys;
mod pruner;
mod search;
mod span;
mod step_features;
mod templates;
mod training;

use arc_features::{ArcKeys, ArcTemplates, WORD_ROW};
pub(super) use hyperparameters::Hyperparameters;
use pruner::{Candidates, Pruner};
use search::{Decoder, Search};
use serde::{Deserialize, Serialize};
use step_features::{StepKeys, StepTemplates};

use super::Parse;
use super::labeller::Labeller;
use crate::decode::{Automata, Graph};
use crate::learn::Weights;
use crate::support::heads::Roots;
use crate::word::TaggedWord;

/// A trained parser of the first, second or third order.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct GraphParser {
    encoder: Encoder,
    weights: Weights,
    decoder: Decoder,
    roots: Roots,
    labeller: Labeller,
}

impl GraphParser {
    pub(super) fn parse(&self, sentences: &[Vec<TaggedWord>]) -> Vec<Parse> {
        let mut search = Search::new(self.decoder, self.roots);
        let parse = |tokens: &Vec<TaggedWord>| {
            let sentence = self.encoder.encode(tokens, None);
            search.score(&sentence, &self.weights);
            search.decode(&sentence);
            let heads = sentence.candidates.graph.heads_of(&search.tree);
            Parse {
                labels: self.labeller.label(tokens, &heads),
                heads,
                margins: search.margins(&sentence),
            }
        };
        sentences.iter().map(parse).collect()
    }

    /// What the decoder is given, if the parser is of the first order.
    pub(super) fn scored_arcs(&self, tokens: &[TaggedWord]) -> Option<(Graph, Vec<f32>)> {
        let sentence = self.encoder.encode(tokens, None);
        let mut search = Search::new(self.decoder, self.roots);
        search.score(&sentence, &self.weights);
        sentence.steps.is_none().then_some((sentence.candidates.graph, search.arc_scores))
    }

    pub(super) fn is_valid(&self, labels: usize, roots: Roots) -> bool {
        let Encoder { pruner, arcs, steps } = &self.encoder;
        pruner.is_valid()
            && arcs.is_valid()
            && steps.as_ref().is_none_or(StepTemplates::is_valid)
            && self.weights.row() >= WORD_ROW
            && self.decoder.is_valid()
            && self.roots == roots
            && self.labeller.is_valid(labels)
    }
}

/// Does all the work on a sentence that does not depend on the weights.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Encoder {
    pruner: Pruner,
    arcs: ArcTemplates,
    /// Absent in a first-order parser.
    steps: Option<StepTemplates>,
}

/// A sentence's candidate parts, and the keys of their features.
struct Encoded {
    candidates: Candidates,
    arc_keys: ArcKeys,
    steps: Option<(Automata, StepKeys)>,
}

impl Encoder {
    #[inline(never)]
    fn encode(&self, tokens: &[TaggedWord], gold: Option<&[u32]>) -> Encoded {
        let candidates = self.pruner.prune(tokens, gold);
        let steps =
            self.steps.as_ref().map(|steps| (Automata::new(&candidates.graph), steps.keys(tokens)));
        Encoded { arc_keys: self.arcs.keys(tokens), candidates, steps }
    }
}
