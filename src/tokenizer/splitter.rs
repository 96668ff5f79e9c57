//! Splitting a text as it arrives, in bounded memory.
//!
//! The tokenizer sees a paragraph or a line at a time, and of a longer one a window. Where these
//! begin depends on the text alone, so the sentences are the same however the text arrives.

use serde::{Deserialize, Serialize};

use super::model::{Found, Tokenizer};
use crate::support::names::spelled_by_serde;
use crate::treebank::{LONGEST_SENTENCE, Sentence, is_space};

/// In bytes. No sentence is longer.
const WINDOW: usize = 1 << 16;

/// What is decided so near a window's end is decided again in the next, which sees what follows.
const MARGIN: usize = 1 << 10;

/// What the line breaks of a plain text mean. In both, a blank line ends a paragraph.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum TextLayout {
    /// A line break is a space like any other, and the model finds the sentences.
    #[default]
    Running,
    /// Each line is one sentence.
    Lines,
}

spelled_by_serde!(TextLayout);

/// Takes a text in parts, and gives each sentence as soon as it is settled.
#[derive(Clone, Debug)]
pub(crate) struct Splitter {
    layout: TextLayout,
    /// What is not yet in a sentence.
    pending: String,
    /// Whether the last part ended in `\r`, to which a `\n` would belong.
    is_after_return: bool,
    /// Those since the last sentence. Two start a paragraph.
    line_breaks: usize,
    sentences: usize,
}

impl Splitter {
    pub(crate) fn new(layout: TextLayout) -> Self {
        Self {
            layout,
            pending: String::new(),
            is_after_return: false,
            line_breaks: 2,
            sentences: 0,
        }
    }

    /// Reads on. Every kind of line end counts as `\n`.
    pub(crate) fn push(&mut self, tokenizer: &Tokenizer, text: &str) -> Vec<Sentence> {
        let new = text.strip_prefix('\n').filter(|_| self.is_after_return).unwrap_or(text);
        self.pending += &new.replace("\r\n", "\n").replace('\r', "\n");
        self.is_after_return = text.ends_with('\r') || self.is_after_return && text.is_empty();
        self.split_pending(tokenizer, false)
    }

    /// Ends a text. The sentences of another are numbered on from here.
    pub(crate) fn finish(&mut self, tokenizer: &Tokenizer) -> Vec<Sentence> {
        let sentences = self.split_pending(tokenizer, true);
        *self = Self { sentences: self.sentences, ..Self::new(self.layout) };
        sentences
    }

    fn split_pending(&mut self, tokenizer: &Tokenizer, is_all: bool) -> Vec<Sentence> {
        let (pending, mut sentences) = (std::mem::take(&mut self.pending), Vec::new());
        let mut rest = &pending[..];
        loop {
            let (spaces, text) =
                rest.split_at(rest.find(|letter| !is_space(letter)).unwrap_or(rest.len()));
            self.line_breaks = (self.line_breaks + spaces.matches('\n').count()).min(2);
            rest = text;
            let Some(used) = self.split_next(tokenizer, rest, is_all, &mut sentences) else {
                break;
            };
            rest = &rest[used..];
        }
        self.pending = rest.to_owned();
        sentences
    }

    /// Splits the first paragraph, line or window of a text, unless more must come first. Returns
    /// how many bytes went into sentences.
    fn split_next(
        &mut self,
        tokenizer: &Tokenizer,
        text: &str,
        is_all: bool,
        sentences: &mut Vec<Sentence>,
    ) -> Option<usize> {
        let (mut used, end) = self.next_part(text, is_all)?;
        let mut tokens = tokenizer.split(&text[..used], self.layout == TextLayout::Lines);
        end_long_sentences(&mut tokens);
        let last = tokens.len() - 1;
        match end {
            End::Paragraph => {}
            End::Window if tokens[last].token.spaces_after.len() >= MARGIN => {}
            End::Window if last > 0 => {
                let is_settled =
                    |found: &Found| found.starts_sentence && found.start + MARGIN < used;
                let kept = tokens.iter().rposition(is_settled).filter(|&at| at > 0).unwrap_or(last);
                used = tokens[kept].start;
                tokens.truncate(kept);
            }
            // One token fills the window, and goes on in the next.
            End::Window if !text[used..].starts_with(is_space) => {}
            // The white space at the end of a line or of the text is not recorded.
            End::Window | End::LineOrText => tokens[last].token.spaces_after = " ",
        }

        for found in tokens.chunk_by(|_, next| !next.starts_sentence) {
            self.sentences += 1;
            let starts_paragraph = std::mem::take(&mut self.line_breaks) == 2;
            let tokens = found.iter().map(|found| &found.token);
            sentences.push(Sentence::of_tokens(self.sentences, starts_paragraph, tokens));
        }
        self.line_breaks = if end == End::Paragraph { 2 } else { 0 };
        Some(used)
    }

    /// The length of a text's first part, and what ends that, unless more must come first.
    fn next_part(&self, text: &str, is_all: bool) -> Option<(usize, End)> {
        let window_end = (1..=text.len().min(WINDOW)).rfind(|&at| text.is_char_boundary(at))?;
        let window = &text[..window_end];
        let own_end = match self.layout {
            TextLayout::Running => start_of_next_paragraph(window).map(|at| (at, End::Paragraph)),
            TextLayout::Lines => window.find('\n').map(|at| (at, End::LineOrText)),
        };
        let is_cut = text.len() > WINDOW;
        own_end
            .or(is_cut.then_some((window_end, End::Window)))
            .or(is_all.then_some((text.len(), End::LineOrText)))
    }
}

/// What ends a part of the text.
#[derive(Clone, Copy, PartialEq, Eq)]
enum End {
    Paragraph,
    LineOrText,
    Window,
}

/// The first character after a blank line that is not white space.
fn start_of_next_paragraph(text: &str) -> Option<usize> {
    let mut from = 0;
    loop {
        let line_end = from + text[from..].find('\n')?;
        from = line_end + text[line_end..].find(|letter| !is_space(letter))?;
        if text[line_end + 1..from].contains('\n') {
            return Some(from);
        }
    }
}

/// Starts a sentence wherever one would otherwise have too many words.
fn end_long_sentences(tokens: &mut [Found]) {
    let mut words = 0;
    for Found { token, starts_sentence, .. } in tokens {
        *starts_sentence |= words + token.word_count() > LONGEST_SENTENCE;
        words = token.word_count() + if *starts_sentence { 0 } else { words };
    }
}
