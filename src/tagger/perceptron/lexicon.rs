//! How often words, endings and beginnings have each tag.

use serde::{Deserialize, Serialize};

use super::counts::{CountTable, Counts};
use super::parts::Parts;
use super::spelling::Spelling;
use crate::support::hash::{IntMap, mix};
use crate::word::{Form, TagId};

const LONGEST_SUFFIX: usize = 6;
const SHORTEST_STEM: usize = 3;
const LONGEST_STEM: usize = 7;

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

/// Counts from which a part of the training text can be taken out, and put back.
#[derive(Clone, Debug)]
pub(super) struct Lexicon {
    tags: CountTable,
    classes: CountTable,
}

impl Lexicon {
    pub(super) fn of_entries(entries: &[Entry], parts: &Parts) -> Self {
        let table = |keys_per_entry| CountTable::with_capacity(keys_per_entry * entries.len());
        let mut lexicon = Self { tags: table(4), classes: table(3) };
        lexicon.add(entries, 1, parts);
        lexicon
    }

    /// Adds entries once, or takes them out with `times` at -1.
    pub(super) fn add(&mut self, entries: &[Entry], times: i64, parts: &Parts) {
        for &Entry { ref form, tag, count } in entries {
            let (word, change) = (Spelling::new(form), times * i64::from(count));
            self.tags.change(folded_key(&word), tag, change);
            let count = self.tags.change(word.typed, tag, change);
            // Affixes count each word once, because unknown words are not like the frequent ones.
            if count == 0 || count == change {
                for key in suffix_keys(&word) {
                    self.tags.change(key, tag, times);
                }
                for key in stem_keys(&word).chain([backward_key(&word)]) {
                    self.classes.change(key, parts.of(tag).class.into(), times);
                }
            }
        }
    }

    /// The tags of a word as it is typed.
    pub(super) fn typed(&self, word: &Spelling) -> &Counts {
        self.tags.get(word.typed)
    }

    /// The tags of a word, however it is capitalised.
    pub(super) fn folded(&self, word: &Spelling) -> &Counts {
        self.tags.get(folded_key(word))
    }

    /// The tags of the words that end like this one, from the empty ending to the longest known.
    pub(super) fn by_suffix(&self, word: &Spelling) -> Vec<&Counts> {
        self.tags.while_known(suffix_keys(word))
    }

    /// The classes of the words that begin like this one, from the shortest stem on.
    pub(super) fn by_stem(&self, word: &Spelling) -> Vec<&Counts> {
        self.classes.while_known(stem_keys(word))
    }

    /// The longest other word with which this one begins: its length and tags.
    pub(super) fn word_at_start(&self, word: &Spelling) -> (usize, &Counts) {
        longest_word(&self.tags, &word.prefixes)
    }

    /// The longest other word with which this one ends: its length and classes.
    pub(super) fn word_at_end(&self, word: &Spelling) -> (usize, &Counts) {
        longest_word(&self.classes, &word.suffixes)
    }
}

fn longest_word<'a>(table: &'a CountTable, affixes: &[u64]) -> (usize, &'a Counts) {
    let lengths = (SHORTEST_STEM..affixes.len() - 1).rev();
    let mut words = lengths.map(|length| (length, table.get(!affixes[length])));
    words.find(|(_, counts)| !counts.is_empty()).unwrap_or((0, &[]))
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
