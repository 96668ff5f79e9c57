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
    pub(super) unlabelled: UnlabelledParser,
    pub(super) labeller: Labeller,
}

/// The part that finds the heads.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct UnlabelledParser {
    pub(super) encoder: Encoder,
    pub(super) weights: Weights,
    pub(super) decoder: Decoder,
    pub(super) roots: Roots,
}

impl GraphParser {
    pub(crate) fn parse(&self, sentences: &[Vec<TaggedWord>], given: &[GivenArcs]) -> Vec<Parse> {
        let mut search = self.unlabelled.search();
        let parse = |(words, given): (&Vec<TaggedWord>, &GivenArcs)| {
            let (heads, margins) = self.unlabelled.attach(words, given, &mut search);
            let labels = self.labeller.label(words, &heads);
            Parse::new(heads, labels, margins)
        };
        sentences.iter().zip(given).map(parse).collect()
    }

    /// What the decoder is given, if the parser is of the first order.
    pub(crate) fn scored_arcs(&self, words: &[TaggedWord]) -> Option<(Graph, Vec<f32>)> {
        let sentence = self.unlabelled.encoder.encode(words, None, &GivenArcs::default());
        let mut search = self.unlabelled.search();
        search.score(&sentence, &self.unlabelled.weights);
        sentence.steps.is_none().then_some((sentence.candidates.graph, search.arc_scores))
    }

    pub(crate) fn quantise(&mut self) {
        self.unlabelled.encoder.pruner.quantise();
        self.unlabelled.weights.quantise();
        self.labeller.quantise();
    }

    pub(crate) fn is_valid(&self, labels: usize, roots: Roots) -> bool {
        self.unlabelled.is_valid(roots) && self.labeller.is_valid(labels)
    }
}

impl UnlabelledParser {
    pub(super) fn search(&self) -> Search {
        Search::new(self.decoder, self.roots)
    }

    /// Each position's head, and its margin.
    pub(super) fn attach(
        &self,
        words: &[TaggedWord],
        given: &GivenArcs,
        search: &mut Search,
    ) -> (Vec<u32>, Vec<f32>) {
        let (mut heads, margins) = attach_in_stretches(words, given, self.roots, |words, given| {
            let sentence = self.encoder.encode(words, None, given);
            search.score(&sentence, &self.weights);
            search.penalise(&sentence, given);
            search.decode(&sentence);
            (sentence.candidates.graph.heads_of(&search.tree), search.margins(&sentence))
        });
        given.impose(&mut heads);
        (heads, margins)
    }

    fn is_valid(&self, roots: Roots) -> bool {
        let Encoder { pruner, arcs, steps } = &self.encoder;
        pruner.is_valid()
            && arcs.is_valid()
            && steps.as_ref().is_none_or(StepTemplates::is_valid)
            && self.weights.row() >= WORD_ROW
            && self.decoder.is_valid()
            && self.roots == roots
    }
}
