//! The arc-eager beam parser of Yara (Rasooli and Tetreault 2015).

mod search;
#[cfg(test)]
mod tests;
mod trainer;

use std::num::NonZeroU8;

use search::Search;
use serde::{Deserialize, Serialize};

use super::arc_eager::{Stacks, derive};
use super::features::{Memo, Sentence, Templates};
use super::pseudo_projective::Restorer;
use crate::learn::Weights;
use crate::parser::{Parse, TrainingSet};
use crate::support::heads::Roots;
use crate::support::random::Random;
use crate::word::TaggedWord;

const WIDTH: NonZeroU8 = NonZeroU8::new(8).unwrap();
/// The widest beam that a stored model may ask for.
const WIDEST: u8 = 64;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Beam {
    templates: Templates,
    weights: Weights,
    width: NonZeroU8,
    restorer: Restorer,
    roots: Roots,
}

impl Beam {
    pub(crate) fn train(data: &TrainingSet, random: &mut Random) -> Self {
        let (restorer, data) = Restorer::train(data, random);
        let templates = Templates::new(&data);
        let weights = trainer::train(&templates, WIDTH.get().into(), &data, random);
        Self { templates, weights, width: WIDTH, restorer, roots: data.roots }
    }

    pub(crate) fn parse(&self, sentences: &[Vec<TaggedWord>]) -> Vec<Parse> {
        let (mut extractor, mut search) = (self.templates.extractor(), Search::default());
        let mut stacks = Stacks::default();
        let parse = |tokens: &Vec<TaggedWord>| {
            let (sentence, mut memo) = (Sentence::new(tokens), Memo::new());
            for _ in 0..search.start(tokens, self.roots) {
                search.advance(tokens, self.width.get().into(), |now, stacks| {
                    extractor.score_with(&mut memo, &self.weights, &sentence, now, stacks)
                });
            }
            let mut choices = search
                .derivation(search.best())
                .into_iter()
                .filter(|(step, _)| step.configuration.forced_move(&search.stacks).is_none())
                .map(|(step, chosen)| (chosen, step.scores));
            let (heads, margins) = derive(tokens, self.roots, &mut stacks, |_, _| {
                choices.next().expect("a replay meets the same choices")
            });
            self.restorer.restore(tokens, heads, margins)
        };
        sentences.iter().map(parse).collect()
    }

    pub(crate) fn is_valid(&self, labels: usize, roots: Roots) -> bool {
        self.templates.is_valid()
            && self.width.get() <= WIDEST
            && self.restorer.is_valid(labels)
            && self.roots == roots
    }
}
