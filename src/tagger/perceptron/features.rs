//! What a word's neighbours, and the tags already chosen, say of its tag.

use super::hashing::{Group, join, numbered};
use super::parts::{Parts, TagParts};
use super::word_type::{Attributes, OWN_FEATURES, WordType, WordTypes};
use crate::learn::linear::Feature;
use crate::word::{Form, TagId};

const CONTEXT_FEATURES: usize = 24;
const FEATURES: usize = OWN_FEATURES + CONTEXT_FEATURES;

/// A word in its sentence.
#[derive(Clone)]
pub(super) struct Word<'a> {
    pub(super) word_type: &'a WordType,
    next_class: u64,
    features: [Feature; FEATURES],
    kept: usize,
}

impl Word<'_> {
    /// The features that do not depend on other tags. Each has a row, with a weight for each part.
    pub(super) fn features(&self) -> &[Feature] {
        &self.features[..self.kept]
    }

    /// A copy without the features whose bits are set in `mask`.
    pub(super) fn without(&self, mask: u64) -> Self {
        let mut copy = Self { kept: 0, ..*self };
        for (bit, &feature) in self.features().iter().enumerate() {
            copy.features[copy.kept] = feature;
            copy.kept += (!mask >> bit & 1) as usize;
        }
        copy
    }
}

/// The words of a sentence, in the order of reading.
pub(super) fn words_of<'a>(
    forms: &[Form],
    word_types: &'a WordTypes,
    reversed: bool,
) -> Vec<Word<'a>> {
    let mut word_types: Vec<_> = forms.iter().map(|form| word_types.of(form)).collect();
    if reversed {
        word_types.reverse();
    }
    let attributes =
        |at: usize| word_types.get(at).map_or_else(Attributes::default, |word| word.attributes);
    let word = |(at, &word_type): (usize, &&'a WordType)| {
        let [earlier, last, own, next, later] =
            [-2, -1, 0, 1, 2].map(|offset| attributes(at.wrapping_add_signed(offset)));
        let context = [
            last.word,
            next.word,
            earlier.word,
            later.word,
            join([last.word, own.word]),
            join([own.word, next.word]),
            last.suffixes[1],
            last.suffixes[2],
            next.suffixes[0],
            next.suffixes[1],
            next.suffixes[2],
            join([last.shape, own.shape]),
            join([own.shape, next.shape]),
            last.classes,
            next.classes,
            next.tag,
            join([next.class, next.case]),
            later.class,
            join([next.class, later.class]),
            join([own.word, next.class]),
            join([own.suffixes[1], next.class]),
            join([own.classes, next.class]),
            join([own.suffixes[0], next.case]),
            join([last.class, own.classes, next.class]),
        ];
        let mut features = [0; FEATURES];
        features[..OWN_FEATURES].copy_from_slice(&word_type.features);
        features[OWN_FEATURES..].copy_from_slice(&numbered(Group::Context, context));
        Word { word_type, next_class: next.class, features, kept: FEATURES }
    };
    word_types.iter().enumerate().map(word).collect()
}

/// The two tags before a word, the nearer first.
pub(super) type History = [Option<TagId>; 2];

/// The features of a word that depend on the tags before it.
pub(super) struct Transition<'a> {
    /// Each has a row, with a weight for each part.
    pub(super) features: [Feature; 6],
    last: Option<&'a TagParts>,
    pairs: [Feature; 2],
}

impl<'a> Transition<'a> {
    #[inline]
    pub(super) fn new(history: History, word: &Word, parts: &'a Parts) -> Self {
        let [last, earlier] = history.map(|tag| tag.map(|tag| parts.of(tag)));
        let [class, earlier_class] =
            [last, earlier].map(|tag| tag.map_or(0, |tag| u64::from(tag.class) + 1));
        let tag = history[0].map_or(0, |tag| u64::from(tag) + 1);
        let own = &word.word_type.attributes;
        let features = [
            tag,
            join([class, last.map_or(0, TagParts::case).into()]),
            join([class, earlier_class]),
            join([class, own.word]),
            join([class, own.suffixes[1]]),
            join([class, word.next_class]),
        ];
        Self {
            features: numbered(Group::Transition, features),
            last,
            pairs: numbered(Group::TagPair, [tag, class]),
        }
    }

    /// The features, of one weight each, of a whole tag after the last one.
    #[inline]
    pub(super) fn to(&self, tag: TagId, parts: &TagParts) -> [Feature; 2] {
        let agreement = self.last.map_or(0, |last| last.agreement(parts));
        let class = u32::from(parts.class);
        [self.pairs[0].wrapping_add(tag), self.pairs[1].wrapping_add(27 * class + agreement)]
    }
}
