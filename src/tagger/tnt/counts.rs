//! All that TnT takes from its training data.

use serde::{Deserialize, Serialize};

use crate::support::hash::IntMap;
use crate::word::{Form, TagId};

/// Three tags of this width fit one `u64`.
const TAG_BITS: u32 = 21;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Counts {
    /// Tags are below this number, which itself marks both ends of a sentence.
    pub(super) tag_count: usize,
    pub(super) lexicon: Vec<Entry>,
    /// Sorted by their tags.
    pub(super) trigrams: Vec<([TagId; 3], u32)>,
}

/// A form, and how often it had each of its tags.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Entry {
    pub(super) form: Box<str>,
    pub(super) tags: Vec<(TagId, u32)>,
}

impl Counts {
    pub(super) fn collect<'a>(
        sentences: impl IntoIterator<Item = (&'a [Form], &'a [TagId])>,
        tag_count: usize,
    ) -> Self {
        let boundary = tag_count as TagId;
        let mut lexicon = Vec::new();
        let mut entries = IntMap::default();
        let mut trigrams = IntMap::default();
        for (forms, tags) in sentences {
            for (form, &tag) in forms.iter().zip(tags) {
                let entry = *entries.entry(form.id).or_insert_with(|| {
                    lexicon.push(Entry { form: form.text.clone(), tags: Vec::new() });
                    lexicon.len() - 1
                });
                lexicon[entry].count(tag);
            }
            let mut trigram = [boundary; 3];
            for &tag in tags.iter().chain([&boundary]) {
                trigram = [trigram[1], trigram[2], tag];
                trigrams.entry(key(&trigram)).or_insert((trigram, 0)).1 += 1;
            }
        }
        let mut trigrams: Vec<_> = trigrams.into_values().collect();
        trigrams.sort();
        Self { tag_count, lexicon, trigrams }
    }

    /// Whether counts read from a file could have come from training.
    pub(super) fn is_valid(&self) -> bool {
        let boundary = self.tag_count as TagId;
        let valid_entry = |entry: &Entry| {
            (1..=self.tag_count).contains(&entry.tags.len())
                && entry.tags.iter().all(|&(tag, count)| tag < boundary && count > 0)
        };
        let valid_trigram = |&(tags, count): &([TagId; 3], u32)| {
            count > 0 && tags.iter().all(|&tag| tag <= boundary)
        };
        self.tag_count < self.trigrams.len().min(1 << TAG_BITS)
            && !self.lexicon.is_empty()
            && self.lexicon.iter().all(valid_entry)
            && self.trigrams.iter().all(valid_trigram)
            && self.reaches_every_tag()
    }

    /// A tag that ends no trigram has no probability, and could leave a sentence without a path.
    fn reaches_every_tag(&self) -> bool {
        let mut reached = vec![false; self.tag_count + 1];
        self.trigrams.iter().for_each(|&([.., tag], _)| reached[tag as usize] = true);
        !reached.contains(&false)
    }
}

impl Entry {
    fn count(&mut self, tag: TagId) {
        match self.tags.iter_mut().find(|(known, _)| *known == tag) {
            Some((_, count)) => *count += 1,
            None => self.tags.push((tag, 1)),
        }
    }
}

/// Packs up to three tags into a map key.
#[inline]
pub(super) fn key(tags: &[TagId]) -> u64 {
    tags.iter().fold(0, |key, &tag| key << TAG_BITS | u64::from(tag))
}
