//! The hashes of a word's beginnings and endings.

use crate::support::hash::{hash_text, mix};

/// A word in lower case, with every digit as 0.
pub(super) struct Spelling {
    /// The hash of the word as it was typed.
    pub(super) typed: u64,
    pub(super) is_capitalised: bool,
    /// The hashes of the first 0, 1, 2… letters.
    pub(super) prefixes: Vec<u64>,
    /// The hashes of the last 0, 1, 2… letters.
    pub(super) suffixes: Vec<u64>,
}

impl Spelling {
    pub(super) fn new(text: &str) -> Self {
        let fold = |letter: char| if letter.is_ascii_digit() { '0' } else { letter };
        let mut letters = Vec::with_capacity(text.len());
        letters.extend(text.chars().flat_map(char::to_lowercase).map(fold));
        Self {
            typed: hash_text(text),
            is_capitalised: text.starts_with(char::is_uppercase),
            prefixes: running_hashes(1 << 32, letters.iter()),
            suffixes: running_hashes(2 << 32, letters.iter().rev()),
        }
    }

    pub(super) fn length(&self) -> usize {
        self.prefixes.len() - 1
    }

    /// The hash of the first letters, or of all if there are too few.
    pub(super) fn prefix(&self, length: usize) -> u64 {
        self.prefixes[length.min(self.length())]
    }

    /// The hash of the last letters, or of all if there are too few.
    pub(super) fn suffix(&self, length: usize) -> u64 {
        self.suffixes[length.min(self.length())]
    }
}

fn running_hashes<'a>(mut hash: u64, letters: impl ExactSizeIterator<Item = &'a char>) -> Vec<u64> {
    let mut hashes = Vec::with_capacity(letters.len() + 1);
    hashes.push(hash);
    hashes.extend(letters.map(|&letter| {
        hash = mix(hash, letter.into());
        hash
    }));
    hashes
}
