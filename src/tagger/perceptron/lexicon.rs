//! How often words, endings and beginnings have each tag.

use serde::{Deserialize, Serialize};

use super::parts::Parts;
use super::spelling::Spelling;
use crate::hash::{IntMap, mix};
use crate::token::{Form, TagId};

const LONGEST_SUFFIX: usize = 7;
const SHORTEST_STEM: usize = 3;
const LONGEST_STEM: usize = 8;

/// How often a form has a tag. A lexicon is stored as these: the rest follows from them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Entry {
    pub(super) form: String,
    pub(super) tag: TagId,
    pub(super) count: u32,
}

impl Entry {
    /// Counts each pair of a form and a tag, in order of first occurrence.
    pub(super) fn count(forms: &[&[Form]], gold: &[&[TagId]]) -> Vec<Self> {
        let mut entries = Vec::new();
        let mut places = IntMap::default();
        for (form, &tag) in forms.iter().copied().flatten().zip(gold.iter().copied().flatten()) {
            let place: usize = *places.entry(mix(form.id, tag.into())).or_insert_with(|| {
                entries.push(Self { form: form.text.to_string(), tag, count: 0 });
                entries.len() - 1
            });
            entries[place].count += 1;
        }
        entries
    }
}

/// Tags, or classes, each with a count above zero. No result may depend on their order.
pub(super) type Counts = [(u32, i64)];

/// Counts from which a part of the training text can be taken out, and put back.
pub(super) struct Lexicon<'a> {
    pub(super) parts: &'a Parts,
    counts: IntMap<Vec<(u32, i64)>>,
}

impl<'a> Lexicon<'a> {
    pub(super) fn of_entries(entries: &[Entry], parts: &'a Parts) -> Self {
        let counts = IntMap::with_capacity_and_hasher(8 * entries.len(), Default::default());
        let mut lexicon = Self { parts, counts };
        entries.iter().for_each(|entry| lexicon.add(entry, 1));
        lexicon
    }

    /// Adds an entry once, or takes it out with `times` at -1.
    pub(super) fn add(&mut self, entry: &Entry, times: i64) {
        let (word, tag) = (Spelling::new(&entry.form), entry.tag);
        let change = times * i64::from(entry.count);
        self.change(folded_key(&word), tag, change);
        let count = self.change(word.typed, tag, change);
        // Affixes count each word once, because unknown words are not like the frequent ones.
        if count == 0 || count == change {
            let class = self.parts.of(tag).class.into();
            self.change(backward_key(&word), class, times);
            for key in suffix_keys(&word) {
                self.change(key, tag, times);
            }
            for key in stem_keys(&word) {
                self.change(key, class, times);
            }
        }
    }

    fn change(&mut self, key: u64, value: u32, change: i64) -> i64 {
        let counts = self.counts.entry(key).or_default();
        let place = counts.iter().position(|&(known, _)| known == value).unwrap_or_else(|| {
            counts.push((value, 0));
            counts.len() - 1
        });
        counts[place].1 += change;
        let count = counts[place].1;
        if count == 0 {
            counts.swap_remove(place);
        }
        count
    }

    fn get(&self, key: u64) -> &Counts {
        self.counts.get(&key).map_or(&[], Vec::as_slice)
    }

    /// The tags of a word as it is typed.
    pub(super) fn typed(&self, word: &Spelling) -> &Counts {
        self.get(word.typed)
    }

    /// The tags of a word, however it is capitalised.
    pub(super) fn folded(&self, word: &Spelling) -> &Counts {
        self.get(folded_key(word))
    }

    /// The tags of the words that end like this one, from the empty ending to the longest known.
    pub(super) fn by_suffix(&self, word: &Spelling) -> Vec<&Counts> {
        self.known(suffix_keys(word))
    }

    /// The classes of the words that begin like this one, from the shortest stem on.
    pub(super) fn by_stem(&self, word: &Spelling) -> Vec<&Counts> {
        self.known(stem_keys(word))
    }

    fn known(&self, keys: impl Iterator<Item = u64>) -> Vec<&Counts> {
        keys.map(|key| self.get(key)).take_while(|counts| !counts.is_empty()).collect()
    }

    /// The longest other word with which this one begins: its length and tags.
    pub(super) fn word_at_start(&self, word: &Spelling) -> (usize, &Counts) {
        self.longest_word(&word.prefixes)
    }

    /// The longest other word with which this one ends: its length and classes.
    pub(super) fn word_at_end(&self, word: &Spelling) -> (usize, &Counts) {
        self.longest_word(&word.suffixes)
    }

    fn longest_word(&self, affixes: &[u64]) -> (usize, &Counts) {
        let lengths = (SHORTEST_STEM..affixes.len() - 1).rev();
        let mut words = lengths.map(|length| (length, self.get(!affixes[length])));
        words.find(|(_, counts)| !counts.is_empty()).unwrap_or((0, &[]))
    }
}

fn folded_key(word: &Spelling) -> u64 {
    !word.prefix(usize::MAX)
}

fn backward_key(word: &Spelling) -> u64 {
    !word.suffix(usize::MAX)
}

/// Capitalised words have endings of their own, after the empty one that all words share.
fn suffix_keys(word: &Spelling) -> impl Iterator<Item = u64> {
    let suffixes = word.suffixes.iter().take(LONGEST_SUFFIX + 1);
    std::iter::once(0).chain(suffixes.map(|suffix| suffix ^ u64::from(word.is_capitalised)))
}

fn stem_keys(word: &Spelling) -> impl Iterator<Item = u64> {
    word.prefixes.iter().copied().take(LONGEST_STEM + 1).skip(SHORTEST_STEM)
}
