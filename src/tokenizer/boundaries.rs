//! Where tokens end: for each piece of a text, whether it starts a token or goes on with the last.
//!
//! The features are those of pointwise word segmentation (Neubig et al. 2011): the letters around
//! the place, and the known tokens that end at it, start at it or span it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::lexicon::Lexicon;
use super::text::{Character, Class, Piece, Span, Text};
use crate::learn::linear::Candidates;

/// The log-odds with which Unicode's rules are believed before any training.
const PRIOR: f32 = 2.0;

/// Known tokens are sought among so many pieces ahead.
const PIECES_AHEAD: usize = 5;

/// If more than one token in so many starts within a word, any word may be split.
const RARE_SPLITS: usize = 100;

/// The places at which a treebank departs from plain words between spaces. No other place within a
/// word or at a space is put to the classifier, which makes it safer and much quicker.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Exceptions {
    splits_any_word: bool,
    /// The letters between which tokens ended, as in _do|n't_. Once may be a slip, so twice.
    split: BTreeSet<(char, char)>,
    /// The spaces that tokens held, as in _50 000_.
    joined: BTreeSet<Gap>,
}

/// What stands on both sides of a space.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Gap {
    shapes: [u32; 2],
    /// Digits are grouped by length, so _50 000_ says nothing of _12 13_ or of _2019 300_.
    digits_after: usize,
    has_more_digits_before: bool,
}

impl Gap {
    fn at(text: &Text, space: usize) -> Self {
        let digits = |step: isize| {
            (1..).take_while(|count| text.letter(space, step * count).class == Class::Digit).count()
        };
        Self {
            shapes: [-1, 1].map(|offset| text.letter(space, offset).shape),
            digits_after: digits(1),
            has_more_digits_before: digits(-1) > digits(1),
        }
    }
}

impl Exceptions {
    /// Those of some tokens, each in its text.
    pub(super) fn new<'a>(tokens: impl Iterator<Item = (&'a Text<'a>, &'a Span)>) -> Self {
        let (mut exceptions, mut split_once) = (Self::default(), BTreeSet::new());
        let (mut all, mut splits) = (0, 0);
        for (text, Span { letters, .. }) in tokens {
            let [before, first] = [-1, 0].map(|offset| text.letter(letters.start, offset));
            let pair = (before.folded, first.folded);
            if before.goes_with(first) {
                splits += 1;
                exceptions.split.extend(split_once.replace(pair));
            }
            all += 1;
            for at in letters.clone().filter(|&at| text.letter(at, 0).class == Class::Space) {
                exceptions.joined.insert(Gap::at(text, at));
            }
        }
        if splits * RARE_SPLITS > all {
            (exceptions.splits_any_word, exceptions.split) = (true, BTreeSet::new());
        }
        exceptions
    }

    pub(super) fn may_split(&self, before: Character, after: Character) -> bool {
        self.splits_any_word || self.split.contains(&(before.folded, after.folded))
    }

    fn may_join(&self, text: &Text, space: usize) -> bool {
        !self.joined.is_empty() && self.joined.contains(&Gap::at(text, space))
    }
}

/// The tokens of a text. Where a piece may or may not start one, `starts_token` decides: the
/// classifier does in use, and in training an oracle, which keeps the question as an example.
pub(super) fn find_tokens(
    text: &Text,
    exceptions: &Exceptions,
    lexicon: &Lexicon,
    mut starts_token: impl FnMut(&Span, &Candidates) -> bool,
) -> Vec<Span> {
    let (mut tokens, mut question) = (Vec::<Span>::new(), Candidates::default());
    for (index, Piece { span, .. }) in text.pieces.iter().enumerate() {
        let before = span.letters.start - 1;
        let is_in_doubt =
            text.letter(before, 0).class != Class::Space || exceptions.may_join(text, before);
        if let Some(token) = tokens.last_mut().filter(|_| is_in_doubt) {
            ask(text, token, &text.pieces[index..], lexicon, &mut question);
            if !starts_token(span, &question) {
                token.extend_over(span);
                continue;
            }
        }
        tokens.push(span.clone());
    }
    tokens
}

/// Whether `token` ends before the first of the pieces `ahead`.
#[inline(never)]
fn ask(text: &Text, token: &Span, ahead: &[Piece], lexicon: &Lexicon, question: &mut Candidates) {
    let (start, here) = (token.letters.start, ahead[0].span.letters.start);
    let window = [-3, -2, -1, 0, 1, 2].map(|offset| text.letter(here, offset));
    // The characters to the left and to the right, counted from the place.
    let [left3, left2, left1, right1, right2, right3] = window.map(|it| u64::from(it.folded));
    let [_, shape_left2, shape_left1, shape_right1, shape_right2, shape_right3] =
        window.map(|it| u64::from(it.shape));
    let [_, class_left2, class_left1, class_right1, class_right2, _] =
        window.map(|it| it.class as u64);

    let (so_far, shape) = (text.hash(token.letters.clone()), text.shape(token.letters.clone()));
    let (length, known) = (token.letters.len().min(5) as u64, lexicon.counts(so_far).frequency());
    let ends = || ahead.iter().take(PIECES_AHEAD).map(|piece| piece.span.letters.end);
    let longest_known_from = |first: usize| {
        let frequency = |end| lexicon.counts(text.hash(first..end)).frequency();
        let mut known = ends().map(|end| ((end - here).min(5) as u64, frequency(end)));
        known.rfind(|&(_, frequency)| frequency > 0).unwrap_or_default()
    };
    let (spanning, spanning_frequency) = longest_known_from(start);
    let (starting, starting_frequency) = longest_known_from(here);
    let next = text.hash(ahead[0].span.letters.clone());
    let second = ahead.get(1).map_or(0, |piece| text.hash(piece.span.letters.clone()));
    let by_unicode = ahead[0].starts_unicode_word;

    // What is learnt of a full stop after a word must not split one within it, as in _3.14_.
    question.set_no_or_yes(
        by_unicode.into(),
        if by_unicode { PRIOR } else { -PRIOR },
        &[
            // The kinds of character.
            &[class_left1, class_right1],
            &[class_left2, class_left1, class_right1, class_right2],
            &[class_left1, class_right1, u64::from(left1 == right1)],
            &[shape_left1, shape_right1],
            &[shape_left2, shape_left1, shape_right1],
            &[shape_left1, shape_right1, shape_right2],
            &[shape_left2, shape_left1, shape_right1, shape_right2],
            &[shape_left1, shape_right1, shape_right2, shape_right3, length],
            // The characters, in ones, twos and threes.
            &[left2, class_left1, class_right1],
            &[left1, class_right1],
            &[right1, class_left1],
            &[right2, class_left1, class_right1],
            &[left2, left1, class_right1],
            &[left1, right1],
            &[right1, right2, class_left1],
            &[left3, left2, left1, shape_right1],
            &[left2, left1, right1],
            &[left1, right1, right2],
            &[right1, right2, right3, shape_left1],
            // The token so far, and the next two pieces.
            &[so_far, class_right1],
            &[so_far, right1],
            &[so_far, next, second],
            &[shape, shape_right1, shape_right2],
            &[shape_left1, next],
            &[shape_left1, next, second],
            // The known tokens that end here, span the place, or start here.
            &[length, known, shape_left1, shape_right1],
            &[spanning, spanning_frequency],
            &[spanning, length, known, class_left1, class_right1],
            &[starting, starting_frequency, class_left1, class_right1],
            &[starting, spanning, length, known],
        ],
    );
}
