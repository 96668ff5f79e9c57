//! A trained graph-based parser.

use serde::{Deserialize, Serialize};

use super::arc_features::WORD_ROW;
use super::search::{Decoder, Encoder, Search};
use super::step_features::StepTemplates;
use crate::decode::Graph;
use crate::learn::linear::Weights;
use crate::parser::given_arcs::GivenArcs;
use crate::parser::labeller::Labeller;
use crate::parser::long_sentences::attach_in_stretches;
use crate::parser::parse::Parse;
use crate::support::heads::Roots;
use crate::word::TaggedWord;

/// A trained parser of the first, second or third order.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct GraphParser {
    pub(super) encoder: Encoder,
    pub(super) weights: Weights,
    pub(super) decoder: Decoder,
    pub(super) roots: Roots,
    pub(super) labeller: Labeller,
}

impl GraphParser {
    pub(crate) fn parse(&self, sentences: &[Vec<TaggedWord>], given: &[GivenArcs]) -> Vec<Parse> {
        let mut search = Search::new(self.decoder, self.roots);
        let mut attach = |words: &[TaggedWord], given: &GivenArcs| {
            let sentence = self.encoder.encode(words, None, given);
            search.score(&sentence, &self.weights);
            search.penalise(&sentence, given);
            search.decode(&sentence);
            (sentence.candidates.graph.heads_of(&search.tree), search.margins(&sentence))
        };
        let parse = |(words, given): (&Vec<TaggedWord>, &GivenArcs)| {
            let (mut heads, margins) = attach_in_stretches(words, given, self.roots, &mut attach);
 given.impose(&mut heads);
            Parse { labels: self.labeller.label(words, &heads), heads, margins }
        };
        sentences.iter().zip(given).map(parse).collect()
    }

    /// What the decoder is given, if the parser is of the first order.
    pub(crate) fn scored_arcs(&self, words: &[TaggedWord]) -> Option<(Graph, Vec<f32>)> {
        let sentence = self.encoder.encode(words, None, &GivenArcs::default());
        let mut search = Search::new(self.decoder, self.roots);
        search.score(&sentence, &self.weights);
        sentence.steps.is_none().then_some((sentence.candidates.graph, search.arc_scores))
    }

    pub(crate) fn is_valid(&self, labels: usize, roots: Roots) -> bool {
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
