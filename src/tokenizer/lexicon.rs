//! What a treebank says of each of its tokens, whatever the capitals.

use serde::{Deserialize, Serialize};

use super::text::{Class, Span, Text};
use crate::support::hash::{IntMap, hash_text, in_key_order};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Lexicon(#[serde(serialize_with = "in_key_order")] IntMap<Counts>);

/// How often a token was seen. The counts stop at 255.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Counts {
    /// At the start of a sentence.
    pub(super) first: u8,
    /// Later in a sentence, with a capital.
    pub(super) capital: u8,
    /// Later in a sentence, without one.
    pub(super) small: u8,
    /// The hash of the UPOS that it had last: a guess at its tag, which costs no tagging.
    pub(super) part_of_speech: u8,
}

impl Counts {
    /// 0 for an unknown token, 1 for a rare one, and 2 for a common one.
    pub(super) fn frequency(self) -> u64 {
        match self.first.saturating_add(self.capital).saturating_add(self.small) {
            0 => 0,
            1..=2 => 1,
            _ => 2,
        }
    }
}

impl Lexicon {
    /// Counts the token with this hash, whose first letter is of this class.
    pub(super) fn add(&mut self, token: u64, initial: Class, starts_sentence: bool, upos: &str) {
        let counts = self.0.entry(short(token)).or_default();
        counts.part_of_speech = hash_text(upos) as u8;
        let count = match initial {
            _ if starts_sentence => &mut counts.first,
            Class::Capital => &mut counts.capital,
            _ => &mut counts.small,
        };
        *count = count.saturating_add(1);
    }

    /// Counts a word of a multiword token.
    pub(super) fn add_word(&mut self, word: u64) {
        let Counts { small, .. } = self.0.entry(short(word)).or_default();
        *small = small.saturating_add(1);
    }

    /// The counts of the token with this hash.
    #[inline]
    pub(super) fn counts(&self, token: u64) -> Counts {
        self.0.get(&short(token)).copied().unwrap_or_default()
    }
}

/// Half of a hash takes half the room, and a rare collision only misleads one feature.
fn short(hash: u64) -> u64 {
    hash >> 32
}

/// A token near a place in doubt, as features see it. All is 0 beyond the text.
#[derive(Default)]
pub(super) struct Neighbour {
    pub(super) word: u64,
    pub(super) shape: u64,
    /// Of one, two and three letters.
    pub(super) suffixes: [u64; 3],
    pub(super) is_spaced: u64,
    pub(super) part_of_speech: u64,
}

impl Neighbour {
    /// The token at an offset from a position.
    pub(super) fn new(
        text: &Text,
        tokens: &[Span],
        position: usize,
        offset: isize,
        lexicon: &Lexicon,
    ) -> Self {
        let Some(Span { letters, .. }) = tokens.get(position.wrapping_add_signed(offset)) else {
            return Self::default();
        };
        let suffix = |length| text.hash(letters.end - letters.len().min(length)..letters.end);
        let word = text.hash(letters.clone());
        Self {
            word,
            shape: text.shape(letters.clone()),
            suffixes: [1, 2, 3].map(suffix),
            is_spaced: u64::from(text.letter(letters.start, -1).class == Class::Space),
            part_of_speech: lexicon.counts(word).part_of_speech.into(),
        }
    }
}
