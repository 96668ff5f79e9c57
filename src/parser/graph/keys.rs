//! A sentence's share of the work of hashing features.

use crate::learn::Feature;
use crate::parser::template::{NOWHERE, Template};
use crate::token::{Tag, Token};

/// The keys of some templates, by position, slot and template. The position after the last word
/// stands for an empty slot.
pub(super) struct Keys<const SLOTS: usize> {
    keys: Vec<Feature>,
    width: usize,
}

impl<const SLOTS: usize> Keys<SLOTS> {
    pub(super) fn new(templates: &[Template], tokens: &[Token]) -> Self {
        let mut keys = Vec::with_capacity((tokens.len() + 1) * SLOTS * templates.len());
        for position in (0..tokens.len()).chain([NOWHERE]) {
            for slot in 0..SLOTS as u8 {
                keys.extend(templates.iter().map(|template| template.key(slot, tokens, position)));
            }
        }
        Self { keys, width: templates.len() }
    }

    /// Each template's key for a word in one slot.
    #[inline]
    pub(super) fn of(&self, slot: usize, position: usize) -> &[Feature] {
        &self.keys[(position * SLOTS + slot) * self.width..][..self.width]
    }

    /// Visits each template's feature for the words at `positions`, varied by `context`.
    #[inline]
    pub(super) fn for_each(
        &self,
        positions: [usize; SLOTS],
        context: Feature,
        mut visit: impl FnMut(Feature),
    ) {
        let rows: [&[Feature]; SLOTS] = std::array::from_fn(|slot| self.of(slot, positions[slot]));
        for template in 0..self.width {
            visit(
                rows.iter()
                    .fold(context << Tag::CLASSES.ilog2(), |feature, row| feature ^ row[template]),
            );
        }
    }
}
