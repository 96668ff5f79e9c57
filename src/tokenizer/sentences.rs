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
    /// Commas, colons and the like.
    marks: usize,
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
            Class::Punctuation => self.marks += 1,
            _ => {}
        }
    }

    fn place(&self, text: &Text, last: &Span, next: &Span) -> Place {
        let letters = [text.letter(last.letters.end, -1), text.letter(next.letters.start, 0)];
        (letters[0].class as u8, letters[1].class as u8, self.has_words)
    }
}

/// For each token, whether a sentence starts at it. Where that is in doubt, `starts_sentence`
/// decides for the token at a position: the classifier does in use, and in training an oracle.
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

/// For each token, whether a sentence starts at it by Unicode's rules.
fn unicode_sentence_starts(typed: &str, tokens: &[Span]) -> Vec<bool> {
    // Those rules end a sentence at a line break, and take quadratic time over a run of brackets or
    // spaces after a full stop. So they see one space for any white space, and only short runs.
    const LONGEST_RUN: usize = 16;
    let (mut plain, mut spans) = (String::with_capacity(typed.len()), Vec::new());
    let (mut run, mut end) = (0, 0);
    for Span { bytes, .. } in tokens {
        if bytes.start > end && run < LONGEST_RUN {
            plain.push(' ');
        }
        let start = plain.len();
        for letter in typed[bytes.clone()].chars() {
            run = if letter.is_alphanumeric() { 0 } else { run + 1 };
            plain.extend((run < LONGEST_RUN).then_some(if is_space(letter) {
                ' '
            } else {
                letter
            }));
        }
        spans.push(start..plain.len());
        end = bytes.end;
    }
    let starts = Vec::from_iter(plain.split_sentence_bound_indices().map(|(at, _)| at));
    spans.iter().map(|span| !span.is_empty() && starts.binary_search(&span.start).is_ok()).collect()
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
    let neighbour = |offset| Neighbour::new(text, tokens, at, offset, lexicon);
    // The tokens to the left and to the right, counted from the place.
    let [left3, left2, left1, right1, right2, right3] = [-3, -2, -1, 0, 1, 2].map(neighbour);
    let first = neighbour(-(so_far.tokens as isize));
    let (last_class, next_class, _) = so_far.place(text, &tokens[at - 1], &tokens[at]);
    let (last_class, next_class) = (u64::from(last_class), u64::from(next_class));

    let Counts { first: as_first, capital, small, .. } = lexicon.counts(right1.word);
    // How the next word is capitalised elsewhere, as one number.
    let usage = [as_first > 0, capital > 0, small > 0, small > capital, as_first > capital];
    let usage = usage.into_iter().fold(0, |bits, bit| bits * 2 + u64::from(bit));
    let length = u64::from((so_far.tokens * so_far.tokens).ilog2());
    let marks = so_far.marks.min(3) as u64;
    let open = u64::from(so_far.open_brackets > 0) * 2 + u64::from(so_far.is_quote_open);
    let abbreviation = [
        tokens[at.saturating_sub(2)].letters.len().min(4) as u64,
        lexicon.counts(left2.word).frequency(),
    ];
    let unicode = u64::from(by_unicode);

    question.set_no_or_yes(
        0,
        if by_unicode { PRIOR } else { -PRIOR },
        &[
            &[unicode, so_far.has_words.into()],
            &[last_class, next_class, unicode],
            // The words on both sides.
            &[left1.word],
            &[left1.word, next_class],
            &[left1.word, right1.is_spaced, next_class],
            &[left1.word, right1.word],
            &[left1.shape, right1.shape],
            &[left1.shape, right1.word],
            &[right1.word, next_class],
            &[right1.word, right2.word, next_class],
            &[right1.shape, right2.shape, right2.is_spaced, last_class],
            &[right1.shape, right2.shape, right3.shape, last_class],
            &[right1.shape, right2.word, last_class],
            &[right1.suffixes[1], left1.shape, next_class],
            // What stands before the mark, which may be an abbreviation or a final verb.
            &[left2.word, left1.word],
            &[left2.shape, left1.shape, left1.is_spaced, right1.shape],
            &[left3.shape, left2.shape, left1.shape],
            &[left3.word, left2.word, left1.word],
            &[left2.suffixes[0], left1.shape],
            &[left2.suffixes[1], left1.shape],
            &[left2.suffixes[2], left1.shape],
            &[left1.suffixes[1], next_class],
            &[left1.suffixes[2], next_class],
            &[abbreviation[0], abbreviation[1], left2.shape, left1.shape],
            // A capital says more on a word that otherwise has none.
            &[usage, next_class],
            &[usage, right1.shape, left1.shape],
            // The sentence so far.
            &[length, left1.shape],
            &[length / 2, last_class, next_class],
            &[marks, left1.shape, next_class],
            &[open, last_class, next_class],
            &[open, left1.shape, right1.shape],
            &[first.word, left1.shape, next_class],
            &[first.shape, last_class, right1.shape],
            // The parts of speech that the lexicon guesses.
            &[left1.part_of_speech, next_class],
            &[left2.part_of_speech, left1.shape, next_class],
            &[left1.shape, right1.part_of_speech, next_class],
            &[left1.shape, right1.part_of_speech, right2.part_of_speech],
            &[left2.part_of_speech, left1.shape, right1.part_of_speech],
        ],
    );
}
