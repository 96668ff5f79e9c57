//! The report on a file. Its diagnostics stay few, however odd the file is.

use serde::Serialize;

use super::diagnostic::{Diagnostic, Line, Severity};
use crate::support::error::{Error, Result};
use crate::treebank::corpus::Treebank;
use crate::treebank::limits::{MOST_LISTED_ERRORS, MOST_LISTED_WARNINGS};

pub(super) const SPLIT_HINT: &str = ": does a blank line split the sentence?";

/// The size of a file's sound part, and all its diagnostics.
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
    gaps: Vec<usize>,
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

    /// The report on plain text, in which so many sentences and words were found.
    pub(crate) fn on_text(sentences: usize, words: usize) -> Self {
        let mut diagnostics = Diagnostics::default();
        if sentences == 0 {
            diagnostics.warn_of_emptiness();
        }
        diagnostics.report(sentences, words)
    }

    /// Counts a sentence of so many words as skipped, for a fault that was found after reading it.
    pub(crate) fn skip(&mut self, error: Error, words: usize) {
        self.sentences -= 1;
        self.words -= words;
        self.skipped += 1;
        if let Error::Line { line, cause, text, .. } = error {
            self.add(Line { number: line, text: &text }.error(cause));
        }
    }

    /// Adds a diagnostic in its place.
    pub(crate) fn add(&mut self, found: Diagnostic) {
        let place = self.diagnostics.partition_point(|other| other.line <= found.line);
        self.diagnostics.insert(place, found);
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

/// Gathers a report while its file is read.
#[derive(Default)]
pub(super) struct Diagnostics {
    /// The first warning of each kind, and the number of all.
    warnings: Vec<(Diagnostic, usize)>,
    /// The warnings that name each of their lines.
    listed: Vec<Diagnostic>,
    errors: Vec<Diagnostic>,
    /// The positions of the sentences with an error, from 0.
    gaps: Vec<usize>,
}

impl Diagnostics {
    /// A fault of the whole file.
    pub(super) fn of(error: Diagnostic) -> Self {
        Self { errors: vec![error], ..Self::default() }
    }

    /// Warnings with the same message are one kind.
    #[cold]
    pub(super) fn warn(&mut self, line: Line, message: &str) {
        match self.warnings.iter_mut().find(|(first, _)| first.message == message) {
            Some((_, count)) => *count += 1,
            None => self.warnings.push((line.warning(message), 1)),
        }
    }

    /// For a fault that the user will want to correct line by line.
    pub(super) fn warn_of_each(&mut self, line: Line, message: &str) {
        if self.listed.len() < MOST_LISTED_WARNINGS {
            self.listed.push(line.warning(message));
        } else {
            self.warn(line, message);
        }
    }

    pub(super) fn warn_of_emptiness(&mut self) {
        self.warn(Line::WHOLE_FILE, "the file has no sentences");
    }

    /// Takes the error for which a sentence is left out, after so many sound ones.
    pub(super) fn skip(&mut self, sound: usize, error: Diagnostic) {
        let position = sound + self.gaps.len();
        // The first half of a split sentence is told first, and so needs the hint too.
        if error.message.ends_with(SPLIT_HINT)
            && self.gaps.last().is_some_and(|&last| last + 1 == position)
            && let Some(half) = self.errors.get_mut(self.gaps.len() - 1)
            && half.message.contains("but the last word is")
        {
            half.message += SPLIT_HINT;
        }
        self.gaps.push(position);
        if self.gaps.len() <= MOST_LISTED_ERRORS {
            self.errors.push(error);
        } else {
            let line = Line { number: error.line, text: &error.text };
            self.warn(line, "the errors from here on are not listed");
        }
    }

    /// The number of sentences that were left out.
    pub(super) fn skipped(&self) -> usize {
        self.gaps.len()
    }

    /// The position of the first of them.
    pub(super) fn first_skipped(&self) -> Option<usize> {
        self.gaps.first().copied()
    }

    /// The report on a file that has so many sound sentences, and words in them.
    pub(super) fn report(self, sentences: usize, words: usize) -> Report {
        let mut all = self.errors;
        let listed = self.listed.into_iter().map(|warning| (warning, 1));
        for (mut warning, count) in self.warnings.into_iter().chain(listed) {
            if count > 1 {
                warning.message += &format!(" ({count} times in the file)");
            }
            all.insert(all.partition_point(|other| other.line <= warning.line), warning);
        }
        Report { sentences, words, skipped: self.gaps.len(), diagnostics: all, gaps: self.gaps }
    }
}
