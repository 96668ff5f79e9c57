//! A text as the classifiers see it: folded letters, and the places where a token may end.

use std::ops::Range;

use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};
use unicode_script::UnicodeScript;
use unicode_segmentation::UnicodeSegmentation;

use crate::support::hash::{IntMap, hash_chars};
use crate::support::links::links_in;
use crate::support::unicode::{composed, is_invisible, lower_case, plain_punctuation};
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
}

/// One character, or a whole run of white space.
#[derive(Clone, Copy, Debug)]
pub(super) struct Character {
    /// In lower case, with `0` for any digit, and plain quotes for typographic ones.
    pub(super) folded: char,
    pub(super) class: Class,
    /// A caseless letter's script, the class of another letter or a digit, or else the character.
    pub(super) shape: u32,
}

impl Character {
    const SPACE: Self = Self { folded: ' ', class: Class::Space, shape: ' ' as u32 };
    /// Stands for invisible characters between spaces, which have no token to go with.
    const INVISIBLE: Self = Self { folded: '\0', class: Class::Symbol, shape: 0 };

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

    /// Whether both are letters, or both digits.
    pub(super) fn goes_with(self, next: Self) -> bool {
        self.class.is_letter() && next.class.is_letter()
            || [self.class, next.class] == [Class::Digit; 2]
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
    letters: Vec<Character>,
    pub(super) pieces: Vec<Piece>,
}

/// What stands between a grapheme and the one before it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    BetweenUnicodeWords,
    InUnicodeWord,
    InLink,
}

impl<'a> Text<'a> {
    /// A piece starts at every grapheme, except within a link, and between two letters or two digits
    /// that Unicode keeps in one word, unless `may_split` them.
    pub(super) fn new(typed: &'a str, may_split: impl Fn(Character, Character) -> bool) -> Self {
        let mut text = Self { typed, letters: Vec::with_capacity(typed.len()), pieces: Vec::new() };
        let (mut start, mut seen) = (0, IntMap::default());
        // Unicode's tables are slow to search, and a text has few different characters.
        let mut letter = |typed: char| match typed {
            ..='\x7f' => Some(Character::new(typed)),
            _ => *seen
                .entry(typed.into())
                .or_insert_with(|| (!is_invisible(typed)).then(|| Character::new(typed))),
        };
        for part in typed.split_inclusive(is_space) {
            let run = part.trim_end_matches(is_space);
            if !run.is_empty() {
                text.letters.push(Character::SPACE);
                let (first, hidden) =
                    (text.letters.len(), run.len() - run.trim_start_matches(is_invisible).len());
                // Invisible characters go with the piece before them, or else with the run's first.
                let span = Span { bytes: start..start + hidden, letters: first..first };
                text.pieces.push(Piece { span, starts_unicode_word: true });
                for_each_grapheme(&run[hidden..], |at, grapheme, place| {
                    let first = text.letters.len();
                    text.letters.extend(composed(grapheme).chars().filter_map(&mut letter));
                    let bytes = start + hidden + at..start + hidden + at + grapheme.len();
                    text.add_grapheme(bytes, first, place, &may_split);
                });
                if hidden == run.len() {
                    text.letters.push(Character::INVISIBLE);
                    text.pieces.last_mut().expect("it was just added").span.letters.end += 1;
                }
            }
            start += part.len();
        }
        text
    }

    /// Puts the grapheme at these bytes, whose letters are those from `first` on, into a piece.
    #[inline]
    fn add_grapheme(
        &mut self,
        bytes: Range<usize>,
        first: usize,
        place: Place,
        may_split: impl Fn(Character, Character) -> bool,
    ) {
        let before = self.letters[first - 1];
        let starts_piece = self.letters.get(first).is_some_and(|&after| match place {
            _ if before.class == Class::Space => false, // Its piece has begun.
            Place::BetweenUnicodeWords => true,
            Place::InUnicodeWord => !before.goes_with(after) || may_split(before, after),
            Place::InLink => false,
        });
        let span = Span { bytes, letters: first..self.letters.len() };
        match self.pieces.last_mut() {
            Some(last) if !starts_piece => last.span.extend_over(&span),
            _ => self
                .pieces
                .push(Piece { span, starts_unicode_word: place == Place::BetweenUnicodeWords }),
        }
    }

    /// The letter at an offset from a position. Beyond the text there are spaces.
    #[inline]
    pub(super) fn letter(&self, position: usize, offset: isize) -> Character {
        self.letters.get(position.wrapping_add_signed(offset)).copied().unwrap_or(Character::SPACE)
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

    fn last_of(&self, Range { start, end }: Range<usize>) -> &[Character] {
        const LONGEST_WORD: usize = 40;
        &self.letters[start.max(end.saturating_sub(LONGEST_WORD))..end]
    }
}

/// Visits the graphemes of a run without white space, each with its offset.
#[inline(never)]
fn for_each_grapheme(run: &str, mut visit: impl FnMut(usize, &str, Place)) {
    // Most runs are plain words, which need none of Unicode's tables.
    if run.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        let place = |at| if at == 0 { Place::BetweenUnicodeWords } else { Place::InUnicodeWord };
        return (0..run.len()).for_each(|at| visit(at, &run[at..=at], place(at)));
    }
    let mut word_starts = run.split_word_bound_indices().map(|(at, _)| at).peekable();
    let mut links = links_in(run).into_iter().peekable();
    for (at, grapheme) in run.grapheme_indices(true) {
        while word_starts.next_if(|&start| start < at).is_some() {}
        while links.next_if(|link| link.end <= at).is_some() {}
        let place = if links.peek().is_some_and(|link| link.start < at) {
            Place::InLink
        } else if word_starts.peek() == Some(&at) {
            Place::BetweenUnicodeWords
        } else {
            Place::InUnicodeWord
        };
        visit(at, grapheme, place);
    }
}
