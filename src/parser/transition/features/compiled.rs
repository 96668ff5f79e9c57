//! Templates in the form that runs fast.
//!
//! A template is written as in `s0.form b0.upos distance`: up to four atoms, each a word's
//! attribute or a measure. An atom is read once a configuration however many templates use it,
//! and a feature then takes four loads and one multiplication.

use serde::{Deserialize, Serialize};

use super::context::{Context, MEASURES, SLOTS};
use crate::learn::linear::Feature;
use crate::parser::template::{MOST_TEMPLATES, attribute_named};
use crate::support::hash::hash_text;
use crate::word::{Attribute, TaggedWord};

/// Stays zero, and pads the shorter templates.
const BLANK: u8 = u8::MAX;
/// The atoms before this one are the measures, with room for more of them.
const FIRST_WORD_ATOM: usize = 32;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Template {
    salt: u32,
    atoms: [u8; 4],
}

/// Templates that are filled in together.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Group {
    /// The slot and the attribute of each atom from [`FIRST_WORD_ATOM`] on.
    word_atoms: Vec<(u8, Attribute)>,
    templates: Vec<Template>,
}

impl Group {
    /// Fails if the text is no template.
    pub(super) fn add(&mut self, text: &str) -> Option<()> {
        let mut atoms = [BLANK; 4];
        for (index, atom) in text.split_whitespace().enumerate() {
            *atoms.get_mut(index)? = self.intern(atom)?;
        }
        self.templates.push(Template { salt: hash_text(text) as u32, atoms });
        Some(())
    }

    fn intern(&mut self, text: &str) -> Option<u8> {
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

    /// Adds one feature for each template.
    #[inline]
    pub(super) fn fill_in(
        &self,
        context: &Context,
        words: &[TaggedWord],
        Atoms(values): &mut Atoms,
        features: &mut Vec<Feature>,
    ) {
        values[..MEASURES.len()].copy_from_slice(&context.measures);
        for (value, &(slot, attribute)) in
            values[FIRST_WORD_ATOM..].iter_mut().zip(&self.word_atoms)
        {
            let word = words.get(context.words[usize::from(slot)] as usize);
            *value = word.unwrap_or(&TaggedWord::NONE).get(attribute);
        }
        features.extend(self.templates.iter().map(|Template { salt, atoms }| {
            // The rotations tell `a b` from `b a`, and keep small measures from cancelling.
            let join = |joined: u32, &atom: &u8| joined.rotate_left(8) ^ values[usize::from(atom)];
            let joined = u64::from(atoms.iter().fold(*salt, join));
            (joined.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as Feature
        }));
    }

    pub(super) fn is_valid(&self) -> bool {
        self.templates.len() <= MOST_TEMPLATES
            && self.word_atoms.iter().all(|&(slot, _)| usize::from(slot) < SLOTS.len())
    }
}

/// The values of a group's atoms. A byte indexes them, which spares every bounds check.
pub(super) struct Atoms([u32; 1 << u8::BITS]);

impl Default for Atoms {
    fn default() -> Self {
        Self([0; _])
    }
}
