//! A word's spelling, and what can be read off it.

use unicode_normalization::UnicodeNormalization;

use super::FORM_ATTRIBUTES;
use crate::hash::{hash_chars, hash_text};
use crate::treebank::Treebank;

/// The first letters stand in for the stem.
const PREFIX_LETTERS: usize = 5;

/// A word as a tagger sees it.
#[derive(Clone, Debug)]
pub(crate) struct Form {
    /// The spelling in NFC, so that both ways to type an accent make one word.
    pub(crate) text: Box<str>,
    /// The hash of `text`.
    pub(crate) id: u64,
    pub(super) values: [u32; FORM_ATTRIBUTES],
}

impl Form {
    pub(crate) fn new(typed: &str) -> Self {
        let is_normal = unicode_normalization::is_nfc(typed);
        let text: Box<str> = if is_normal { typed.into() } else { typed.nfc().collect() };
        let folded: Vec<char> = text.chars().flat_map(char::to_lowercase).map(fold_digit).collect();
        let hash = |letters: &[char]| hash_chars(letters.iter().copied()) as u32;
        let suffix = |length: usize| hash(&folded[folded.len().saturating_sub(length)..]);
        let values = [
            hash(&folded),
            hash(&folded[..folded.len().min(PREFIX_LETTERS)]),
            suffix(1),
            suffix(2),
            suffix(3),
            suffix(4),
            shape(&text),
        ];
        Self { id: hash_text(&text), text, values }
    }

    /// The forms of a treebank's words, by sentence, and nothing else of it.
    pub(crate) fn of_treebank(treebank: &Treebank) -> Vec<Vec<Self>> {
        treebank.map_words(|word| Self::new(word.form()))
    }
}

fn fold_digit(letter: char) -> char {
    if letter.is_ascii_digit() { '0' } else { letter }
}

/// Hashes the runs of capitals, other letters and digits: `Mid-90s` has the shape `Aa-0a`.
fn shape(text: &str) -> u32 {
    let kinds = text.chars().map(|letter| match letter {
        _ if letter.is_uppercase() => 'A',
        _ if letter.is_numeric() => '0',
        _ if letter.is_ascii_punctuation() => letter,
        _ => 'a',
    });
    let mut previous = None;
    hash_chars(kinds.filter(|&kind| previous.replace(kind) != Some(kind))) as u32
}
