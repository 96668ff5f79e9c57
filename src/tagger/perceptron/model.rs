//! A trained perceptron tagger.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::beam::Beam;
use super::features::words_of;
use super::lexicon::{Entry, Lexicon};
use super::parts::Parts;
use super::settings::Settings;
use super::word_type::{KnownTypes, WordTypes};
use crate::learn::is_moderate;
use crate::learn::linear::Weights;
use crate::word::{Form, TagId};

/// The score of a tag that is not allowed. It is finite, since a word may have no other.
const FORBIDDEN: f32 = -10_000.0;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Perceptron {
    pub(super) settings: Settings,
    pub(super) parts: Parts,
    pub(super) entries: Vec<Entry>,
    pub(super) weights: Weights,
    /// Follows from the entries. It waits for the first use, when they are known to be valid.
    #[serde(skip)]
    pub(super) lexicon: OnceLock<Lexicon>,
    #[serde(skip)]
    pub(super) known_types: OnceLock<KnownTypes>,
}

impl Perceptron {
    /// See `Tagger::tag_within`.
    pub(crate) fn tag(
        &self,
        sentences: &[&[Form]],
        allows: impl Fn(usize, usize, TagId) -> bool,
    ) -> Vec<Vec<TagId>> {
        let Self { settings, parts, entries, weights, lexicon, known_types } = self;
        let lexicon = lexicon.get_or_init(|| Lexicon::of_entries(entries, parts));
        let known_types = known_types.get_or_init(|| KnownTypes::of_entries(entries));
        let word_types = WordTypes::new(sentences, known_types, lexicon, parts, settings);
        let mut beam = Beam::new(parts, settings);
        let tag = |(sentence, forms): (usize, &&[Form])| {
            let words = words_of(forms, &word_types, settings.reversed);
            let path = beam.best_path(weights, &words, |at, candidate| {
                let word = if settings.reversed { forms.len() - 1 - at } else { at };
                if allows(sentence, word, candidate.tag) { 0.0 } else { FORBIDDEN }
            });
            let mut tags: Vec<_> = path.iter().map(|candidate| candidate.tag).collect();
            if settings.reversed {
                tags.reverse();
            }
            tags
        };
        sentences.iter().enumerate().map(tag).collect()
    }

    /// The forms that training saw.
    pub(crate) fn known_forms(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().map(|entry| entry.form.as_str())
    }

    /// Whether tagging is safe, and gives only tags below `tag_count`.
    pub(crate) fn is_valid(&self, tag_count: usize) -> bool {
        let Self { settings, parts, entries, weights, .. } = self;
        settings.candidates > 0
            && settings.beam > 0
            && [settings.least_ratio, settings.prior_weight, settings.beam_threshold]
                .into_iter()
                .all(is_moderate)
            && parts.is_valid(tag_count)
            && parts.row() <= weights.row()
            && entries.iter().all(|entry| (entry.tag as usize) < tag_count && entry.count > 0)
    }
}
