//! Checks the lines of one sentence as they come.

use std::sync::Arc;

use super::cells::{is_annotated, number, spreadsheet_hint, tidied};
use super::content::Content;
use super::diagnostic::{Diagnostic, Line, OwnedLine, quote};
use super::layout::Layout;
use super::report::{Diagnostics, SPLIT_HINT};
use crate::support::heads::word_in_cycle;
use crate::support::unicode::composed;
use crate::treebank::comment::Comment;
use crate::treebank::limits::{LONGEST_SENTENCE, check_line_length};
use crate::treebank::row::{Column, Row};
use crate::treebank::sentence::{OtherLine, Sentence};
use crate::treebank::word::{EmptyNode, MultiwordToken, Word};

/// Builds one sentence after another, in the same space.
pub(super) struct SentenceBuilder {
    file: Arc<str>,
    content: Content,
    words: Vec<Word>,
    /// Blank heads are 0 here, as is the first entry, which stands for the root.
    heads: Vec<u32>,
    other_lines: Vec<(usize, OtherLine)>,
    progress: Progress,
}

#[derive(Default)]
struct Progress {
    /// The latest multiword token, and its first and last word.
    range: Option<(OwnedLine, usize, usize)>,
    empty_nodes_since_word: usize,
    /// The latest line that is not a comment, up to the first word.
    last_line: Option<OwnedLine>,
    /// Only the first error is told: the later ones usually follow from it.
    error: Option<Diagnostic>,
}

impl SentenceBuilder {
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
            builder.keep(OtherLine::Comment(Comment { line: line.text.into() }));
            Ok(())
        });
    }

    /// Takes a word, a multiword token or an empty node.
    pub(super) fn read(&mut self, line: Line, layout: &Layout, diagnostics: &mut Diagnostics) {
        if self.words.is_empty() {
            self.progress.last_line = Some(line.into());
        }
        self.attempt(line, |builder| {
            let row = layout.row(line, builder.words.len() + 1)?;
            builder.read_row(line, tidied(row, diagnostics)?, diagnostics)
        });
    }

    /// Ends the sentence, and is ready for the next.
    pub(super) fn finish(&mut self, diagnostics: &mut Diagnostics) -> Result<Sentence, Diagnostic> {
        let progress = std::mem::take(&mut self.progress);
        let checked = self.check_whole(progress, diagnostics);
        self.heads.truncate(1);
        let (words, other_lines) = (moved(&mut self.words), moved(&mut self.other_lines));
        checked.map(|()| Sentence { file: self.file.clone(), words, other_lines })
    }

    fn attempt(&mut self, line: Line, step: impl FnOnce(&mut Self) -> Result<(), String>) {
        if self.progress.error.is_some() {
            return;
        }
        if let Err(cause) = check_line_length(line.text.len()).and_then(|()| step(self)) {
            self.progress.error = Some(line.error(cause + spreadsheet_hint(line.text)));
        }
    }

    /// Keeps a line that is not a word.
    fn keep(&mut self, line: OtherLine) {
        self.other_lines.push((self.words.len(), line));
    }

    fn read_row(
        &mut self,
        line: Line,
        row: Row,
        diagnostics: &mut Diagnostics,
    ) -> Result<(), String> {
        if composed(row.form_and_lemma()) != row.form_and_lemma() {
            diagnostics.warn(
                line,
                "a word is not in Unicode's NFC: it is kept, and matched as if it were",
            );
        }
        let id = row.get(Column::Id);
        if let Some(id) = number(id) {
            let mut word = Word { row };
            if self.content.is_gold() && word.forget_guesses() {
                diagnostics.warn(line, "a parser's guess that nobody has approved is read as _");
            }
            return self.read_word(id, word);
        }
        let numbers = |mark| id.split_once(mark).and_then(|(a, b)| number(a).zip(number(b)));
        if let Some((first, last)) = numbers('-') {
            self.read_range(line, first, last)?;
            if first == last {
                diagnostics
                    .warn(line, "a range of one word is no multiword token: delete the line");
            }
            if is_annotated(&row) {
                diagnostics
                    .warn(line, "a multiword token has annotation of its own, which is not used");
            }
            self.keep(OtherLine::MultiwordToken(MultiwordToken { row }));
        } else if let Some((word, node)) = numbers('.') {
            self.read_empty_node(word, node)?;
            if self.progress.range.as_ref().is_some_and(|&(_, first, _)| first > word) {
                diagnostics.warn(line, "an empty node stands between a range and its first word");
            }
            self.keep(OtherLine::EmptyNode(EmptyNode { row }));
        } else {
            return Err(format!("ID must look like 3, 3-4 or 3.1, but is '{}'", quote(id)));
        }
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

    fn read_range(&mut self, line: Line, first: usize, last: usize) -> Result<(), String> {
        let next = self.words.len() + 1;
        if last < first {
            return Err(format!("the range {first}-{last} runs backwards"));
        }
        if let Some((earlier, ..)) = self.progress.range.as_ref().filter(|&&(.., end)| end >= first)
        {
            return Err(format!("the range overlaps the one on line {}", earlier.number));
        }
        if first != next {
            return Err(format!("the range starts at {first}, but the next word is {next}"));
        }
        self.progress.range = Some((line.into(), first, last));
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

    fn check_whole(
        &mut self,
        progress: Progress,
        diagnostics: &mut Diagnostics,
    ) -> Result<(), Diagnostic> {
        if let Some(error) = progress.error {
            return Err(error);
        }
        let length = self.words.len();
        if let Some(line) = progress.last_line.filter(|_| length == 0) {
            return Err(line.as_line().error("the sentence has no words"));
        }
        if let Some((line, _, last)) = progress.range.filter(|&(.., last)| last > length) {
            return Err(line
                .as_line()
                .error(format!("the range ends at {last}, but the last word is {length}")));
        }
        if self.content.ignores_heads() {
            self.blank_bad_heads(diagnostics);
            return Ok(());
        }
        let line_of = |id: usize| self.words[id - 1].row.as_line();
        if let Some(id) = self.heads.iter().position(|&head| head as usize > length) {
            let head = self.heads[id];
            return Err(line_of(id).error(format!("HEAD is {head}, but the last word is {length}")));
        }
        match word_in_cycle(&self.heads) {
            Some(_) if self.content == Content::Unfinished => Ok(()),
            Some(id) if self.content == Content::Output => {
                diagnostics.warn(line_of(id), "the heads form a cycle, and are taken as they are");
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
    fn blank_bad_heads(&mut self, diagnostics: &mut Diagnostics) {
        let length = self.words.len();
        for word in &mut self.words {
            let head = word.column(Column::Head);
            if head != "_" && number(head).is_none_or(|head| head > length) {
                diagnostics.warn(
                    word.row.as_line(),
                    "HEAD names no word of its sentence, and is read as _",
                );
                word.set(Column::Head, "_");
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
