//! The ways in which the target's words resemble each other, and so are likely to share a tag.

use super::shape::Shape;
use crate::support::hash::{IntMap, hash_chars, hash_text, mix};
use crate::treebank::Treebank;
use crate::word::Form;

/// So many letters at either end of a word stand in for its affixes.
const AFFIX_LETTERS: usize = 3;

/// A word's traits. Those that are text are hashed.
pub(super) struct Traits {
    pub(super) shape: Shape,
    /// The form, its beginning and its ending tell `Bill` from `bill` only inside a sentence.
    pub(super) form: u64,
    pub(super) beginning: u64,
    pub(super) ending: u64,
    pub(super) previous_form: u64,
    pub(super) next_form: u64,
}

/// Reads one of them.
pub(super) type Trait = fn(&Traits) -> u64;

impl Traits {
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

/// Some numbers for each tag, summed over the words that agree in one trait.
pub(super) struct Pools {
    /// A row for each value of the trait.
    pub(super) sums: Vec<f32>,
    /// Where each word's row starts.
    starts: Vec<usize>,
    tags: usize,
}

impl Pools {
    /// `rows` has a row for each of one word or more.
    pub(super) fn new(words: &[Traits], read: Trait, rows: &[f32]) -> Self {
        let tags = rows.len() / words.len();
        let (mut known, mut sums) = (IntMap::default(), Vec::new());
        let add = |(word, row): (&Traits, &[f32])| {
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

    /// Each word's pool.
    pub(super) fn by_word(&self) -> impl Iterator<Item = &[f32]> {
        self.starts.iter().map(|&start| &self.sums[start..][..self.tags])
    }
}
