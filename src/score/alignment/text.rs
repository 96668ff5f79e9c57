//! A treebank as one run of characters, in which each sentence, token and word has a span.

use super::Mismatch;
use crate::support::error::Error;
use crate::support::unicode::{composed, decomposed};
use crate::treebank::{Sentence, TokenWords, Treebank, Word};

/// How many tokens of each file an error quotes, and how many characters of them at most.
const QUOTED_TOKENS: usize = 4;
const QUOTED_CHARACTERS: usize = 40;

/// A stretch of the text. It is never empty, and `end` is just beyond it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::score) struct Span {
    pub(in crate::score) start: usize,
    pub(in crate::score) end: usize,
}

pub(in crate::score) struct PlacedWord<'a> {
    pub(in crate::score) word: &'a Word,
    pub(super) sentence: &'a Sentence,
    pub(in crate::score) sentence_index: usize,
    /// That of its token, which the words of a multiword token share.
    pub(super) span: Span,
    pub(super) is_in_multiword: bool,
}

#[derive(Default)]
pub(in crate::score) struct Text<'a> {
    characters: Vec<char>,
    pub(in crate::score) sentences: Vec<Span>,
    pub(in crate::score) tokens: Vec<Span>,
    pub(in crate::score) words: Vec<PlacedWord<'a>>,
}

/// Without spaces, and in NFD, which unlike NFC does not depend on where a token ends.
fn characters_of(form: &str) -> impl Iterator<Item = char> {
    let form = if form.trim().is_empty() { "_" } else { form };
    decomposed(form).filter(|character| !character.is_whitespace())
}

/// A sentence's part of the text.
pub(in crate::score) fn characters(sentence: &Sentence) -> Vec<char> {
    sentence.token_words().flat_map(|token| characters_of(token.form())).collect()
}

impl<'a> Text<'a> {
    pub(in crate::score) fn by_characters(treebank: &'a Treebank) -> Self {
        Self::new(treebank, |token, text| text.extend(characters_of(token.form())))
    }

    /// As if every word were the same one character, for files whose forms cannot be trusted.
    pub(super) fn by_words(treebank: &'a Treebank) -> Self {
        Self::new(treebank, |token, text| text.extend(token.words.iter().map(|_| '_')))
    }

    fn new(treebank: &'a Treebank, write: impl Fn(&TokenWords, &mut Vec<char>)) -> Self {
        let mut text = Self::default();
        for (sentence_index, sentence) in treebank.sentences().iter().enumerate() {
            let sentence_start = text.characters.len();
            for token in sentence.token_words() {
                let start = text.characters.len();
                write(&token, &mut text.characters);
                let span = Span { start, end: text.characters.len() };
                text.tokens.push(span);
                text.words.extend(token.words.iter().map(|word| PlacedWord {
                    word,
                    sentence,
                    sentence_index,
                    span,
                    is_in_multiword: token.multiword.is_some(),
                }));
            }
            text.sentences.push(Span { start: sentence_start, end: text.characters.len() });
        }
        text
    }

    /// The index of a word's head, unless that is blank or the root.
    pub(in crate::score) fn head_of(&self, index: usize) -> Option<usize> {
        let word = self.words[index].word;
        word.head().filter(|&head| head > 0).map(|head| index + head - word.id())
    }

    /// The index of the sentence that holds a character.
    pub(in crate::score) fn sentence_at(&self, offset: usize) -> usize {
        self.sentences.partition_point(|span| span.end <= offset)
    }

    pub(in crate::score) fn is_same_as(&self, other: &Self) -> bool {
        self.characters == other.characters
    }

    /// Where a system's text departs from this gold one, if it does.
    pub(super) fn first_mismatch(&self, system: &Self) -> Option<Mismatch> {
        let pairs = self.characters.iter().zip(&system.characters);
        let offset = pairs.take_while(|(gold, system)| gold == system).count();
        let error = match (self.word_at(offset), system.word_at(offset)) {
            (None, None) => return None,
            (Some(next), None) => system.ends_before(next),
            (None, Some(next)) => self.ends_before(next),
            (Some(expected), Some(found)) => found.error(format!(
                "sentence {} has other text than {}: '{}' here, but '{}' there",
                found.sentence_index + 1,
                expected.place(),
                system.quote(offset),
                self.quote(offset),
            )),
        };
        Some(Mismatch { sentence: self.sentence_at(offset), error })
    }

    fn word_at(&self, offset: usize) -> Option<&PlacedWord<'a>> {
        self.words.get(self.words.partition_point(|word| word.span.end <= offset))
    }

    fn ends_before(&self, next: &PlacedWord) -> Error {
        let Some(last) = self.words.last() else {
            let other = next.sentence.file();
            return Error::Data(format!("the file to compare with {other} has no sentences"));
        };
        let (count, place) = (self.sentences.len(), next.place());
        last.error(format!("the file ends after sentence {count}, but the text goes on at {place}"))
    }

    /// A few tokens, from the one that holds a character.
    fn quote(&self, offset: usize) -> String {
        let tokens = &self.tokens[self.tokens.partition_point(|span| span.end <= offset)..];
        let form = |span: &Span| String::from_iter(&self.characters[span.start..span.end]);
        let forms = Vec::from_iter(tokens.iter().take(QUOTED_TOKENS).map(form)).join(" ");
        composed(&forms).chars().filter(|it| !it.is_control()).take(QUOTED_CHARACTERS).collect()
    }
}

impl PlacedWord<'_> {
    pub(super) fn error(&self, cause: String) -> Error {
        self.sentence.error_at(self.word, cause)
    }

    pub(in crate::score) fn place(&self) -> String {
        self.sentence.place_of(self.word)
    }
}
