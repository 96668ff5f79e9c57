//! What the reader has to say about a file.

use serde::Serialize;

use super::Treebank;
use crate::support::error::{Error, Result};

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

/// The size of a file's sound part, and all remarks on the file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Report {
    /// The number of sentences without errors.
    pub sentences: usize,
    /// The number of words in them.
    pub words: usize,
    /// The number of sentences with an error, which lenient reading leaves out.
    pub skipped: usize,
    /// Errors and warnings, in order of line. Each kind of warning comes once, with its count,
    /// but for stray roots, which are listed one by one.
    pub diagnostics: Vec<Diagnostic>,
    /// The skipped sentences' positions among all, from 0.
    #[serde(skip)]
    pub(super) gaps: Vec<usize>,
}

impl Report {
    /// The first error, if there is one, as a fault of the file called `name`.
    pub fn to_result(&self, name: &str) -> Result<()> {
        let error = self.diagnostics.iter().find(|found| found.severity == Severity::Error);
        error.map_or(Ok(()), |found| Err(found.clone().into_error(name)))
    }

    /// For a user who chose to skip faulty sentences: the first error, if they leave nothing.
    pub fn to_result_skipping(&self, name: &str) -> Result<()> {
        if self.sentences > 0 { Ok(()) } else { self.to_result(name) }
    }

    /// Leaves the skipped sentences out of a parser's output too, if it has all of the file's.
    pub fn skip_in(&self, output: Treebank) -> Treebank {
        if output.sentences.len() != self.sentences + self.gaps.len() {
            return output;
        }
        let all = output.sentences.into_iter().enumerate();
        all.filter(|(at, _)| self.gaps.binary_search(at).is_err()).map(|(_, kept)| kept).collect()
    }
}

impl Diagnostic {
    pub(super) fn into_error(self, file: &str) -> Error {
        Error::Line { file: file.to_owned(), line: self.line, cause: self.message, text: self.text }
    }
}

/// A line of a file, to be named in a diagnostic.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub(super) number: usize,
    pub(super) text: &'a str,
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

    pub(super) fn error(self, message: impl Into<String>) -> Diagnostic {
        self.remark(Severity::Error, message.into())
    }

    pub(super) fn warning(self, message: impl Into<String>) -> Diagnostic {
        self.remark(Severity::Warning, message.into())
    }

    fn remark(self, severity: Severity, message: String) -> Diagnostic {
        Diagnostic { line: self.number, severity, message, text: quote(self.text) }
    }
}

/// The start of a user's text, safe to print.
pub(super) fn quote(text: &str) -> String {
    let printable = |letter: char| match letter {
        '\t' => letter,
        _ if letter.is_control() => char::REPLACEMENT_CHARACTER,
        _ => letter,
    };
    text.chars().take(LONGEST_QUOTATION).map(printable).collect()
}
