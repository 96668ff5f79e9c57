//! Turns a configuration into features, and those into the moves' scores.

use serde::{Deserialize, Serialize};
use wide::f32x4;

use super::compiled::{Atoms, Group};
use super::context::{IndexedSentence, follows_from_pair};
use super::templates::TEMPLATES;
use crate::learn::linear::{Feature, Weights};
use crate::parser::template::attribute_named;
use crate::parser::training_set::TrainingSet;
use crate::parser::transition::arc_eager::{Configuration, Stacks};
use crate::parser::transition::moves::Scores;
use crate::word::Attribute;

/// Compiled templates. They are data, stored with the model.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Templates {
    /// Those that see only the two words in question and the sentence around them.
    pair: Group,
    /// Those that also see what has been built.
    history: Group,
}

impl Templates {
    /// Keeps the templates whose attributes all occur in `data`.
    pub(crate) fn new(data: &TrainingSet) -> Self {
        let attributes = |text: &'static str| {
            text.split_whitespace().filter_map(|atom| attribute_named(atom.split_once('.')?.1))
        };
        let mut available: Vec<Attribute> =
            TEMPLATES.iter().copied().flat_map(attributes).collect();
        available.sort_by_key(|&attribute| attribute as usize);
        available.dedup();
        available.retain(|&attribute| data.has(attribute));

        let mut compiled = Self::default();
        for &text in TEMPLATES {
            if attributes(text).all(|attribute| available.contains(&attribute)) {
                let sees_pair_only = text.split_whitespace().all(follows_from_pair);
                let group = if sees_pair_only { &mut compiled.pair } else { &mut compiled.history };
                group.add(text).unwrap_or_else(|| panic!("bad template: {text}"));
            }
        }
        compiled
    }

    pub(crate) fn extractor(&self) -> Extractor<'_> {
        Extractor { templates: self, atoms: Atoms::default(), features: Vec::new() }
    }

    pub(crate) fn is_valid(&self) -> bool {
        self.pair.is_valid() && self.history.is_valid()
    }
}

/// Templates, and the room to fill them in.
pub(crate) struct Extractor<'a> {
    templates: &'a Templates,
    atoms: Atoms,
    /// All are hashed before any is looked up, so that the cache misses overlap.
    features: Vec<Feature>,
}

impl Extractor<'_> {
    /// One feature for each template.
    pub(crate) fn extract(
        &mut self,
        sentence: &IndexedSentence,
        config: &Configuration,
        stacks: &Stacks,
    ) -> &[Feature] {
        let context = sentence.context(config, stacks);
        self.features.clear();
        for group in [&self.templates.pair, &self.templates.history] {
            group.fill_in(&context, sentence.words, &mut self.atoms, &mut self.features);
        }
        &self.features
    }

    /// The scores of the moves, with the share of the two words in question taken from `cache`.
    pub(crate) fn score_with(
        &mut self,
        cache: &mut PairCache,
        weights: &Weights,
        sentence: &IndexedSentence,
        config: &Configuration,
        stacks: &Stacks,
    ) -> Scores {
        let (Templates { pair, history }, context) =
            (self.templates, sentence.context(config, stacks));
        let mut share = |group: &Group| {
            self.features.clear();
            group.fill_in(&context, sentence.words, &mut self.atoms, &mut self.features);
            weights.sum_vectors(&self.features)
        };
        (cache.get_or_compute(config, stacks, || share(pair)) + share(history)).to_array()
    }
}

/// A beam moves on through the sentence, so it needs only its latest pairs of words.
const ENTRIES: usize = 256;

/// The top, whether it is attached, the front, and the word after that.
type Pair = (u32, bool, u32, u32);

/// Many hypotheses of a beam agree on the pair, so its share of the scores is summed once. This
/// direct-mapped cache holds for one sentence and one set of weights.
pub(crate) struct PairCache([Option<(Pair, f32x4)>; ENTRIES]);

impl PairCache {
    pub(crate) fn new() -> Self {
        Self([None; ENTRIES])
    }

    #[inline]
    fn get_or_compute(
        &mut self,
        config: &Configuration,
        stacks: &Stacks,
        compute: impl FnOnce() -> f32x4,
    ) -> f32x4 {
        let (top, front) = (config.top(stacks), config.front.word);
        let pair = (top.word, top.attached, front, config.upcoming(0));
        let place = (front << 5).wrapping_add(top.word << 1) | u32::from(top.attached);
        match &mut self.0[place as usize % ENTRIES] {
            Some((known, scores)) if *known == pair => *scores,
            entry => entry.insert((pair, compute())).1,
        }
    }
}
