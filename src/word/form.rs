//! A word's spelling, and what can be read off it.

use super::attribute::{Attribute, FORM_ATTRIBUTES};
use super::typography::Typography;
use crate::support::hash::{hash_chars, hash_text};
use crate::support::unicode::composed;
use crate::treebank::{Treebank, sentence_key};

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
    pub(super) initials: [u8; 4],
}

impl Form {
    /// `folded` is space to work in.
    #[inline(never)]
    pub(crate) fn new(typed: &str, folded: &mut Vec<char>) -> Self {
        let text: Box<str> = composed(typed).into();
        folded.clear();
        for letter in text.chars() {
            match letter {
                '0'..='9' => folded.push('0'),
                _ if letter.is_ascii() => folded.push(letter.to_ascii_lowercase()),
                _ => folded.extend(letter.to_lowercase()),
            }
        }
        let hash = |letters: &[char]| hash_chars(letters.iter().copied()) as u32;
        let suffix = |length: usize| hash(&folded[folded.len().saturating_sub(length)..]);
        let values = [
            hash(folded),
            hash(&folded[..folded.len().min(PREFIX_LETTERS)]),
            suffix(1),
            suffix(2),
            suffix(3),
            suffix(4),
            shape(&text),
        ];
        let initial = |at| folded.get(at).map_or(0, |&letter| (u32::from(letter) % 255) as u8 + 1);
        Self { id: hash_text(&text), text, values, initials: std::array::from_fn(initial) }
    }

    /// The hash of its pattern of capitals, digits and punctuation.
    pub(crate) fn shape(&self) -> u32 {
        self.values[Attribute::Shape as usize]
    }

    /// The same for all sentences of these words.
    pub(crate) fn key_of(sentence: &[Self]) -> Option<u64> {
        sentence_key(sentence.iter().map(|form| form.id))
    }

    /// The forms of a treebank's words, by sentence, and nothing else of it.
    pub(crate) fn of_treebank(treebank: &Treebank) -> Vec<Vec<Self>> {
        let mut folded = Vec::new();
        treebank.map_words(|word| Self::new(word.form(), &mut folded))
    }

    /// Like [`Self::of_treebank`], for new text, whose typography may not be the training data's.
    pub(crate) fn of_new_text(text: &Treebank, typography: &Typography) -> Vec<Vec<Self>> {
        let mut folded = Vec::new();
        text.map_words(|word| Self::new(&typography.read(word.form()), &mut folded))
    }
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
