//! The features of an arc-eager configuration. Each owns a vector of weights, one for each move.

mod blur;
mod compiled;
mod focus;
mod memo;
mod templates;

pub(super) use blur::blur;
use compiled::{Atoms, Group};
pub(super) use focus::Sentence;
pub(super) use memo::Memo;
use serde::{Deserialize, Serialize};
use templates::TEMPLATES;

use super::arc_eager::{Configuration, Stacks};
use super::moves::Scores;
use crate::learn::{Feature, Weights};
use crate::parser::TrainingSet;
use crate::parser::template::attribute_named;
use crate::word::Attribute;

/// Compiled templates. They are data, stored with the model.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Templates {
    /// Those that see only the two words in question and the sentence around them.
    pair: Group,
    /// Those that also see what has been built.
    history: Group,
}

impl Templates {
    /// Keeps the templates whose attributes all occur in `data`.
    pub(super) fn new(data: &TrainingSet) -> Self {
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
                let sees_pair_only = text.split_whitespace().all(focus::follows_from_pair);
                let group = if sees_pair_only { &mut compiled.pair } else { &mut compiled.history };
                group.add(text).unwrap_or_else(|| panic!("bad template: {text}"));
            }
        }
        compiled
    }

    pub(super) fn extractor(&self) -> Extractor<'_> {
        Extractor { templates: self, atoms: Atoms::default(), features: Vec::new() }
    }

    pub(super) fn is_valid(&self) -> bool {
        self.pair.is_valid() && self.history.is_valid()
    }
}

/// Templates, and the room to fill them in.
pub(super) struct Extractor<'a> {
    templates: &'a Templates,
    atoms: Atoms,
    /// All are hashed before any is looked up, so that the cache misses overlap.
    features: Vec<Feature>,
}

impl Extractor<'_> {
    /// One feature for each template.
    pub(super) fn extract(
        &mut self,
        sentence: &Sentence,
        now: &Configuration,
        stacks: &Stacks,
    ) -> &[Feature] {
        let focus = sentence.focus(now, stacks);
        self.features.clear();
        for group in [&self.templates.pair, &self.templates.history] {
            group.fill_in(&focus, sentence.tokens, &mut self.atoms, &mut self.features);
        }
        &self.features
    }

    /// The scores of the moves, with the share of the two words in question taken from `memo`.
    pub(super) fn score_with(
        &mut self,
        memo: &mut Memo,
        weights: &Weights,
        sentence: &Sentence,
        now: &Configuration,
        stacks: &Stacks,
    ) -> Scores {
        let (Templates { pair, history }, focus) = (self.templates, sentence.focus(now, stacks));
        let mut share = |group: &Group| {
            self.features.clear();
            group.fill_in(&focus, sentence.tokens, &mut self.atoms, &mut self.features);
            weights.sum_vectors(&self.features)
        };
        (memo.recall(now, stacks, || share(pair)) + share(history)).to_array()
    }
}
