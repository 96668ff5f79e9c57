//! One sentence, and how it is written.

use std::fmt;
use std::sync::Arc;

use super::Word;
use crate::support::error::{Error, Result};
use crate::support::heads::word_in_cycle;

/// A sentence of one word or more. Displaying it writes CoNLL-U, closing blank line included.
#[derive(Clone, Debug)]
pub struct Sentence {
    pub(super) file: Arc<str>,
    pub(crate) words: Vec<Word>,
    pub(super) other_lines: Vec<OtherLine>,
}

/// A comment, a multiword token or an empty node: kept in place, never trained on or scored.
#[derive(Clone, Debug)]
pub(super) struct OtherLine {
    pub(super) words_before: usize,
    pub(super) text: Box<str>,
}

impl Sentence {
    /// The syntactic words, without multiword tokens and empty nodes.
    pub fn words(&self) -> &[Word] {
        &self.words
    }

    /// The `sent_id` comment's value, as UD 1 or UD 2 writes it.
    pub fn id(&self) -> Option<&str> {
        self.other_lines.iter().find_map(|line| {
            let rest = line.text.strip_prefix('#')?.trim_start().strip_prefix("sent_id")?;
            Some(rest.strip_prefix([' ', '='])?.trim_start_matches([' ', '=']).trim_end())
        })
    }

    /// The tree: each word's head, after a 0 that stands for the root itself.
    pub(crate) fn heads(&self, purpose: &str) -> Result<Vec<u32>> {
        self.proposed_heads(purpose)?;
        self.gold_heads(purpose)
    }

    /// Like [`Self::heads`], for a tree that may be unfinished. A word whose head is blank has its
    /// own position, which no parser ever predicts.
    pub(crate) fn gold_heads(&self, purpose: &str) -> Result<Vec<u32>> {
        let heads = |blank: fn(usize) -> usize| -> Vec<u32> {
            let heads = (1..).zip(&self.words).map(|(id, word)| word.head().unwrap_or(blank(id)));
            std::iter::once(0).chain(heads).map(|head| head as u32).collect()
        };
        if let Some(id) = word_in_cycle(&heads(|_| 0)) {
            let cause = format!("the heads form a cycle, but {purpose} needs trees");
            return Err(self.error_at(&self.words[id - 1], cause));
        }
        Ok(heads(|own| own))
    }

    /// Like [`Self::heads`], but of a parser's output, in which they may form cycles.
    pub(crate) fn proposed_heads(&self, purpose: &str) -> Result<Vec<u32>> {
        let heads = self.words.iter().map(|word| match word.head() {
            Some(head) => Ok(head as u32),
            None => Err(self.error_at(word, format!("HEAD is blank, but {purpose} needs trees"))),
        });
        std::iter::once(Ok(0)).chain(heads).collect()
    }

    /// A copy in which each word is replaced, given its position from 1.
    #[inline(never)]
    pub(crate) fn with_words(&self, mut replace: impl FnMut(usize, &Word) -> Word) -> Self {
        let words = (1..).zip(&self.words).map(|(position, word)| replace(position, word));
        Self {
            file: self.file.clone(),
            words: words.collect(),
            other_lines: self.other_lines.clone(),
        }
    }

    /// The sentence without its empty nodes.
    pub(crate) fn without_empty_nodes(mut self) -> Self {
        let is_empty_node = |line: &OtherLine| {
            !line.text.starts_with('#')
                && line.text.split('\t').next().is_some_and(|id| id.contains('.'))
        };
        self.other_lines.retain(|line| !is_empty_node(line));
        self
    }

    /// The number of its comments, multiword tokens and empty nodes.
    pub(crate) fn other_line_count(&self) -> usize {
        self.other_lines.len()
    }

    /// An error that points at one of this sentence's words.
    pub(crate) fn error_at(&self, word: &Word, cause: String) -> Error {
        word.as_line().error(cause).into_error(&self.file)
    }

    /// The name of the file that it was read from.
    pub(crate) fn file(&self) -> &str {
        &self.file
    }

    /// The file and line of one of this sentence's words.
    pub(crate) fn place_of(&self, word: &Word) -> String {
        format!("{}:{}", self.file, word.line)
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut others = self.other_lines.iter().peekable();
        for (position, word) in self.words.iter().enumerate() {
            while let Some(line) = others.next_if(|line| line.words_before == position) {
                writeln!(out, "{}", line.text)?;
            }
            out.write_str(word.text())?;
            out.write_str("\n")?;
        }
        others.try_for_each(|line| writeln!(out, "{}", line.text))?;
        writeln!(out)
    }
}
