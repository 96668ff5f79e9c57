//! Different ways to type the same thing: accents, capitals and quotation marks.

use std::borrow::Cow;

use icu_normalizer::{ComposingNormalizerBorrowed, DecomposingNormalizerBorrowed};

/// The text in NFC, which is borrowed if it is so already.
pub(crate) fn composed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        text.into()
    } else {
        ComposingNormalizerBorrowed::new_nfc().normalize(text)
    }
}

/// The letters of the text in NFD.
pub(crate) fn decomposed(text: &str) -> impl Iterator<Item = char> {
    DecomposingNormalizerBorrowed::new_nfd().normalize_iter(text.chars())
}

/// A letter in lower case, as one letter: that of `İ` loses its dot.
#[inline]
pub(crate) fn lower_case(letter: char) -> char {
    if letter.is_ascii() {
        return letter.to_ascii_lowercase();
    }
    letter.to_lowercase().next().unwrap_or(letter)
}

/// The typewriter's apostrophe or quotation mark for a typographic one.
#[inline]
pub(crate) fn plain_punctuation(letter: char) -> char {
    match letter {
        '‘' | '’' => '\'',
        '“' | '”' | '„' => '"',
        _ => letter,
    }
}

/// Whether it is a soft hyphen, a space of no width or a mark of direction, which are no part of a
/// word's spelling. The joiners of Persian and of emoji are.
#[inline]
pub(crate) fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}
