//! Whether two texts can be in the same language, judged by the words that they use.

use std::collections::BTreeMap;

use super::corpus::Treebank;
use crate::support::error::{Error, Result};
use crate::support::unicode::composed;

/// A shorter text says too little about its language.
const FEWEST_WORDS: usize = 300;

/// Among UD treebanks, texts in one language have a likeness of 0.6 or more, even across genres.
/// English and Swedish have 0.15. Neighbours such as Spanish and Portuguese lie between.
const LEAST_LIKENESS: f64 = 0.3;

/// The words of a text that have a letter, in lower case and in order. Copies of a sentence count
/// once: they would make the two halves seem alike.
pub(crate) struct Vocabulary(Vec<String>);

impl Vocabulary {
    pub(crate) fn of(text: &Treebank) -> Self {
        let copies = text.copy_groups();
        let distinct = copies.groups().iter().map(|group| &text.sentences[group[0]]);
        let forms = distinct.flat_map(|sentence| sentence.words()).map(|word| word.form());
        let words = forms.filter(|form| form.contains(char::is_alphabetic));
        Self(words.map(|form| composed(form).to_lowercase()).collect())
    }

    /// The overlap of two texts, over that of the halves of one. That allows for short texts and
    /// for rich morphology, where even the halves share little. It needs enough words in both.
    pub(crate) fn likeness(&self, other: &Self) -> Option<f64> {
        let within = |Self(words): &Self| {
            let (first, second) = words.split_at(words.len() / 2);
            (words.len() >= FEWEST_WORDS).then(|| overlap(first, second))
        };
        let expected = within(self)?.min(within(other)?);
        (expected > 0.0).then(|| overlap(&self.0, &other.0) / expected)
    }
}

/// The probability mass that two texts' distributions of words have in common.
fn overlap(one: &[String], other: &[String]) -> f64 {
    let mut shares = BTreeMap::<&str, [f64; 2]>::new();
    for (side, words) in [one, other].into_iter().enumerate() {
        for word in words {
            shares.entry(word).or_default()[side] += 1.0 / words.len() as f64;
        }
    }
    shares.values().map(|[one, other]| one.min(*other)).sum()
}

impl Treebank {
    /// Says so, if this text and `other` are clearly in different languages.
    pub(crate) fn language_mismatch(&self, other: &Self) -> Option<String> {
        let likeness = Vocabulary::of(self).likeness(&Vocabulary::of(other))?;
        (likeness < LEAST_LIKENESS).then(|| {
            let (one, other) = (self.file(), other.file());
            format!("{one} and {other} have too few words in common to be in one language")
        })
    }

    /// Fails if this text and `other` are clearly in different languages.
    pub(crate) fn require_language_of(&self, other: &Self) -> Result<()> {
        self.language_mismatch(other).map_or(Ok(()), |cause| Err(Error::Data(cause)))
    }
}
