//! Features of the target's words. Words that agree in one are likely to share a tag.

use crate::support::hash::{IntMap, hash_chars, hash_text, mix};
use crate::treebank::Treebank;
use crate::word::Form;

/// So many letters at either end of a word stand in for its affixes.
const AFFIX_LETTERS: usize = 3;

/// Those that are text are hashed.
pub(super) struct WordFeatures {
    pub(super) shape: Shape,
    /// The form, its beginning and its ending tell `Bill` from `bill` only inside a sentence.
    pub(super) form: u64,
    pub(super) beginning: u64,
    pub(super) ending: u64,
    pub(super) previous_form: u64,
    pub(super) next_form: u64,
}

/// Reads one of them.
pub(super) type ReadFeature = fn(&WordFeatures) -> u64;

impl WordFeatures {
    /// Those of every word of a text, from its forms alone.
    pub(super) fn of_text(text: &Treebank) -> Vec<Self> {
        let mut words = Vec::new();
        for forms in Form::of_treebank(text) {
            let shapes = Shape::of_sentence(forms.iter().map(|form| &*form.text));
            let form_at = |position: usize| forms.get(position).map_or(0, |form| form.id);
            words.extend(forms.iter().zip(shapes).enumerate().map(|(position, (form, shape))| {
                let lower = form.text.to_lowercase();
                let with_case = |hash| mix(hash, (shape == Shape::Capitalised).into());
                Self {
                    shape,
                    form: with_case(hash_text(&lower)),
                    beginning: with_case(hash_chars(lower.chars().take(AFFIX_LETTERS))),
                    ending: with_case(hash_chars(lower.chars().rev().take(AFFIX_LETTERS))),
                    previous_form: form_at(position.wrapping_sub(1)),
                    next_form: form_at(position + 1),
                }
            }));
        }
        words
    }
}

/// Some numbers for each tag, summed over the words that agree in one feature.
pub(super) struct GroupSums {
    /// A row for each value of the feature.
    pub(super) sums: Vec<f32>,
    /// Where each word's row starts.
    starts: Vec<usize>,
    tags: usize,
}

impl GroupSums {
    /// `rows` has a row for each of one word or more.
    pub(super) fn new(words: &[WordFeatures], read: ReadFeature, rows: &[f32]) -> Self {
        let tags = rows.len() / words.len();
        let (mut known, mut sums) = (IntMap::default(), Vec::new());
        let add = |(word, row): (&WordFeatures, &[f32])| {
            let start = *known.entry(read(word)).or_insert_with(|| {
                sums.resize(sums.len() + tags, 0.0);
                sums.len() - tags
            });
            sums[start..].iter_mut().zip(row).for_each(|(sum, value)| *sum += value);
            start
        };
        let starts = words.iter().zip(rows.chunks_exact(tags)).map(add).collect();
        Self { sums, starts, tags }
    }

    /// The sums of each word's group.
    pub(super) fn by_word(&self) -> impl Iterator<Item = &[f32]> {
        self.starts.iter().map(|&start| &self.sums[start..][..self.tags])
    }
}

/// What a word's characters say about it, in any language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    /// Punctuation or a symbol.
    Mark,
    /// Digits and no letters.
    Number,
    /// A capital that the word's place does not explain.
    Capitalised,
    /// A capital on the sentence's first word.
    Initial,
    Plain,
}

impl Shape {
    /// The shapes of a sentence's words.
    pub(super) fn of_sentence<'a>(
        forms: impl Iterator<Item = &'a str>,
    ) -> impl Iterator<Item = Self> {
        let mut has_begun = false;
        forms.map(move |form| {
            let shape = match form {
                _ if !form.contains(char::is_alphanumeric) => Self::Mark,
                _ if !form.contains(char::is_alphabetic) => Self::Number,
                _ if !form.starts_with(char::is_uppercase) => Self::Plain,
                _ if has_begun => Self::Capitalised,
                _ => Self::Initial,
            };
            has_begun |= shape != Self::Mark;
            shape
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Shape::{self, *};

    #[test]
    fn the_first_word_may_follow_a_quotation_mark() {
        let shapes: Vec<_> = Shape::of_sentence("« Été à Zürich २०,५ दिन ।".split(' ')).collect();
        assert_eq!(shapes, [Mark, Initial, Plain, Capitalised, Number, Plain, Mark]);
    }
}
