//! Where sentences end: for each token, whether it starts a sentence.
//!
//! The features are the tokens around the place, as in Reynar and Ratnaparkhi (1997), how the next
//! one is capitalised elsewhere, as in Kiss and Strunk (2006), and what the sentence holds so far.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use super::lexicon::{Counts, Lexicon, Neighbour};
use super::text::{Class, Span, Text};
use crate::learn::linear::Candidates;
use crate::treebank::is_space;

/// The log-odds with which Unicode's rules are believed before any training.
const PRIOR: f32 = 2.0;

/// The kinds of place at which a treebank's sentences end. No other place is put to the classifier,
/// unless Unicode ends a sentence there.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct KnownEnds(BTreeSet<Place>);

/// The classes of the letters on both sides, and whether the sentence has any word by then.
type Place = (u8, u8, bool);

impl KnownEnds {
    /// Notes those of a text, given whether the token at a position starts a sentence.
    pub(super) fn add(&mut self, text: &Text, tokens: &[Span], starts: impl Fn(usize) -> bool) {
        let mut so_far = SoFar::default();
        for (at, token) in tokens.iter().enumerate() {
            if at > 0 && starts(at) {
                self.0.insert(std::mem::take(&mut so_far).place(text, &tokens[at - 1], token));
            }
            so_far.add(text, token);
        }
    }
}

/// What the sentence holds before a place.
#[derive(Default)]
struct SoFar {
    tokens: usize,
    has_words: bool,
    commas: usize,
    open_brackets: usize,
    is_quote_open: bool,
}

impl SoFar {
    fn add(&mut self, text: &Text, token: &Span) {
        let letter = text.letter(token.letters.start, 0);
        self.tokens += 1;
        self.has_words |= letter.class.is_letter();
        match letter.class {
            Class::Opening => self.open_brackets += 1,
            Class::Closing => self.open_brackets = self.open_brackets.saturating_sub(1),
            Class::Quote => self.is_quote_open ^= letter.folded == '"',
            Class::Punctuation => self.commas += 1,
            _ => {}
        }
    }

    fn place(&self, text: &Text, last: &Span, next: &Span) -> Place {
        let letters = [text.letter(last.letters.end, -1), text.letter(next.letters.start, 0)];
        (letters[0].class as u8, letters[1].class as u8, self.has_words)
    }
}

/// For each token, whether a sentence starts at it. In doubt, `starts_sentence` answers for the
/// token at a position, given the question.
pub(super) fn find_sentence_starts(
    text: &Text,
    tokens: &[Span],
    known_ends: &KnownEnds,
    lexicon: &Lexicon,
    mut starts_sentence: impl FnMut(usize, &Candidates) -> bool,
) -> Vec<bool> {
    let by_unicode = unicode_sentence_starts(text.typed, tokens);
    let (mut so_far, mut question) = (SoFar::default(), Candidates::default());
    let decide = |at: usize| {
        // The number of an item in a list, as in "2. Stir", is no sentence.
        let by_unicode = by_unicode[at] && so_far.has_words;
        let is_in_doubt = || {
            by_unicode || known_ends.0.contains(&so_far.place(text, &tokens[at - 1], &tokens[at]))
        };
        let starts = at == 0
            || is_in_doubt() && {
                ask(text, tokens, at, by_unicode, &so_far, lexicon, &mut question);
                starts_sentence(at, &question)
            };
        if starts {
            so_far = SoFar::default();
        }
        so_far.add(text, &tokens[at]);
        starts
    };
    (0..tokens.len()).map(decide).collect()
}

fn unicode_sentence_starts(typed: &str, tokens: &[Span]) -> Vec<bool> {
    // Unicode ends a sentence at a line break, but in running text that is a space like any other.
    let mut unbroken = String::with_capacity(typed.len());
    for letter in typed.chars() {
        if is_space(letter) {
            unbroken.extend(std::iter::repeat_n(' ', letter.len_utf8()));
        } else {
            unbroken.push(letter);
        }
    }
    let starts = Vec::from_iter(unbroken.split_sentence_bound_indices().map(|(at, _)| at));
    tokens.iter().map(|token| starts.binary_search(&token.bytes.start).is_ok()).collect()
}

/// Whether the token at this position starts a sentence.
#[inline(never)]
fn ask(
    text: &Text,
    tokens: &[Span],
    at: usize,
    by_unicode: bool,
    so_far: &SoFar,
    lexicon: &Lexicon,
    question: &mut Candidates,
) {
    let neighbour = |offset| {
        tokens
            .get(at.wrapping_add_signed(offset))
            .map(|it| Neighbour::new(text, it, lexicon))
            .unwrap_or_default()
    };
    // The tokens to the left and to the right, counted from the place.
    let [l3, l2, l1, r1, r2, r3] = [-3, -2, -1, 0, 1, 2].map(neighbour);
    let first = neighbour(-(so_far.tokens as isize));
    let (last_class, next_class, _) = so_far.place(text, &tokens[at - 1], &tokens[at]);
    let (last_class, next_class) = (u64::from(last_class), u64::from(next_class));

    let Counts { first: as_first, capital, small, .. } = lexicon.counts(r1.word);
    let usage = [as_first > 0, capital > 0, small > 0, small > capital, as_first > capital];
    let usage = usage.into_iter().fold(0, |bits, bit| bits * 2 + u64::from(bit));
    let length = u64::from((so_far.tokens * so_far.tokens).ilog2());
    let commas = so_far.commas.min(3) as u64;
    let open = u64::from(so_far.open_brackets > 0) * 2 + u64::from(so_far.is_quote_open);
    let abbreviation = [
        tokens[at.saturating_sub(2)].letters.len().min(4) as u64,
        lexicon.counts(l2.word).frequency(),
    ];
    let unicode = u64::from(by_unicode);

    question.set_no_or_yes(
        PRIOR * if by_unicode { 1.0 } else { -1.0 },
        &[
            &[unicode, so_far.has_words.into()],
            &[last_class, next_class, unicode],
            &[l1.word],
            &[l1.word, next_class],
            &[l1.word, r1.is_spaced, next_class],
            &[l1.word, r1.word],
            &[l1.shape, r1.shape],
            &[l1.shape, r1.word],
            &[r1.word, next_class],
            &[r1.word, r2.word, next_class],
            &[r1.shape, r2.shape, r2.is_spaced, last_class],
            &[r1.shape, r2.shape, r3.shape, last_class],
            &[r1.shape, r2.word, last_class],
            &[r1.suffixes[1], l1.shape, next_class],
            &[l2.word, l1.word],
            &[l2.shape, l1.shape, l1.is_spaced, r1.shape],
            &[l3.shape, l2.shape, l1.shape],
            &[l3.word, l2.word, l1.word],
            &[l2.suffixes[0], l1.shape],
            &[l2.suffixes[1], l1.shape],
            &[l2.suffixes[2], l1.shape],
            &[l1.suffixes[1], next_class],
            &[l1.suffixes[2], next_class],
            &[abbreviation[0], abbreviation[1], l2.shape, l1.shape],
            &[usage, next_class],
            &[usage, r1.shape, l1.shape],
            &[length, l1.shape],
            &[length / 2, last_class, next_class],
            &[commas, l1.shape, next_class],
            &[open, last_class, next_class],
            &[open, l1.shape, r1.shape],
            &[first.word, l1.shape, next_class],
            &[first.shape, last_class, r1.shape],
            &[l1.part_of_speech, next_class],
            &[l2.part_of_speech, l1.shape, next_class],
            &[l1.shape, r1.part_of_speech, next_class],
            &[l1.shape, r1.part_of_speech, r2.part_of_speech],
            &[l2.part_of_speech, l1.shape, r1.part_of_speech],
        ],
    );
}
