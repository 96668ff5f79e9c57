//! Feature templates: which attributes of which words make a feature.
//!
//! A template is written as in `h.form d.upos d+1.upos`. Each part names a slot, such as the head
//! or the dependent, perhaps a neighbour of the word in it, and an attribute. Templates are data,
//! stored with the model.
//!
//! In a template that is used through keys, one slot may be written as `d.class`. That means
//! `d.upos`, but features that differ only there lie side by side, in one cache line.

use serde::{Deserialize, Serialize};

use super::training_set::TrainingSet;
use crate::learn::linear::Feature;
use crate::support::hash::{hash_text, mix};
use crate::word::{Attribute, TaggedWord};

/// The position of an empty slot.
pub(super) const NOWHERE: usize = usize::MAX / 2;

/// Limits on what a stored model may ask for, far above what any has.
pub(super) const MOST_TEMPLATES: usize = 1_000;
const MOST_PARTS: usize = 16;

const ATTRIBUTE_NAMES: [(&str, Attribute); 11] = [
    ("form", Attribute::Form),
    ("prefix", Attribute::Prefix),
    ("suffix1", Attribute::Suffix1),
    ("suffix2", Attribute::Suffix2),
    ("suffix3", Attribute::Suffix3),
    ("suffix4", Attribute::Suffix4),
    ("shape", Attribute::Shape),
    ("upos", Attribute::Upos),
    ("xpos", Attribute::Xpos),
    ("feats", Attribute::Feats),
    ("case", Attribute::Case),
];

pub(super) fn attribute_named(name: &str) -> Option<Attribute> {
    ATTRIBUTE_NAMES.iter().find(|&&(known, _)| known == name).map(|&(_, attribute)| attribute)
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Part {
    slot: u8,
    offset: i8,
    attribute: Attribute,
}

impl Part {
    fn parse(text: &str, slots: &[&str]) -> Option<Self> {
        let (word, attribute) = text.split_once('.')?;
        let (slot, offset) = word.split_at(word.find(['+', '-']).unwrap_or(word.len()));
        Some(Self {
            slot: slots.iter().position(|&name| name == slot)? as u8,
            offset: if offset.is_empty() { 0 } else { offset.parse().ok()? },
            attribute: attribute_named(attribute)?,
        })
    }

    #[inline]
    fn fold(&self, state: u64, words: &[TaggedWord], position: usize) -> u64 {
        let word = words.get(position.wrapping_add_signed(self.offset.into()));
        let value = word.unwrap_or(&TaggedWord::NONE).get(self.attribute);
        (state.rotate_left(29) ^ u64::from(value)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Template {
    salt: u64,
    parts: Vec<Part>,
    /// The slot whose key is its word's class.
    class_slot: Option<u8>,
}

impl Template {
    /// Reads templates, and keeps those whose attributes all occur in `data`.
    pub(super) fn parse_all(texts: &[&str], slots: &[&str], data: &TrainingSet) -> Vec<Self> {
        let available = ATTRIBUTE_NAMES.map(|(_, attribute)| data.has(attribute));
        let parse = |text: &&str| {
            let part = |part: &str| {
                Part::parse(part, slots).unwrap_or_else(|| panic!("bad template: {text}"))
            };
            let by_class = |name: &&str| text.contains(&format!("{name}.class"));
            Self {
                salt: hash_text(text),
                parts: text.replace(".class", ".upos").split_whitespace().map(part).collect(),
                class_slot: slots.iter().position(by_class).map(|slot| slot as u8),
            }
        };
        let usable =
            |template: &Self| template.parts.iter().all(|part| available[part.attribute as usize]);
        texts.iter().map(parse).filter(usable).collect()
    }

    /// The feature of the words at `positions`, which are in order of slot.
    #[inline]
    pub(super) fn feature(&self, words: &[TaggedWord], positions: &[usize]) -> Feature {
        let fold = |state, part: &Part| part.fold(state, words, positions[usize::from(part.slot)]);
        (self.parts.iter().fold(self.salt, fold) >> 32) as Feature
    }

    /// One slot's share of a feature. The exclusive or of all slots' keys is the feature
    /// (tabulation hashing), so hashing is done once a word, and not once an arc.
    #[inline]
    pub(super) fn key(&self, slot: u8, words: &[TaggedWord], position: usize) -> Feature {
        if self.class_slot == Some(slot) {
            return words.get(position).unwrap_or(&TaggedWord::NONE).class.into();
        }
        let parts = self.parts.iter().filter(|part| part.slot == slot);
        let salt = self.salt.wrapping_add(u64::from(slot) << 40);
        (parts.fold(salt, |state, part| part.fold(state, words, position)) >> 32) as Feature
    }

    /// Whether stored templates are of a sane size, and name only so many slots.
    pub(super) fn are_valid(templates: &[Self], slots: usize) -> bool {
        let is_valid = |Self { parts, .. }: &Self| {
            parts.len() <= MOST_PARTS && parts.iter().all(|part| usize::from(part.slot) < slots)
        };
        templates.len() <= MOST_TEMPLATES && templates.iter().all(is_valid)
    }
}

/// Joins a feature with a small number, such as a direction or a label.
#[inline]
pub(super) const fn join(feature: Feature, value: u32) -> Feature {
    mix(feature as u64, (value as u64) << 32) as Feature
}
