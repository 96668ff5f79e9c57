//! What the lexicon and the spelling say of a word, whatever its context.

use std::borrow::Cow;
use std::sync::OnceLock;

use super::candidates::{Candidate, Lookup};
use super::hashing::{Group, join, numbered};
use super::lexicon::{Entry, Lexicon};
use super::parts::Parts;
use super::settings::Settings;
use super::spelling::Spelling;
use crate::learn::linear::Feature;
use crate::support::hash::{IntMap, hash_text};
use crate::word::Form;

pub(super) const OWN_FEATURES: usize = 20;

/// What the features of a word's neighbours may read of it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Attributes {
    /// The same for all unknown words.
    pub(super) word: u64,
    pub(super) shape: u64,
    /// Its last one, two and three letters.
    pub(super) suffixes: [u64; 3],
    /// The set of its probable classes.
    pub(super) classes: u64,
    /// Its likeliest tag, and that tag's class and case.
    pub(super) tag: u64,
    pub(super) class: u64,
    pub(super) case: u64,
}

#[derive(Clone, Debug)]
pub(super) struct WordType {
    /// One or more, the likeliest first.
    pub(super) candidates: Vec<Candidate>,
    pub(super) features: [Feature; OWN_FEATURES],
    pub(super) attributes: Attributes,
}

/// The types of the lexicon's words. Each is worked out on its first use and then kept, so that a
/// short text costs no more a word than a long one.
#[derive(Clone, Debug, Default)]
pub(super) struct KnownTypes(IntMap<OnceLock<Box<WordType>>>);

impl KnownTypes {
    pub(super) fn of_entries(entries: &[Entry]) -> Self {
        Self(entries.iter().map(|entry| (hash_text(&entry.form), OnceLock::new())).collect())
    }
}

/// The distinct words of some text.
pub(super) struct WordTypes<'a> {
    places: IntMap<usize>,
    word_types: Vec<Cow<'a, WordType>>,
}

impl<'a> WordTypes<'a> {
    pub(super) fn new(
        sentences: &[&[Form]],
        KnownTypes(known): &'a KnownTypes,
        lexicon: &Lexicon,
        parts: &Parts,
        settings: &Settings,
    ) -> Self {
        let (mut places, mut word_types) = (IntMap::default(), Vec::new());
        for form in sentences.iter().copied().flatten() {
            places.entry(form.id).or_insert_with(|| {
                let new = || WordType::new(form, lexicon, parts, settings);
                word_types.push(match known.get(&form.id) {
                    Some(kept) => Cow::Borrowed(&**kept.get_or_init(|| new().into())),
                    None => Cow::Owned(new()),
                });
                word_types.len() - 1
            });
        }
        Self { places, word_types }
    }

    pub(super) fn of(&self, form: &Form) -> &WordType {
        &self.word_types[self.places[&form.id]]
    }
}

impl WordType {
    fn new(form: &Form, lexicon: &Lexicon, parts: &Parts, settings: &Settings) -> Self {
        let spelling = Spelling::new(&form.text);
        let Lookup { candidates, word, known, classes } =
            Lookup::new(&spelling, lexicon, parts, settings);
        let best = candidates[0].tag;
        let attributes = Attributes {
            word,
            shape: form.shape().into(),
            suffixes: [1, 2, 3].map(|length| spelling.suffix(length)),
            classes,
            tag: u64::from(best) + 1,
            class: u64::from(parts.of(best).class) + 1,
            case: parts.of(best).case().into(),
        };
        let length = spelling.length();
        let (start, start_tags) = lexicon.word_at_start(&spelling);
        let (end, end_classes) = lexicon.word_at_end(&spelling);
        let start_classes =
            start_tags.iter().fold(0, |set, &(tag, _)| set | 1 << parts.of(tag).class);
        let end_classes = end_classes.iter().fold(0, |set, &(class, _)| set | 1 << class);
        let features = [
            known,
            word,
            join([attributes.shape, known]),
            join([attributes.classes, known]),
            join([attributes.tag, known]),
            spelling.suffix(1),
            spelling.suffix(2),
            spelling.suffix(3),
            spelling.suffix(4),
            spelling.suffix(5),
            spelling.prefix(1),
            spelling.prefix(2),
            spelling.prefix(3),
            spelling.prefix(4),
            length.min(12) as u64,
            join([spelling.prefix(2), spelling.suffix(2)]),
            join([start_classes, (length - start).min(5) as u64]),
            join([start_classes, spelling.suffix((length - start).min(4))]),
            join([end_classes, end.min(6) as u64]),
            join([end_classes, spelling.prefix((length - end).min(3))]),
        ];
        Self { candidates, features: numbered(Group::WordType, features), attributes }
    }
}
