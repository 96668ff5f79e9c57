//! Checks the lines of one sentence as they come.

use std::sync::Arc;

use super::diagnostic::{Diagnostic, Line};
use super::sentence::{OtherLine, Sentence};
use super::word::{COLUMNS, Column, Word};
use crate::decode::word_in_cycle;

/// Parsing takes time and memory that grow with the square of this.
pub(super) const LONGEST_SENTENCE: usize = 2_000;

const COLUMN_NAMES: [&str; COLUMNS] =
    ["ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC"];

pub(super) struct SentenceBuilder<'a> {
    sentence: Sentence,
    /// The latest multiword token, and the last word that it covers.
    range: Option<(Line<'a>, usize)>,
    empty_nodes_since_word: usize,
    last_line: Line<'a>,
    /// Only the first error is told: the later ones usually follow from it.
    error: Option<Diagnostic>,
}

impl<'a> SentenceBuilder<'a> {
    pub(super) fn new(file: Arc<str>) -> Self {
        Self {
            sentence: Sentence { file, words: Vec::new(), other_lines: Vec::new() },
            range: None,
            empty_nodes_since_word: 0,
            last_line: Line { number: 0, text: "" },
            error: None,
        }
    }

    /// Keeps a line that is not a word.
    pub(super) fn keep(&mut self, line: Line<'a>) {
        let words_before = self.sentence.words.len();
        self.sentence.other_lines.push(OtherLine { words_before, text: line.text.into() });
    }

    /// Takes a word, a multiword token or an empty node.
    #[inline(never)]
    pub(super) fn read(&mut self, line: Line<'a>) {
        self.last_line = line;
        if self.error.is_none() {
            self.error = self.try_read(line).err().map(|cause| line.error(cause));
        }
    }

    pub(super) fn finish(self) -> Result<Sentence, Diagnostic> {
        if let Some(error) = self.error {
            return Err(error);
        }
        let length = self.sentence.words.len();
        if length == 0 {
            return Err(self.last_line.error("the sentence has no words"));
        }
        if let Some((line, last)) = self.range.filter(|&(_, last)| last > length) {
            let cause = format!("the range ends at {last}, but the last word is {length}");
            return Err(line.error(cause));
        }
        check_heads(&self.sentence.words).map(|()| self.sentence)
    }

    fn try_read(&mut self, line: Line<'a>) -> Result<(), String> {
        let columns = split_columns(line.text)?;
        let id = columns[0];
        if let Some((first, last)) = id.split_once('-') {
            self.read_range(line, id_number(first, id)?, id_number(last, id)?)
        } else if let Some((word, node)) = id.split_once('.') {
            self.read_empty_node(line, id_number(word, id)?, id_number(node, id)?)
        } else {
            self.read_word(line, id_number(id, id)?, &columns)
        }
    }

    fn read_word(
        &mut self,
        line: Line,
        id: usize,
        columns: &[&str; COLUMNS],
    ) -> Result<(), String> {
        let expected = self.sentence.words.len() + 1;
        if id != expected {
            let hint = if id == 1 { ": is a blank line missing before it?" } else { "" };
            return Err(format!("expected word {expected}, found word {id}{hint}"));
        }
        if id > LONGEST_SENTENCE {
            return Err(format!("a sentence may have {LONGEST_SENTENCE} words at most"));
        }
        let head = columns[Column::Head as usize];
        if head != "_" && number(head).is_none() {
            return Err(format!("HEAD must be a word's number, 0 or _, but is '{head}'"));
        }
        self.empty_nodes_since_word = 0;
        self.sentence.words.push(Word::new(columns, line.number));
        Ok(())
    }

    fn read_range(&mut self, line: Line<'a>, first: usize, last: usize) -> Result<(), String> {
        let next = self.sentence.words.len() + 1;
        if last < first {
            return Err(format!("the range {first}-{last} runs backwards"));
        }
        if let Some((earlier, _)) = self.range.filter(|&(_, end)| end >= first) {
            return Err(format!("the range overlaps the one on line {}", earlier.number));
        }
        if first != next {
            return Err(format!("the range starts at {first}, but the next word is {next}"));
        }
        self.range = Some((line, last));
        self.keep(line);
        Ok(())
    }

    fn read_empty_node(&mut self, line: Line<'a>, word: usize, node: usize) -> Result<(), String> {
        self.empty_nodes_since_word += 1;
        let (words, nodes) = (self.sentence.words.len(), self.empty_nodes_since_word);
        if (word, node) != (words, nodes) {
            return Err(format!("expected empty node {words}.{nodes}, found {word}.{node}"));
        }
        self.keep(line);
        Ok(())
    }
}

fn split_columns(text: &str) -> Result<[&str; COLUMNS], String> {
    let mut columns = [""; COLUMNS];
    let mut count = 0;
    let tabs = text.bytes().enumerate().filter(|&(_, byte)| byte == b'\t').map(|(place, _)| place);
    let mut start = 0;
    for end in tabs.chain([text.len()]) {
        if let Some(slot) = columns.get_mut(count) {
            *slot = &text[start..end];
        }
        (start, count) = (end + 1, count + 1);
    }
    if count != COLUMNS {
        return Err(format!("expected {COLUMNS} columns separated by tabs, found {count}"));
    }
    match columns.iter().position(|column| column.is_empty()) {
        Some(index) => Err(format!("{} is empty: write _ for no value", COLUMN_NAMES[index])),
        None => Ok(columns),
    }
}

/// A number in plain digits, without a sign or a leading zero.
fn number(text: &str) -> Option<usize> {
    let plain = text == "0" || !text.starts_with(['0', '+']);
    text.parse::<u32>().ok().filter(|_| plain).map(|value| value as usize)
}

fn id_number(part: &str, id: &str) -> Result<usize, String> {
    number(part).ok_or_else(|| format!("ID must look like 3, 3-4 or 3.1, but is '{id}'"))
}

fn check_heads(words: &[Word]) -> Result<(), Diagnostic> {
    let error = |word: &Word, cause| Line { number: word.line, text: word.text() }.error(cause);
    let mut heads = vec![0];
    for word in words {
        let (head, last) = (word.head().unwrap_or(0), words.len());
        if head > last {
            return Err(error(word, format!("HEAD is {head}, but the last word is {last}")));
        }
        heads.push(head as u32);
    }
    word_in_cycle(&heads).map_or(Ok(()), |id| {
        let cause = format!("the heads form a cycle that leads back to word {id}");
        Err(error(&words[id - 1], cause))
    })
}
