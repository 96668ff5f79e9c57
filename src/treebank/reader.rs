//! Bytes to lines, and lines to sentences.

use std::borrow::Cow;
use std::sync::Arc;

use super::diagnostic::{Diagnostic, Line};
use super::sentence::{OtherLine, Sentence};
use super::sentence_builder::SentenceBuilder;

/// Returns the sound sentences, and the diagnostics in order of line.
pub(super) fn read(name: &str, bytes: &[u8]) -> (Vec<Sentence>, Vec<Diagnostic>) {
    let text = match decode(bytes, "CoNLL-U") {
        Ok(text) => text,
        Err(diagnostic) => return (Vec::new(), vec![diagnostic]),
    };
    let mut reader = Reader { file: name.into(), ..Reader::default() };
    lines(&text).for_each(|line| reader.read_line(line));
    reader.finish()
}

/// The text of a file in the named format, or the first line that is not text.
pub(super) fn decode<'a>(bytes: &'a [u8], format: &str) -> Result<Cow<'a, str>, Diagnostic> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    let is_at_fault = |line: &Line| line.text.contains(char::REPLACEMENT_CHARACTER);
    if malformed && let Some(line) = lines(&text).find(is_at_fault) {
        let cause = format!("this is not UTF-8 text: save the file as {format} in UTF-8");
        return Err(line.error(cause));
    }
    Ok(text)
}

/// Lines without the byte order marks that `cat` leaves inside, or white space at their ends.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let lines = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    lines.zip(1..).map(|(text, number)| {
        let text = text.trim_start_matches('\u{feff}');
        // A comment keeps its trailing space, which released treebanks have.
        let is_comment = text.starts_with('#');
        let text = if is_comment { text.trim_end_matches('\t') } else { text.trim_end() };
        Line { number, text }
    })
}

#[derive(Default)]
struct Reader<'a> {
    file: Arc<str>,
    sentences: Vec<Sentence>,
    diagnostics: Vec<Diagnostic>,
    /// Comments that wait for their sentence.
    comments: Vec<Line<'a>>,
    open: Option<SentenceBuilder<'a>>,
}

impl<'a> Reader<'a> {
    fn read_line(&mut self, line: Line<'a>) {
        if line.text.is_empty() {
            self.close_sentence();
        } else if line.text.starts_with('#') {
            self.comments.push(line);
        } else {
            self.read_token_line(line);
        }
    }

    fn read_token_line(&mut self, line: Line<'a>) {
        if let (Some(_), Some(comment)) = (&self.open, self.comments.first()) {
            self.diagnostics.push(comment.warning("a comment stands inside a sentence"));
        }
        let sentence = self.open.get_or_insert_with(|| SentenceBuilder::new(self.file.clone()));
        self.comments.drain(..).for_each(|comment| sentence.keep(comment));
        sentence.read(line);
    }

    fn close_sentence(&mut self) {
        let Some(mut sentence) = self.open.take() else { return };
        if let Some(comment) = self.comments.first() {
            self.diagnostics.push(comment.warning("a comment follows the sentence's last word"));
        }
        self.comments.drain(..).for_each(|comment| sentence.keep(comment));
        match sentence.finish() {
            Ok(sentence) => self.sentences.push(sentence),
            Err(diagnostic) => self.diagnostics.push(diagnostic),
        }
    }

    fn finish(mut self) -> (Vec<Sentence>, Vec<Diagnostic>) {
        self.close_sentence();
        if let Some(comment) = self.comments.first() {
            self.diagnostics.push(comment.warning("no sentence follows this comment"));
        }
        if let Some(last) = self.sentences.last_mut() {
            let words_before = last.words.len();
            let kept = |line: &Line| OtherLine { words_before, text: line.text.into() };
            last.other_lines.extend(self.comments.iter().map(kept));
        }
        self.diagnostics.sort_by_key(|diagnostic| diagnostic.line);
        (self.sentences, self.diagnostics)
    }
}
