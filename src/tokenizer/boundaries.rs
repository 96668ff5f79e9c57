//! Where tokens end: for each piece of a text, whether it starts a token or goes on with the last.
//!
//! The features are those of pointwise word segmentation (Neubig et al. 2011): the letters around
//! the place, and the known tokens that end at it, start at it or span it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::lexicon::Lexicon;
use super::text::{Class, Letter, Piece, Span, Text};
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
    /// The shapes between which a token held a space, as in _50 000_.
    joined: BTreeSet<(u32, u32)>,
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
                exceptions.joined.insert((text.letter(at, -1).shape, text.letter(at, 1).shape));
            }
        }
        if splits * RARE_SPLITS > all {
            (exceptions.splits_any_word, exceptions.split) = (true, BTreeSet::new());
        }
        exceptions
    }

    pub(super) fn may_split(&self, before: Letter, after: Letter) -> bool {
        self.splits_any_word || self.split.contains(&(before.folded, after.folded))
    }

    fn may_join(&self, before: Letter, after: Letter) -> bool {
        self.joined.contains(&(before.shape, after.shape))
    }
}

/// The tokens of a text. In doubt, `starts_token` answers for a piece, given the question.
pub(super) fn find_tokens(
    text: &Text,
    exceptions: &Exceptions,
    lexicon: &Lexicon,
    mut starts_token: impl FnMut(&Span, &Candidates) -> bool,
) -> Vec<Span> {
    let (mut tokens, mut question) = (Vec::<Span>::new(), Candidates::default());
    for (index, Piece { span, .. }) in text.pieces.iter().enumerate() {
        let letter = |offset| text.letter(span.letters.start, offset);
        let is_in_doubt =
            letter(-1).class != Class::Space || exceptions.may_join(letter(-2), letter(0));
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
    // Letters, shapes and classes to the left and to the right, counted from the place.
    let [l3, l2, l1, r1, r2, r3] = window.map(|letter| u64::from(letter.folded));
    let [_, sl2, sl1, sr1, sr2, sr3] = window.map(|letter| u64::from(letter.shape));
    let [_, cl2, cl1, cr1, cr2, _] = window.map(|letter| letter.class as u64);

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
    let unicode = u64::from(ahead[0].starts_unicode_word);

    question.set_no_or_yes(
        PRIOR * if unicode == 1 { 1.0 } else { -1.0 },
        &[
            &[cl1, cr1, unicode],
            &[cl2, cl1, cr1, cr2],
            &[cl1, cr1, u64::from(l1 == r1)],
            &[sl1, sr1],
            &[sl2, sl1, sr1],
            &[sl1, sr1, sr2],
            &[sl2, sl1, sr1, sr2],
            &[sl1, sr1, sr2, sr3, length],
            &[l2, cl1, cr1],
            &[l1, cr1],
            &[r1, cl1],
            &[r2, cl1, cr1],
            &[l2, l1, cr1],
            &[l1, r1],
            &[r1, r2, cl1],
            &[l3, l2, l1, sr1],
            &[l2, l1, r1],
            &[l1, r1, r2],
            &[r1, r2, r3, sl1],
            &[so_far, cr1],
            &[so_far, r1],
            &[so_far, next, second],
            &[shape, sr1, sr2],
            &[sl1, next],
            &[sl1, next, second],
            &[length, known, sl1, sr1],
            &[spanning, spanning_frequency],
            &[spanning, length, known, cl1, cr1],
            &[starting, starting_frequency, cl1, cr1],
            &[starting, spanning, length, known],
        ],
    );
}
