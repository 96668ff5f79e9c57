//! Tabulation hashing: a feature is the exclusive or of one precomputed key for each of its words.

use crate::learn::linear::Feature;
use crate::parser::template::{NOWHERE, Template};
use crate::word::{Tag, TaggedWord};

/// The keys of some templates, by position, slot and template. The position after the last word
/// stands for an empty slot.
pub(super) struct Keys<const SLOTS: usize> {
    keys: Vec<Feature>,
    width: usize,
}

impl<const SLOTS: usize> Keys<SLOTS> {
    pub(super) fn new(templates: &[Template], words: &[TaggedWord]) -> Self {
        let mut keys = Vec::with_capacity((words.len() + 1) * SLOTS * templates.len());
        for position in (0..words.len()).chain([NOWHERE]) {
            for slot in 0..SLOTS as u8 {
                keys.extend(templates.iter().map(|template| template.key(slot, words, position)));
            }
        }
        Self { keys, width: templates.len() }
    }

    /// Each template's key for a word in one slot.
    #[inline]
    pub(super) fn of(&self, slot: usize, position: usize) -> &[Feature] {
        &self.keys[(position * SLOTS + slot) * self.width..][..self.width]
    }

    /// Sets `partial` to the features of the words at `positions`, but for the keys of slot `open`.
    #[inline(always)]
    pub(super) fn fix(&self, positions: [usize; SLOTS], open: usize, partial: &mut Vec<Feature>) {
        partial.clear();
        partial.resize(self.width, 0);
        for slot in (0..SLOTS).filter(|&slot| slot != open) {
            partial
                .iter_mut()
                .zip(self.of(slot, positions[slot]))
                .for_each(|(feature, key)| *feature ^= key);
        }
    }

    /// Completes `partial` with a word in slot `open`, and varies the features by `context`.
    #[inline(always)]
    pub(super) fn complete(
        &self,
        partial: &[Feature],
        open: usize,
        position: usize,
        context: Feature,
    ) -> impl Iterator<Item = Feature> {
        let context = context << Tag::CLASSES.ilog2();
        partial
            .iter()
            .zip(self.of(open, position))
            .map(move |(feature, key)| feature ^ key ^ context)
    }
}
