//! Tags taken apart, so that a rare tag learns from the common ones that resemble it.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::learn::LANES;
use crate::support::hash::{IntMap, hash_text, mix};
use crate::word::{TagId, TagSet};

/// Only the parts of the most words get a column, so time does not grow with the tag set.
const MOST_COLUMNS: usize = 64;
/// Classes fit the bits of a `u64`. Any further ones share them.
pub(super) const CLASSES: usize = 64;

/// The features in which neighbours tend to agree.
const AGREEING: [&str; 3] = ["Case=", "Number=", "Gender="];

/// One tag.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct TagParts {
    /// The places of its UPOS, XPOS and features in a row of weights.
    pub(super) columns: Vec<u8>,
    /// Its UPOS, or its XPOS if it has none, as a number below [`CLASSES`].
    pub(super) class: u8,
    /// A hash of its value for each of [`AGREEING`], or 0.
    agreeing: [u16; AGREEING.len()],
}

impl TagParts {
    pub(super) fn case(&self) -> u16 {
        self.agreeing[0]
    }

    /// A number that says in which features two tags agree, and in which they clash.
    #[inline]
    pub(super) fn agreement(&self, other: &Self) -> u32 {
        self.agreeing.iter().zip(other.agreeing).fold(0, |code, (&own, other)| {
            3 * code + u32::from(own != 0 && other != 0) * (1 + u32::from(own == other))
        })
    }
}

/// Every tag of a tag set, by id.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Parts(Vec<TagParts>);

impl Parts {
    /// Takes the tags apart. `text` has the tag of every training word.
    pub(super) fn new(tag_set: &TagSet, text: impl Iterator<Item = TagId>) -> Self {
        let mut totals = vec![0u64; tag_set.len()];
        text.for_each(|tag| totals[tag as usize] += 1);
        let names: Vec<_> = (0..).zip(&totals).map(|(id, _)| names(tag_set.columns(id))).collect();
        let mut counts = IntMap::<u64>::default();
        for (names, total) in names.iter().zip(totals) {
            names.iter().for_each(|&name| *counts.entry(name).or_default() += total);
        }
        let mut ranking: Vec<_> =
            counts.into_iter().map(|(name, count)| (Reverse(count), name)).collect();
        ranking.sort_unstable();
        ranking.truncate(MOST_COLUMNS);
        let column = |&name: &u64| ranking.iter().position(|&(_, known)| known == name);

        let mut classes = IntMap::<u64>::default();
        let take_apart = |(id, names): (TagId, &Vec<u64>)| {
            let feats = tag_set.columns(id)[2];
            let value = |name| feats.split('|').find(|feature| feature.starts_with(name));
            let next_class = (classes.len() % CLASSES) as u64;
            TagParts {
                columns: names.iter().filter_map(column).map(|column| column as u8).collect(),
                class: *classes.entry(names[0]).or_insert(next_class) as u8,
                agreeing: AGREEING.map(|name| value(name).map_or(0, |it| hash_text(it) as u16 | 1)),
            }
        };
        Self((0..).zip(&names).map(take_apart).collect())
    }

    #[inline]
    pub(super) fn of(&self, tag: TagId) -> &TagParts {
        &self.0[tag as usize]
    }

    pub(super) fn tag_count(&self) -> usize {
        self.0.len()
    }

    /// Adds up a number for each tag to one for each class.
    pub(super) fn sum_by_class(&self, shares: &[f32]) -> [f32; CLASSES] {
        let mut sums = [0.0; CLASSES];
        self.0.iter().zip(shares).for_each(|(tag, share)| sums[usize::from(tag.class)] += share);
        sums
    }

    /// The length of a row of weights.
    pub(super) fn row(&self) -> usize {
        let last = self.0.iter().flat_map(|tag| &tag.columns).max();
        last.map_or(0, |&last| usize::from(last) + 1).next_multiple_of(LANES)
    }

    pub(super) fn is_valid(&self, tag_count: usize) -> bool {
        tag_count > 0
            && self.tag_count() == tag_count
            && self.row() <= MOST_COLUMNS
            && self.0.iter().all(|tag| usize::from(tag.class) < CLASSES)
    }
}

/// The 32-bit hashes of a tag's parts, the coarsest first.
fn names([upos, xpos, feats]: [&str; 3]) -> Vec<u64> {
    let (coarse, fine) = if upos == "_" { (xpos, "_") } else { (upos, xpos) };
    let finer = [(1, fine)].into_iter().chain(feats.split('|').map(|feature| (2, feature)));
    let parts = [(0, coarse)].into_iter().chain(finer.filter(|&(_, text)| text != "_"));
    parts.map(|(kind, text)| mix(hash_text(text), kind) >> 32).collect()
}
