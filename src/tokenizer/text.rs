//! A text as the classifiers see it: folded letters, and the places where a token may end.

use std::ops::Range;

use linkify::LinkFinder;
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};
use unicode_script::UnicodeScript;
use unicode_segmentation::UnicodeSegmentation;

use crate::support::hash::hash_chars;
use crate::support::unicode::{composed, lower_case, plain_punctuation};
use crate::treebank::is_space;

/// A kind of character. Stored models depend on this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Class {
    Space,
    Capital,
    Small,
    /// A letter of a script that has no capitals, or a combining mark.
    Caseless,
    Digit,
    Opening,
    Closing,
    Quote,
    Dash,
    Punctuation,
    Symbol,
}

impl Class {
    pub(super) fn of(letter: char) -> Self {
        use GeneralCategory as Category;
        match letter {
            _ if letter.is_lowercase() => Self::Small,
            _ if letter.is_uppercase() => Self::Capital,
            _ if is_space(letter) => Self::Space,
            _ if letter.is_numeric() => Self::Digit,
            _ if letter.is_alphabetic() => Self::Caseless,
            _ if matches!(plain_punctuation(letter), '"' | '\'') => Self::Quote,
            _ => match letter.general_category() {
                Category::NonspacingMark | Category::SpacingMark => Self::Caseless,
                Category::OpenPunctuation | Category::InitialPunctuation => Self::Opening,
                Category::ClosePunctuation | Category::FinalPunctuation => Self::Closing,
                Category::DashPunctuation => Self::Dash,
                Category::OtherPunctuation => Self::Punctuation,
                _ => Self::Symbol,
            },
        }
    }

    pub(super) fn is_letter(self) -> bool {
        matches!(self, Self::Capital | Self::Small | Self::Caseless)
    }

    pub(super) fn is_letter_or_digit(self) -> bool {
        self.is_letter() || self == Self::Digit
    }
}

/// One character, or a whole run of white space.
#[derive(Clone, Copy, Debug)]
pub(super) struct Letter {
    /// In lower case, with `0` for any digit, and plain quotes for typographic ones.
    pub(super) folded: char,
    pub(super) class: Class,
    /// A caseless letter's script, the class of another letter or a digit, or else the character.
    pub(super) shape: u32,
}

impl Letter {
    const SPACE: Self = Self { folded: ' ', class: Class::Space, shape: ' ' as u32 };

    fn new(typed: char) -> Self {
        let class = Class::of(typed);
        let folded = if class == Class::Digit { '0' } else { lower_case(plain_punctuation(typed)) };
        let shape = match class {
            Class::Caseless => typed.script().as_iso15924_tag(),
            Class::Capital | Class::Small | Class::Digit => class as u32,
            _ => folded.into(),
        };
        Self { folded, class, shape }
    }
}

/// A stretch of the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Span {
    pub(super) bytes: Range<usize>,
    pub(super) letters: Range<usize>,
}

impl Span {
    pub(super) fn extend_over(&mut self, next: &Self) {
        (self.bytes.end, self.letters.end) = (next.bytes.end, next.letters.end);
    }
}

/// A span that is never split. A token is one piece or more.
#[derive(Debug)]
pub(super) struct Piece {
    pub(super) span: Span,
    /// Whether a word starts here by Unicode's rules.
    pub(super) starts_unicode_word: bool,
}

#[derive(Debug)]
pub(super) struct Text<'a> {
    pub(super) typed: &'a str,
    letters: Vec<Letter>,
    pub(super) pieces: Vec<Piece>,
}

impl<'a> Text<'a> {
    /// A piece starts at every grapheme, except within a link, and between two letters or two digits
    /// that Unicode keeps in one word, unless `may_split` them.
    pub(super) fn new(typed: &'a str, may_split: impl Fn(Letter, Letter) -> bool) -> Self {
        let mut text = Self { typed, letters: Vec::with_capacity(typed.len()), pieces: Vec::new() };
        let mut start = 0;
        for part in typed.split_inclusive(is_space) {
            let run = part.trim_end_matches(is_space);
            if !run.is_empty() {
                text.letters.push(Letter::SPACE);
                text.push_run(start, run, &may_split);
            }
            start += part.len();
        }
        text
    }

    /// Adds a run of characters without white space, which begins at this byte.
    #[inline(never)]
    fn push_run(&mut self, start: usize, run: &str, may_split: &impl Fn(Letter, Letter) -> bool) {
        // Most runs are plain words, which need none of Unicode's tables.
        if run.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            for at in 0..run.len() {
                self.push_grapheme(start + at, &run[at..=at], at == 0, may_split);
            }
            return;
        }
        let mut word_starts = run.split_word_bound_indices().map(|(at, _)| at).peekable();
        let links = links_in(run);
        for (at, grapheme) in run.grapheme_indices(true) {
            while word_starts.next_if(|&start| start < at).is_some() {}
            let starts_word = word_starts.peek() == Some(&at);
            let pieces = self.pieces.len();
            self.push_grapheme(start + at, grapheme, starts_word, may_split);
            if self.pieces.len() > pieces
                && links.iter().any(|link| link.start < at && at < link.end)
            {
                let last = self.pieces.pop().expect("it was just added");
                self.pieces[pieces - 1].span.extend_over(&last.span);
            }
        }
    }

    #[inline]
    fn push_grapheme(
        &mut self,
        start: usize,
        grapheme: &str,
        starts_unicode_word: bool,
        may_split: &impl Fn(Letter, Letter) -> bool,
    ) {
        let first = self.letters.len();
        let before = self.letters[first - 1];
        // Soft hyphens and marks of direction are invisible, and go with what they follow.
        let is_visible = |letter: &char| {
            letter.is_ascii()
                || before.class == Class::Space
                || letter.is_alphabetic()
                || letter.general_category() != GeneralCategory::Format
        };
        self.letters.extend(composed(grapheme).chars().filter(is_visible).map(Letter::new));
        let span =
            Span { bytes: start..start + grapheme.len(), letters: first..self.letters.len() };
        let starts_piece = self.letters.get(first).is_some_and(|&after| {
            let are_alike = before.class.is_letter() && after.class.is_letter()
                || before.class == Class::Digit && after.class == Class::Digit;
            starts_unicode_word || !are_alike || may_split(before, after)
        });
        match self.pieces.last_mut() {
            Some(last) if !starts_piece => last.span.extend_over(&span),
            _ => self.pieces.push(Piece { span, starts_unicode_word }),
        }
    }

    /// The letter at an offset from a position. Beyond the text there are spaces.
    #[inline]
    pub(super) fn letter(&self, position: usize, offset: isize) -> Letter {
        self.letters.get(position.wrapping_add_signed(offset)).copied().unwrap_or(Letter::SPACE)
    }

    /// The hash of these letters, folded. Past the length of any word, only the last count.
    #[inline]
    pub(super) fn hash(&self, letters: Range<usize>) -> u64 {
        hash_chars(self.last_of(letters).iter().map(|letter| letter.folded))
    }

    /// The hash of the runs of these letters' shapes: `Mid-90s` is capital, small, `-`, digit, small.
    pub(super) fn shape(&self, letters: Range<usize>) -> u64 {
        let runs = self.last_of(letters).chunk_by(|one, next| one.shape == next.shape);
        runs.fold(0, |state, run| state.wrapping_mul(0x0100_0000_01b3) ^ u64::from(run[0].shape))
    }

    fn last_of(&self, Range { start, end }: Range<usize>) -> &[Letter] {
        const LONGEST_WORD: usize = 40;
        &self.letters[start.max(end.saturating_sub(LONGEST_WORD))..end]
    }
}

/// The web and email addresses in a run, which few treebanks have enough of to learn from.
fn links_in(run: &str) -> Vec<Range<usize>> {
    let links = LinkFinder::new().url_can_be_iri(false).links(run);
    links.map(|link| link.start()..link.end()).collect()
}
