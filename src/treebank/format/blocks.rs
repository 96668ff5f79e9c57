//! Text in blocks of whole lines.
//!
//! A file's layout is judged a block at a time. The text alone decides where a block ends, so a
//! file is read alike whether it comes whole or in pieces.

use super::diagnostic::Line;
use crate::treebank::limits::{LONGEST_LINE, MEGABYTE};

/// In bytes. A block ends with the line that goes past this.
const BLOCK: usize = MEGABYTE;

/// Some lines of a file, with `\n` between them.
pub(super) struct Text {
    pub(super) content: String,
    pub(super) lines_before: usize,
}

impl Text {
    pub(super) fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        let (mut rest, mut number) = (&*self.content, self.lines_before);
        std::iter::from_fn(move || {
            if rest.is_empty() {
                return None;
            }
            let end = memchr::memchr(b'\n', rest.as_bytes()).unwrap_or(rest.len());
            let text = &rest[..end];
            (rest, number) = (rest.get(end + 1..).unwrap_or(""), number + 1);
            Some(Line { number, text })
        })
    }

    /// The lines that are neither blank nor comments, trimmed.
    pub(super) fn token_lines(&self) -> impl Iterator<Item = &str> {
        let texts = self.lines().map(|line| line.text.trim());
        texts.filter(|text| !text.is_empty() && !text.starts_with('#'))
    }
}

/// Cuts a file's text into blocks as it comes.
#[derive(Default)]
pub(super) struct Blocks {
    /// What is not yet in a block.
    pub(super) text: String,
    lines_before: usize,
    /// Whether the last block ended inside a line that is too long, the rest of which is dropped.
    is_inside_line: bool,
}

impl Blocks {
    /// The next block, if all of it has come. `is_all` says that no more text will.
    pub(super) fn next(&mut self, is_all: bool) -> Option<Text> {
        if self.is_inside_line {
            let line_end = self.text.find('\n');
            self.text.drain(..line_end.map_or(self.text.len(), |end| end + 1));
            self.is_inside_line = line_end.is_none();
        }
        let end = block_end(&self.text, is_all)?;
        let rest = self.text.split_off(end);
        let mut content = std::mem::replace(&mut self.text, rest);
        if !content.ends_with('\n') && !self.text.is_empty() {
            // With this, no trimming can make the line short enough to be read.
            content.push_str("…\n");
            self.is_inside_line = true;
        }
        let lines_before = self.lines_before;
        self.lines_before += memchr::memchr_iter(b'\n', content.as_bytes()).count();
        Some(Text { content, lines_before })
    }
}

fn block_end(text: &str, is_all: bool) -> Option<usize> {
    let most = BLOCK + LONGEST_LINE + 1;
    let last_line = text.as_bytes().get(BLOCK..text.len().min(most)).unwrap_or_default();
    match memchr::memchr(b'\n', last_line) {
        Some(end) => Some(BLOCK + end + 1),
        None if text.len() > most => (0..=most).rfind(|&end| text.is_char_boundary(end)),
        None => (is_all && !text.is_empty()).then_some(text.len()),
    }
}
