//! Takes the best valid move in each configuration.

use serde::{Deserialize, Serialize};

use crate::learn::linear::Weights;
use crate::parser::given_arcs::GivenArcs;
use crate::parser::parse::Parse;
use crate::parser::transition::arc_eager::{Stacks, Transition, derive_observed};
use crate::parser::transition::constraints::Constraints;
use crate::parser::transition::features::{IndexedSentence, Templates};
use crate::parser::transition::moves::best;
use crate::parser::transition::pseudo_projective::Deprojectivizer;
use crate::support::heads::Roots;
use crate::support::observer::Observer;
use crate::word::TaggedWord;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct GreedyParser {
    pub(super) templates: Templates,
    pub(super) weights: Weights,
    pub(super) deprojectivizer: Deprojectivizer,
    pub(super) roots: Roots,
}

impl GreedyParser {
    pub(crate) fn parse(&self, sentences: &[Vec<TaggedWord>], given: &[GivenArcs]) -> Vec<Parse> {
        self.parse_observed(sentences, given, &mut ())
    }

    pub(crate) fn parse_observed(
        &self,
        sentences: &[Vec<TaggedWord>],
        given: &[GivenArcs],
        observer: &mut impl Observer<Transition>,
    ) -> Vec<Parse> {
        let (mut extractor, mut stacks) = (self.templates.extractor(), Stacks::default());
        let parse = |(words, given): (&Vec<TaggedWord>, &GivenArcs)| {
            let (sentence, constraints) = (IndexedSentence::new(words), Constraints::new(given));
            let (heads, margins) =
                derive_observed(words, self.roots, &mut stacks, observer, |config, stacks| {
                    let scores = self
                        .weights
                        .sum_vectors(extractor.extract(&sentence, config, stacks))
                        .to_array();
                    let scores = constraints.on_arc_eager(scores, config, stacks);
                    (best(config.valid_moves(stacks), |each| scores[each as usize]), scores)
                });
            self.deprojectivizer.restore(words, heads, margins, given)
        };
        sentences.iter().zip(given).map(parse).collect()
    }

    pub(crate) fn quantise(&mut self) {
        self.weights.quantise();
        self.deprojectivizer.labeller.quantise();
    }

    pub(crate) fn is_valid(&self, labels: usize, roots: Roots) -> bool {
        self.templates.is_valid() && self.deprojectivizer.is_valid(labels) && self.roots == roots
    }
}
