//! The features of an arc-eager configuration.
//!
//! A template is written as in `s0.form b0.upos distance`: up to four atoms, each a word's
//! attribute or a measure. An atom is read once a configuration however many templates use it,
//! and a feature then takes four loads and one multiplication.

mod focus;
mod templates;

pub(super) use focus::Sentence;
use focus::{MEASURES, SLOTS};
use serde::{Deserialize, Serialize};
pub(super) use templates::TEMPLATES;

use super::arc_eager::{Configuration, Stacks};
use super::moves::{MOVES, Scores};
use crate::hash::hash_text;
use crate::learn::{Feature, Weights};
use crate::parser::TrainingSet;
use crate::parser::template::attribute_named;
use crate::token::{Attribute, Token};

/// A byte indexes the atoms, which spares every bounds check.
const ATOMS: usize = 1 << u8::BITS;
/// Stays zero, and pads the shorter templates.
const BLANK: u8 = u8::MAX;
/// The atoms before this one are the measures, with room for more of them.
const FIRST_WORD_ATOM: usize = 32;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Template {
    salt: u32,
    atoms: [u8; 4],
}

/// Compiled templates. They are data, stored with the model.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Templates {
    /// The slot and the attribute of each atom from [`FIRST_WORD_ATOM`] on.
    word_atoms: Vec<(u8, Attribute)>,
    templates: Vec<Template>,
}

impl Templates {
    /// Reads templates, and keeps those whose attributes all occur in `data`.
    pub(super) fn new(texts: &[&str], data: &TrainingSet) -> Self {
        let mut compiled = Self { word_atoms: Vec::new(), templates: Vec::new() };
        let mut known = Vec::new();
        let mut occurs = |attribute| {
            let cached = known.iter().find(|&&(known, _)| known == attribute).copied();
            let (_, occurs) = cached.unwrap_or_else(|| (attribute, data.has(attribute)));
            known.push((attribute, occurs));
            occurs
        };
        for text in texts {
            let parts = text.split_whitespace();
            let mut attributes = parts.filter_map(|part| attribute_named(part.split_once('.')?.1));
            if attributes.all(&mut occurs) {
                let mut atoms = [BLANK; 4];
                for (index, part) in text.split_whitespace().enumerate() {
                    atoms[index] =
                        compiled.atom(part).unwrap_or_else(|| panic!("bad template: {text}"));
                }
                compiled.templates.push(Template { salt: hash_text(text) as u32, atoms });
            }
        }
        compiled
    }

    fn atom(&mut self, text: &str) -> Option<u8> {
        if let Some(measure) = MEASURES.iter().position(|&name| name == text) {
            return Some(measure as u8);
        }
        let (slot, attribute) = text.split_once('.')?;
        let slot = SLOTS.iter().position(|&name| name == slot)? as u8;
        let atom = (slot, attribute_named(attribute)?);
        let index = self.word_atoms.iter().position(|&known| known == atom).unwrap_or_else(|| {
            self.word_atoms.push(atom);
            self.word_atoms.len() - 1
        });
        u8::try_from(FIRST_WORD_ATOM + index).ok().filter(|&atom| atom != BLANK)
    }

    pub(super) fn len(&self) -> usize {
        self.templates.len()
    }

    pub(super) fn extractor(&self) -> Extractor<'_> {
        Extractor { templates: self, atoms: [0; ATOMS], features: vec![0; self.len()] }
    }
}

/// Templates, and the room to fill them in.
pub(super) struct Extractor<'a> {
    templates: &'a Templates,
    atoms: [u32; ATOMS],
    features: Vec<Feature>,
}

impl Extractor<'_> {
    /// One feature for each template. Each owns a row of weights, one for each move.
    pub(super) fn extract(
        &mut self,
        sentence: &Sentence,
        now: &Configuration,
        stacks: &Stacks,
    ) -> &mut [Feature] {
        let (words, measures) = sentence.focus(now, stacks);
        let words = words.map(|word| sentence.tokens.get(word as usize).unwrap_or(&Token::NONE));
        self.atoms[..measures.len()].copy_from_slice(&measures);
        let word_atoms = self.atoms[FIRST_WORD_ATOM..].iter_mut();
        for (atom, &(slot, attribute)) in word_atoms.zip(&self.templates.word_atoms) {
            *atom = words[usize::from(slot)].get(attribute);
        }
        for (feature, template) in self.features.iter_mut().zip(&self.templates.templates) {
            // The rotations tell `a b` from `b a`, and keep small measures from cancelling.
            let [a, b, c, d] = template.atoms.map(|atom| self.atoms[usize::from(atom)]);
            let joined =
                template.salt ^ a ^ b.rotate_left(8) ^ c.rotate_left(16) ^ d.rotate_left(24);
            let hash = (u64::from(joined).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as Feature;
            // An aligned row never straddles two cache lines.
            *feature = hash & !(MOVES as Feature - 1);
        }
        &mut self.features
    }
}

#[inline]
pub(super) fn score(weights: &Weights, features: &[Feature]) -> Scores {
    let mut scores = [0.0; MOVES];
    weights.sum_rows(features, &mut scores);
    scores
}
