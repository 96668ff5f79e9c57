//! Checks the lines of one sentence as they come.

use std::sync::Arc;

use super::Content;
use super::diagnostic::{Diagnostic, Line, quote};
use super::layout::Layout;
use super::limits::{LONGEST_LINE, LONGEST_SENTENCE, MEGABYTE};
use super::remarks::Remarks;
use super::sentence::{OtherLine, Sentence};
use super::values::{is_annotated, number, spreadsheet_hint, tidied};
use super::word::{Column, Word};
use crate::support::heads::word_in_cycle;
use crate::support::unicode::composed;

pub(super) const SPLIT_HINT: &str = ": does a blank line split the sentence?";

/// Builds one sentence after another, in the same space.
pub(super) struct SentenceBuilder<'a> {
    file: Arc<str>,
    content: Content,
    words: Vec<Word>,
    /// Blank heads are 0 here, as is the first entry, which stands for the root.
    heads: Vec<u32>,
    other_lines: Vec<OtherLine>,
    progress: Progress<'a>,
}

#[derive(Default)]
struct Progress<'a> {
    /// The latest multiword token, and its first and last word.
    range: Option<(Line<'a>, usize, usize)>,
    empty_nodes_since_word: usize,
    /// The latest line that is not a comment.
    last_line: Option<Line<'a>>,
    /// Only the first error is told: the later ones usually follow from it.
    error: Option<Diagnostic>,
}

impl<'a> SentenceBuilder<'a> {
    pub(super) fn new(file: Arc<str>, content: Content) -> Self {
        Self {
            file,
            content,
            words: Vec::new(),
            heads: vec![0],
            other_lines: Vec::new(),
            progress: Progress::default(),
        }
    }

    /// Whether a sentence has begun, with more than comments.
    pub(super) fn is_open(&self) -> bool {
        self.progress.last_line.is_some()
    }

    pub(super) fn read_comment(&mut self, line: Line) {
        self.attempt(line, |builder| {
            builder.keep(line.text);
            Ok(())
        });
    }

    /// Takes a word, a multiword token or an empty node.
    pub(super) fn read(&mut self, line: Line<'a>, layout: &Layout, remarks: &mut Remarks) {
        self.progress.last_line = Some(line);
        self.attempt(line, |builder| {
            let row = layout.row(line, builder.words.len() + 1)?;
            builder.read_row(line, tidied(row, remarks)?, remarks)
        });
    }

    /// Ends the sentence, and is ready for the next.
    pub(super) fn finish(&mut self, remarks: &mut Remarks) -> Result<Sentence, Diagnostic> {
        let progress = std::mem::take(&mut self.progress);
        let verdict = self.check_whole(progress, remarks);
        self.heads.truncate(1);
        let (words, other_lines) = (moved(&mut self.words), moved(&mut self.other_lines));
        verdict.map(|()| Sentence { file: self.file.clone(), words, other_lines })
    }

    fn attempt(&mut self, line: Line, step: impl FnOnce(&mut Self) -> Result<(), String>) {
        if self.progress.error.is_some() {
            return;
        }
        let outcome = if line.text.len() > LONGEST_LINE {
            Err(format!("a line may hold {} MB at most", LONGEST_LINE / MEGABYTE))
        } else {
            step(self)
        };
        if let Err(cause) = outcome {
            self.progress.error = Some(line.error(cause + spreadsheet_hint(line.text)));
        }
    }

    /// Keeps a line that is not a word.
    fn keep(&mut self, text: &str) {
        self.other_lines.push(OtherLine { words_before: self.words.len(), text: text.into() });
    }

    fn read_row(&mut self, line: Line<'a>, row: Word, remarks: &mut Remarks) -> Result<(), String> {
        if composed(row.form_and_lemma()) != row.form_and_lemma() {
            remarks.warn(
                line,
                "a word is not in Unicode's NFC: it is kept, and matched as if it were",
            );
        }
        let id = row.column_at(0);
        if let Some(id) = number(id) {
            return self.read_word(id, row);
        }
        let numbers = |mark| id.split_once(mark).and_then(|(a, b)| number(a).zip(number(b)));
        if let Some((first, last)) = numbers('-') {
            self.read_range(line, first, last)?;
            if first == last {
                remarks.warn(line, "a range of one word is no multiword token: delete the line");
            }
            if is_annotated(&row) {
                remarks
                    .warn(line, "a multiword token has annotation of its own, which is not used");
            }
        } else if let Some((word, node)) = numbers('.') {
            self.read_empty_node(word, node)?;
            if self.progress.range.is_some_and(|(_, first, _)| first > word) {
                remarks.warn(line, "an empty node stands between a range and its first word");
            }
        } else {
            return Err(format!("ID must look like 3, 3-4 or 3.1, but is '{}'", quote(id)));
        }
        self.keep(row.text());
        Ok(())
    }

    fn read_word(&mut self, id: usize, word: Word) -> Result<(), String> {
        let expected = self.words.len() + 1;
        if id != expected {
            let hint = match (id, expected) {
                (1, _) => ": is a blank line missing before it?",
                (_, 1) => SPLIT_HINT,
                _ => "",
            };
            return Err(format!("expected word {expected}, found word {id}{hint}"));
        }
        if id > LONGEST_SENTENCE {
            return Err(format!("a sentence may have {LONGEST_SENTENCE} words at most"));
        }
        let typed = word.column(Column::Head);
        // Empty cells at a row's end can hide that it has one too many.
        if typed == "_" && number(word.deprel()).is_some() && !self.content.ignores_heads() {
            return Err("HEAD is blank and DEPREL is a number: have the columns shifted?".into());
        }
        let is_excused = typed == "_" || self.content.ignores_heads();
        let Some(head) = number(typed).or(is_excused.then_some(0)) else {
            return Err(format!("HEAD must be a word's number, 0 or _, but is '{}'", quote(typed)));
        };
        self.progress.empty_nodes_since_word = 0;
        self.heads.push(head as u32);
        self.words.push(word);
        Ok(())
    }

    fn read_range(&mut self, line: Line<'a>, first: usize, last: usize) -> Result<(), String> {
        let next = self.words.len() + 1;
        if last < first {
            return Err(format!("the range {first}-{last} runs backwards"));
        }
        if let Some((earlier, ..)) = self.progress.range.filter(|&(.., end)| end >= first) {
            return Err(format!("the range overlaps the one on line {}", earlier.number));
        }
        if first != next {
            return Err(format!("the range starts at {first}, but the next word is {next}"));
        }
        self.progress.range = Some((line, first, last));
        Ok(())
    }

    fn read_empty_node(&mut self, word: usize, node: usize) -> Result<(), String> {
        self.progress.empty_nodes_since_word += 1;
        let (words, nodes) = (self.words.len(), self.progress.empty_nodes_since_word);
        if (word, node) != (words, nodes) {
            return Err(format!("expected empty node {words}.{nodes}, found {word}.{node}"));
        }
        Ok(())
    }

    fn check_whole(&mut self, progress: Progress, remarks: &mut Remarks) -> Result<(), Diagnostic> {
        if let Some(error) = progress.error {
            return Err(error);
        }
        let length = self.words.len();
        if let Some(line) = progress.last_line.filter(|_| length == 0) {
            return Err(line.error("the sentence has no words"));
        }
        if let Some((line, _, last)) = progress.range.filter(|&(.., last)| last > length) {
            return Err(
                line.error(format!("the range ends at {last}, but the last word is {length}"))
            );
        }
        if self.content.ignores_heads() {
            self.blank_bad_heads(remarks);
            return Ok(());
        }
        let line_of = |id: usize| self.words[id - 1].as_line();
        if let Some(id) = self.heads.iter().position(|&head| head as usize > length) {
            let head = self.heads[id];
            return Err(line_of(id).error(format!("HEAD is {head}, but the last word is {length}")));
        }
        match word_in_cycle(&self.heads) {
            Some(id) if self.content == Content::Output => {
                remarks.warn(line_of(id), "the heads form a cycle, and are taken as they are");
                Ok(())
            }
            Some(id) => {
                Err(line_of(id)
                    .error(format!("the heads form a cycle that leads back to word {id}")))
            }
            None => Ok(()),
        }
    }

    /// Even where heads are of no use, each must be blank or name a word, as all other code assumes.
    fn blank_bad_heads(&mut self, remarks: &mut Remarks) {
        let length = self.words.len();
        for word in &mut self.words {
            let head = word.column(Column::Head);
            if head != "_" && number(head).is_none_or(|head| head > length) {
                remarks
                    .warn(word.as_line(), "HEAD names no word of its sentence, and is read as _");
                *word = word.with(&[(Column::Head, "_")]);
            }
        }
    }
}

/// The items in a list of just their size. `space` keeps its room.
fn moved<T>(space: &mut Vec<T>) -> Vec<T> {
    let mut items = Vec::with_capacity(space.len());
    items.append(space);
    items
}
