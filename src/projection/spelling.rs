//! What the aligner reads off a word: its stem, and what it looks like.

use crate::support::hash::{hash_chars, mix};
use crate::support::unicode::{composed, decomposed};

/// So many first letters stand in for the stem, which pools the forms of a word.
const STEM_LETTERS: usize = 5;
/// Words that share a smaller part of their letter pairs do so by chance.
const CHANCE_SIMILARITY: f32 = 0.35;

/// A word without its case and accents.
#[derive(Clone, Copy)]
pub(super) struct Spelling {
    /// The hash of the first letters, which keep their accents.
    pub(super) stem: u64,
    /// The set of pairs of neighbouring letters, hashed to one bit each.
    letter_pairs: u128,
}

impl Spelling {
    pub(super) fn new(form: &str) -> Self {
        let lower = form.to_lowercase();
        let is_accent = |letter: &char| ('\u{300}'..='\u{36f}').contains(letter);
        let (mut letter_pairs, mut previous) = (0, ' ');
        for letter in decomposed(&lower).filter(|letter| !is_accent(letter)).chain([' ']) {
            let pair = mix(u64::from(previous) << 32, letter.into());
            letter_pairs |= 1 << (pair % u64::from(u128::BITS));
            previous = letter;
        }
        Self { stem: hash_chars(composed(&lower).chars().take(STEM_LETTERS)), letter_pairs }
    }

    /// From 0 for unrelated words to 1 for the same word, by Dice's coefficient.
    pub(super) fn similarity(self, other: Self) -> f32 {
        let shared = (self.letter_pairs & other.letter_pairs).count_ones();
        let all = self.letter_pairs.count_ones() + other.letter_pairs.count_ones();
        let dice = 2.0 * shared as f32 / all as f32;
        ((dice - CHANCE_SIMILARITY) / (1.0 - CHANCE_SIMILARITY)).max(0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cognates_look_alike_whatever_their_case_and_accents() {
        let similarity = |one, other| Spelling::new(one).similarity(Spelling::new(other));
        assert_eq!(similarity("Président", "president"), 1.0);
        assert!(similarity("parlamentet", "parliament") > 0.2);
        assert_eq!(similarity("hund", "chien"), 0.0);
    }

    #[test]
    fn forms_of_a_word_share_a_stem() {
        let stem = |form| Spelling::new(form).stem;
        assert_eq!(stem("Re\u{301}gions"), stem("régionale"));
        assert_ne!(stem("får"), stem("far"));
    }
}
