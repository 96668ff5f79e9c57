//! The forms and the lemmas that training saw, whatever their capitals.

use serde::{Deserialize, Serialize};

use super::casing::Casing;
use crate::support::hash::{IntMap, in_key_order};
use crate::word::{Capitals, RuleId};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Lexicon {
    #[serde(serialize_with = "in_key_order")]
    forms: IntMap<Vec<(Entry, u32)>>,
    /// The parts of speech of each lemma.
    #[serde(serialize_with = "in_key_order")]
    lemmas: IntMap<Vec<TagHash>>,
}

/// Enough to tell the few tags of one word apart.
pub(super) type TagHash = u16;

/// One way in which a form was seen, and how it became its lemma there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Entry {
    pub(super) part_of_speech: TagHash,
    pub(super) tag: TagHash,
    pub(super) capitals: Capitals,
    pub(super) rule: RuleId,
    pub(super) casing: Casing,
}

/// A word of the training data, with the hashes of its form and its lemma.
pub(super) struct SeenWord {
    pub(super) form: u64,
    pub(super) lemma: u64,
    pub(super) entry: Entry,
}

impl Lexicon {
    pub(super) fn new<'a>(words: impl Iterator<Item = &'a SeenWord>) -> Self {
        let mut lexicon = Self::default();
        words.for_each(|word| lexicon.add(word));
        lexicon
    }

    fn add(&mut self, &SeenWord { form, lemma, entry }: &SeenWord) {
        let entries = self.forms.entry(short(form)).or_default();
        match entries.iter_mut().find(|(known, _)| *known == entry) {
            Some((_, count)) => *count += 1,
            None => entries.push((entry, 1)),
        }
        let parts_of_speech = self.lemmas.entry(short(lemma)).or_default();
        if !parts_of_speech.contains(&entry.part_of_speech) {
            parts_of_speech.push(entry.part_of_speech);
        }
    }

    /// A form's entries, each with its count.
    pub(super) fn entries(&self, form: u64) -> &[(Entry, u32)] {
        self.forms.get(&short(form)).map_or(&[], Vec::as_slice)
    }

    /// Those of a lemma. An unknown one has none.
    pub(super) fn parts_of_speech(&self, lemma: u64) -> &[TagHash] {
        self.lemmas.get(&short(lemma)).map_or(&[], Vec::as_slice)
    }
}

/// Five bytes in a file. A collision is rare, and a rule that does not fit is never applied.
fn short(hash: u64) -> u64 {
    hash >> 29
}
