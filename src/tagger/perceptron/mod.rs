//! An averaged structured perceptron (Collins 2002) that scores a tag by its parts.

mod beam;
mod candidates;
mod counts;
mod features;
mod lexicon;
mod odds;
mod parts;
mod profile;
mod spelling;
#[cfg(test)]
mod tests;
mod training;
mod update;

use std::sync::OnceLock;

use beam::Beam;
use lexicon::{Entry, Lexicon};
use parts::Parts;
use profile::Profiles;
use serde::{Deserialize, Serialize};

use crate::learn::{Weights, is_moderate};
use crate::word::{Form, TagId};

/// The score of a tag that is not allowed. It is finite, since a word may have no other.
const FORBIDDEN: f32 = -10_000.0;

/// The meaning of the weights. A change to any feature, or to a constant of the lexicon or the
/// candidates, needs a new variant: only append.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
enum Scheme {
    First,
}

/// The choices that tagging must share with training.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Settings {
    scheme: Scheme,
    reversed: bool,
    /// The most tags that a word may choose from.
    candidates: u8,
    /// A candidate has at least this share of the probability of the likeliest.
    least_odds: f32,
    /// The score that a candidate starts with, for each doubling of its probability.
    prior_weight: f32,
    /// The most paths that the search keeps.
    beam: u8,
    /// The search drops a path that is this far behind the best.
    largest_lag: f32,
}

/// A trained perceptron tagger.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Perceptron {
    settings: Settings,
    parts: Parts,
    entries: Vec<Entry>,
    weights: Weights,
    /// Follows from the entries. It waits for the first use, when they are known to be sound.
    #[serde(skip)]
    lexicon: OnceLock<Lexicon>,
}

impl Perceptron {
    /// See [`Tagger::tag_within`](super::Tagger::tag_within).
    pub(super) fn tag(
        &self,
        sentences: &[&[Form]],
        allows: impl Fn(usize, usize, TagId) -> bool,
    ) -> Vec<Vec<TagId>> {
        let Self { settings, parts, entries, weights, lexicon } = self;
        let lexicon = lexicon.get_or_init(|| Lexicon::of_entries(entries, parts));
        let profiles = Profiles::new(sentences, lexicon, parts, settings);
        let mut beam = Beam::new(parts, settings);
        let tag = |(sentence, forms): (usize, &&[Form])| {
            let words = features::words(forms, &profiles, settings.reversed);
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
    pub(super) fn known_forms(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().map(|entry| entry.form.as_str())
    }

    /// Whether tagging is safe, and gives only tags below `tag_count`.
    pub(super) fn is_valid(&self, tag_count: usize) -> bool {
        let Self { settings, parts, entries, weights, .. } = self;
        settings.candidates > 0
            && settings.beam > 0
            && [settings.least_odds, settings.prior_weight, settings.largest_lag]
                .into_iter()
                .all(is_moderate)
            && parts.is_valid(tag_count)
            && parts.row() <= weights.row()
            && entries.iter().all(|entry| (entry.tag as usize) < tag_count && entry.count > 0)
    }
}
