//! Takes the best derivation that the beam finds.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use super::search::Search;
use crate::learn::linear::Weights;
use crate::parser::given_arcs::GivenArcs;
use crate::parser::parse::Parse;
use crate::parser::transition::arc_eager::{Stacks, derive};
use crate::parser::transition::constraints::Constraints;
use crate::parser::transition::features::{IndexedSentence, PairCache, Templates};
use crate::parser::transition::pseudo_projective::Deprojectivizer;
use crate::support::heads::Roots;
use crate::word::TaggedWord;

/// The widest beam that a stored model may ask for.
const WIDEST: u8 = 64;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct BeamParser {
    pub(super) templates: Templates,
    pub(super) weights: Weights,
    pub(super) width: NonZeroU8,
    pub(super) deprojectivizer: Deprojectivizer,
    pub(super) roots: Roots,
}

impl BeamParser {
    pub(crate) fn parse(&self, sentences: &[Vec<TaggedWord>], given: &[GivenArcs]) -> Vec<Parse> {
        let (mut extractor, mut search) = (self.templates.extractor(), Search::default());
        let mut stacks = Stacks::default();
        let parse = |(words, given): (&Vec<TaggedWord>, &GivenArcs)| {
            let (sentence, mut cache) = (IndexedSentence::new(words), PairCache::new());
            let constraints = Constraints::new(given);
            for _ in 0..search.start(words, self.roots) {
                search.advance(words, self.width.get().into(), |config, stacks| {
                    let scores =
                        extractor.score_with(&mut cache, &self.weights, &sentence, config, stacks);
                    constraints.on_arc_eager(scores, config, stacks)
                });
            }
            let mut choices = search
                .derivation(search.best())
                .into_iter()
                .filter(|(step, _)| step.configuration.forced_move(&search.stacks).is_none())
                .map(|(step, chosen)| (chosen, step.scores));
            let (heads, margins) = derive(words, self.roots, &mut stacks, |_, _| {
                choices.next().expect("a replay meets the same choices")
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
        self.templates.is_valid()
            && self.width.get() <= WIDEST
            && self.deprojectivizer.is_valid(labels)
            && self.roots == roots
    }
}
