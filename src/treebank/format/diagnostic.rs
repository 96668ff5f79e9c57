//! An error or a warning, and the line that it names.

use serde::Serialize;

use crate::support::error::Error;

/// A binary file is one endless line, so quotations stop here.
const LONGEST_QUOTATION: usize = 300;

/// How much a diagnostic matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Severity {
    /// The file is irregular, but all of it was read.
    Warning,
    /// The sentence cannot be read.
    Error,
}

/// A remark on one line of a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Diagnostic {
    /// The line's number, from 1.
    pub line: usize,
    /// Whether the sentence could still be read.
    pub severity: Severity,
    /// The cause.
    pub message: String,
    /// The line itself, shortened if very long.
    pub text: String,
}

impl Diagnostic {
    pub(in crate::treebank) fn into_error(self, file: &str) -> Error {
        Error::Line { file: file.to_owned(), line: self.line, cause: self.message, text: self.text }
    }
}

/// A line of a file, to be named in a diagnostic.
#[derive(Clone, Copy)]
pub(in crate::treebank) struct Line<'a> {
    pub(in crate::treebank) number: usize,
    pub(in crate::treebank) text: &'a str,
}

impl Line<'_> {
    /// Stands for the file in a remark on all of it.
    pub(super) const WHOLE_FILE: Self = Self { number: 1, text: "" };

    /// Without white space at its end. A comment keeps its spaces, which released treebanks have.
    pub(super) fn trimmed(self) -> Self {
        let is_comment = self.text.starts_with('#');
        let text = if is_comment { self.text.trim_end_matches('\t') } else { self.text.trim_end() };
        Self { text, ..self }
    }

    pub(in crate::treebank) fn error(self, message: impl Into<String>) -> Diagnostic {
        self.remark(Severity::Error, message.into())
    }

    pub(in crate::treebank) fn warning(self, message: impl Into<String>) -> Diagnostic {
        self.remark(Severity::Warning, message.into())
    }

    fn remark(self, severity: Severity, message: String) -> Diagnostic {
        Diagnostic { line: self.number, severity, message, text: quote(self.text) }
    }
}

/// A line that is kept for longer than its block.
#[derive(Default)]
pub(super) struct OwnedLine {
    pub(super) number: usize,
    pub(super) text: String,
}

impl OwnedLine {
    pub(super) fn as_line(&self) -> Line<'_> {
        Line { number: self.number, text: &self.text }
    }

    /// Becomes this line, in the same space.
    pub(super) fn set(&mut self, line: Line) {
        self.number = line.number;
        line.text.clone_into(&mut self.text);
    }
}

impl From<Line<'_>> for OwnedLine {
    fn from(line: Line) -> Self {
        Self { number: line.number, text: line.text.into() }
    }
}

/// The start of a user's text, safe to print.
pub(in crate::treebank) fn quote(text: &str) -> String {
    let printable = |letter: char| match letter {
        '\t' => letter,
        _ if letter.is_control() => char::REPLACEMENT_CHARACTER,
        _ => letter,
    };
    text.chars().take(LONGEST_QUOTATION).map(printable).collect()
}
